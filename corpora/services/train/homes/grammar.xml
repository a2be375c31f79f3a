<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="appliance_repairs" thing="repair" mention="your repair">
    <intent name="book_repair" transactional="true">
      <goal>book a repair</goal>
      <success>your repair is booked</success>
    </intent>
    <intent name="check_repair" reports="true">
      <goal>check on your repair</goal>
    </intent>
    <slot name="appliance" concept="item" type="name" noun="appliance">
      <modifier>for your X</modifier>
      <question>Which appliance is it?</question>
    </slot>
    <slot name="brand" concept="maker" type="name" noun="brand" of="appliance">
      <clause>the appliance is made by X</clause>
    </slot>
    <slot name="fault" concept="problem" type="text" noun="fault">
      <clause>the problem is X</clause>
      <question>What is wrong with it?</question>
    </slot>
    <slot name="error_code" concept="code" type="code" noun="error code">
      <clause>the display shows error X</clause>
    </slot>
    <slot name="engineer" concept="attendant" type="name" noun="engineer">
      <modifier>with X</modifier>
      <predicate>will be done by X</predicate>
    </slot>
    <slot name="visit_date" concept="date" type="date" noun="visit date">
      <modifier>on X</modifier>
      <clause>the engineer is coming on X</clause>
    </slot>
    <slot name="arrival_window" concept="time-window" type="text" noun="arrival window">
      <modifier>in the X slot</modifier>
      <clause>the engineer will come in the X slot</clause>
    </slot>
    <slot name="callout_fee" concept="fee" type="money" noun="call-out fee" less="cheap" more="expensive">
      <predicate>have a call-out fee of X</predicate>
      <predicate when="zero">have no call-out fee</predicate>
    </slot>
    <slot name="part_needed" concept="requirements" type="text" noun="part needed" head="part">
      <predicate>need X</predicate>
    </slot>
    <slot name="repair_status" concept="status" type="status" noun="repair status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="under_warranty" concept="is" type="boolean" noun="under warranty">
      <predicate>be under warranty</predicate>
    </slot>
    <slot name="built_in" concept="fact" type="boolean" noun="the appliance is built in">
      <clause>the appliance is built in</clause>
    </slot>
  </domain>
  <domain name="thermostatApi" thing="thermostat">
    <intent name="getZoneState" reports="true">
      <goal>check the heating</goal>
    </intent>
    <intent name="setTemperature" transactional="true">
      <goal>set the temperature</goal>
      <success>the temperature has been set</success>
    </intent>
    <slot name="zone" concept="place" type="place" noun="room">
      <modifier>in the X</modifier>
      <question>Which room?</question>
    </slot>
    <slot name="currentTemp" concept="temperature" type="measure" noun="current temperature" unit="degrees" less="cool" more="warm">
      <predicate>read X degrees</predicate>
    </slot>
    <slot name="targetTemp" concept="other-measure" type="measure" noun="target temperature" unit="degrees">
      <modifier>to X degrees</modifier>
      <predicate>be set to X degrees</predicate>
      <question>What temperature would you like?</question>
    </slot>
    <slot name="humidityPct" concept="measure" type="measure" noun="humidity" unit="percent">
      <clause>the humidity is X%</clause>
    </slot>
    <slot name="mode" concept="option" type="category" noun="mode">
      <modifier>in X mode</modifier>
      <predicate>be in X mode</predicate>
    </slot>
    <slot name="holdUntil" concept="end-time" type="time" noun="end time">
      <modifier>until X</modifier>
    </slot>
    <slot name="minutesToTarget" concept="time-away" type="duration" noun="time to reach the target" head="time" unit="minutes">
      <predicate>should reach its target in X minutes</predicate>
    </slot>
    <slot name="energyTodayKwh" concept="usage" type="measure" noun="energy used today" head="energy" unit="kWh">
      <action>have used X kWh today</action>
    </slot>
    <slot name="energyYesterdayKwh" concept="usage" type="measure" noun="energy used yesterday" head="energy" unit="kWh">
      <action>used X kWh yesterday</action>
    </slot>
    <slot name="batteryPct" concept="amount-left" type="measure" noun="battery level" unit="percent">
      <predicate>have X% of its battery left</predicate>
    </slot>
    <slot name="online" concept="is" type="boolean" noun="online">
      <predicate>be online</predicate>
    </slot>
    <slot name="childLock" concept="enabled" type="boolean" noun="the child lock">
      <clause>the child lock is on</clause>
    </slot>
  </domain>
  <domain name="lift_ppm" thing="lift">
    <intent name="asset_sts" reports="true">
      <goal>check a lift</goal>
    </intent>
    <intent name="raise_wo" transactional="true">
      <goal>report a fault</goal>
      <success>the fault has been logged</success>
    </intent>
    <slot name="car_id" concept="identifier" type="code" noun="lift number" mention="lift X" identifies="true">
      <modifier>for lift X</modifier>
    </slot>
    <slot name="bldg" concept="venue" type="place" noun="building">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
    </slot>
    <slot name="op_sts" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="lndg" concept="floor" type="code" noun="floor">
      <predicate>be at floor X</predicate>
    </slot>
    <slot name="swl_kg" concept="capacity" type="measure" noun="safe working load" unit="kg">
      <predicate>can carry X kg</predicate>
    </slot>
    <slot name="maint_co" concept="handler" type="name" noun="contractor">
      <predicate>be maintained by X</predicate>
    </slot>
    <slot name="last_ppm" concept="past-event-date" type="date" noun="last service date">
      <predicate>was last serviced on X</predicate>
    </slot>
    <slot name="loler_due" concept="due-date" type="date" noun="inspection due date">
      <predicate>be due for inspection on X</predicate>
    </slot>
    <slot name="co_12m" concept="parts" type="count" noun="number of call-outs in the past year" unit="call-outs">
      <predicate>has had X call-outs in the past year</predicate>
    </slot>
    <slot name="sla_hrs" concept="wait" type="duration" noun="response time" unit="hours" less="quick" more="slow">
      <clause>an engineer will attend within X hours</clause>
    </slot>
    <slot name="rca" concept="reason" type="reason" noun="cause">
      <question>What caused it?</question>
    </slot>
    <slot name="entrap" concept="fact" type="boolean" noun="someone is trapped">
      <clause>someone is trapped inside</clause>
      <clause when="no">nobody is trapped inside</clause>
      <question>Is anyone trapped inside?</question>
    </slot>
    <slot name="evac" concept="can-be" type="boolean" noun="used in an evacuation">
      <predicate>can be used in an evacuation</predicate>
    </slot>
  </domain>
  <domain name="boilerquotes" thing="boiler">
    <intent name="findboiler">
      <goal>find a boiler</goal>
    </intent>
    <intent name="BOOKINSTALL" transactional="true">
      <goal>book an installation</goal>
      <success>your installation is booked</success>
    </intent>
    <slot name="modelname" concept="name" type="name" noun="model" mention="the X" identifies="true">
      <object>the X</object>
    </slot>
    <slot name="BoilerType" concept="kind" type="category" noun="boiler type">
      <adjective>X</adjective>
      <predicate>be a X boiler</predicate>
    </slot>
    <slot name="FUELTYPE" concept="option" type="category" noun="fuel">
      <predicate>run on X</predicate>
    </slot>
    <slot name="outputkw" concept="measure" type="measure" noun="output" unit="kW" less="weak" more="powerful">
      <predicate>put out X kW</predicate>
    </slot>
    <slot name="EffPct" concept="measure" type="measure" noun="efficiency" unit="percent">
      <predicate>be X% efficient</predicate>
    </slot>
    <slot name="fittedprice" concept="price" type="money" noun="fitted price" less="cheap" more="expensive">
      <predicate>cost X with fitting</predicate>
    </slot>
    <slot name="YEARLYSAVING" concept="other-money" type="money" noun="yearly saving" per="per year">
      <predicate>could save you X a year</predicate>
    </slot>
    <slot name="maxrads" concept="maximum-count" type="count" noun="maximum number of radiators" unit="radiators">
      <predicate>can heat up to X radiators</predicate>
    </slot>
    <slot name="numbathrooms" concept="own-count" type="count" noun="number of bathrooms" unit="bathrooms">
      <clause>you have X bathrooms</clause>
      <question>How many bathrooms do you have?</question>
    </slot>
    <slot name="warrantyyrs" concept="term" type="duration" noun="warranty length" unit="years" less="short" more="long">
      <predicate>have a X-year warranty</predicate>
    </slot>
    <slot name="InstallDate" concept="event-date" type="date" noun="installation date">
      <modifier>on X</modifier>
      <predicate>can be installed on X</predicate>
    </slot>
    <slot name="NEEDSTANK" concept="requires" type="boolean" noun="a hot water tank">
      <predicate>need a hot water tank</predicate>
    </slot>
  </domain>
  <domain name="home_alarm_monitoring" thing="alarm" mention="your alarm">
    <intent name="ask_about_the_alarm_system" reports="true">
      <goal>check your alarm</goal>
    </intent>
    <intent name="arm_the_alarm_system" transactional="true">
      <goal>arm your alarm</goal>
      <success>your alarm is armed</success>
    </intent>
    <intent name="give_a_guest_temporary_access" transactional="true">
      <goal>give a guest access</goal>
      <success>access has been granted</success>
    </intent>
    <slot name="present_state_of_the_system" concept="status" type="status" noun="state">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="arming_mode_to_be_used" concept="option" type="category" noun="mode">
      <modifier>in X mode</modifier>
      <predicate>be in X mode</predicate>
    </slot>
    <slot name="sensor_that_was_last_triggered" concept="device" type="name" noun="last sensor triggered" head="sensor">
      <predicate>was set off by the X sensor</predicate>
    </slot>
    <slot name="time_of_the_last_alert" concept="other-time" type="time" noun="time of the last alert" head="time">
      <clause>the last alert was at X</clause>
    </slot>
    <slot name="seconds_allowed_to_leave" concept="time-span" type="duration" noun="exit delay" unit="seconds">
      <clause>you have X seconds to leave</clause>
    </slot>
    <slot name="number_of_windows_left_open" concept="existing-count" type="count" noun="number of open windows" unit="windows">
      <clause>X windows are open</clause>
    </slot>
    <slot name="person_to_call_in_an_emergency" concept="person" type="name" noun="emergency contact">
      <clause>we will call X in an emergency</clause>
      <question>Who should we call in an emergency?</question>
    </slot>
    <slot name="phone_number_of_that_person" concept="phone" type="phone" noun="contact's phone number">
      <clause>your contact's number is X</clause>
    </slot>
    <slot name="name_of_the_guest" concept="recipient" type="name" noun="guest's name">
      <modifier>to X</modifier>
      <question>Who would you like to let in?</question>
    </slot>
    <slot name="last_day_of_guest_access" concept="expiry-date" type="date" noun="last day of access" head="day">
      <modifier>until X</modifier>
      <clause>guest access ends on X</clause>
    </slot>
    <slot name="police_are_called_automatically" concept="does" type="boolean" noun="call the police automatically">
      <predicate>call the police automatically</predicate>
    </slot>
    <slot name="sensors_ignore_pets" concept="does" type="boolean" noun="ignore pets">
      <predicate>ignore pets</predicate>
    </slot>
  </domain>
</grammar>

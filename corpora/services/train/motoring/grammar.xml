<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="used_cars" thing="car">
    <intent name="search_cars">
      <goal>find a car</goal>
    </intent>
    <intent name="book_test_drive" transactional="true">
      <goal>book a test drive</goal>
      <success>your test drive is booked</success>
    </intent>
    <slot name="model" concept="name" type="name" noun="model" mention="the X" identifies="true">
      <modifier>in the X</modifier>
    </slot>
    <slot name="year" concept="year" type="code" noun="year" less="old" more="new">
      <adjective>X</adjective>
      <predicate>be from X</predicate>
    </slot>
    <slot name="price" concept="price" type="money" noun="price" less="cheap" more="expensive">
      <predicate>cost X</predicate>
    </slot>
    <slot name="budget" concept="budget" type="money" noun="budget">
      <modifier>for up to X</modifier>
      <question>What is your budget?</question>
    </slot>
    <slot name="mileage" concept="usage" type="measure" noun="mileage" unit="miles">
      <modifier>with X miles on the clock</modifier>
      <predicate>has done X miles</predicate>
    </slot>
    <slot name="fuel" concept="kind" type="category" noun="fuel type">
      <adjective>X</adjective>
    </slot>
    <slot name="colour" concept="colour" type="category" noun="colour">
      <adjective>X</adjective>
      <predicate>be X</predicate>
    </slot>
    <slot name="previous_owners" concept="parts" type="count" noun="number of previous owners" unit="owners">
      <predicate>has had X owners</predicate>
    </slot>
    <slot name="dealership" concept="venue" type="place" noun="dealership">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="test_drive_date" concept="date" type="date" noun="test drive date">
      <modifier>on X</modifier>
    </slot>
    <slot name="automatic" concept="is" type="boolean" noun="an automatic">
      <adjective>automatic</adjective>
      <adjective when="no">manual</adjective>
      <predicate>be an automatic</predicate>
    </slot>
    <slot name="full_service_history" concept="has" type="boolean" noun="a full service history">
      <predicate>have a full service history</predicate>
    </slot>
  </domain>
  <domain name="wkshp_ro" thing="car" mention="your car">
    <intent name="ro_stat" reports="true">
      <goal>check on your car</goal>
    </intent>
    <intent name="bk_svc" transactional="true">
      <goal>book a service</goal>
      <success>your service is booked</success>
    </intent>
    <intent name="auth_wk" transactional="true">
      <goal>approve the work</goal>
      <success>the work has been approved</success>
    </intent>
    <slot name="reg" concept="identifier" type="code" noun="registration" identifies="true">
      <modifier>for X</modifier>
      <question>What is the registration?</question>
    </slot>
    <slot name="svc_typ" concept="kind" type="category" noun="service type">
      <object>a X service</object>
    </slot>
    <slot name="in_dt" concept="drop-off-date" type="date" noun="drop-off date">
      <modifier>on X</modifier>
      <action>bring it in on X</action>
    </slot>
    <slot name="rdy_tm" concept="expected-time" type="time" noun="ready time">
      <predicate>should be ready by X</predicate>
    </slot>
    <slot name="stat" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="xtra" concept="requirements" type="text" noun="extra work">
      <predicate>need X</predicate>
    </slot>
    <slot name="pts_amt" concept="other-money" type="money" noun="cost of parts" head="cost">
      <clause>parts come to X</clause>
    </slot>
    <slot name="lab_amt" concept="other-money" type="money" noun="cost of labour" head="cost">
      <clause>labour comes to X</clause>
    </slot>
    <slot name="tot" concept="total" type="money" noun="total" less="cheap" more="expensive">
      <clause>the bill comes to X</clause>
    </slot>
    <slot name="tread" concept="amount-left" type="measure" noun="tread depth" unit="mm">
      <clause>your tyres have X mm of tread left</clause>
    </slot>
    <slot name="mech" concept="attendant" type="name" noun="mechanic">
      <clause>X is working on it</clause>
    </slot>
    <slot name="loaner" concept="wants" type="boolean" noun="a courtesy car">
      <modifier>with a courtesy car</modifier>
      <question>Do you need a courtesy car?</question>
    </slot>
    <slot name="mot_ok" concept="does" type="boolean" noun="pass its MOT">
      <predicate>has passed its MOT</predicate>
      <predicate when="no">has failed its MOT</predicate>
    </slot>
  </domain>
  <domain name="evChargingApi" thing="charger">
    <intent name="findChargers">
      <goal>find a charger</goal>
    </intent>
    <intent name="startSession" transactional="true">
      <goal>start charging</goal>
      <success>charging has started</success>
    </intent>
    <intent name="getSession" reports="true">
      <goal>check your charging session</goal>
    </intent>
    <slot name="siteName" concept="venue-name" type="name" noun="site" mention="the charger at X" identifies="true">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="network" concept="operator" type="name" noun="network">
      <predicate>be run by X</predicate>
    </slot>
    <slot name="connector" concept="format" type="category" noun="connector">
      <modifier>with a X connector</modifier>
      <predicate>have a X connector</predicate>
    </slot>
    <slot name="powerKw" concept="speed" type="measure" noun="charging speed" unit="kW" less="slow" more="fast">
      <adjective>X kW</adjective>
      <predicate>charge at up to X kW</predicate>
    </slot>
    <slot name="pricePerKwh" concept="price" type="money" noun="price" per="per kWh" less="cheap" more="expensive">
      <predicate>cost X per kWh</predicate>
    </slot>
    <slot name="freeBays" concept="available-count" type="count" noun="number of free bays" unit="bays">
      <predicate>have X bays free</predicate>
    </slot>
    <slot name="distanceKm" concept="distance" type="measure" noun="distance" unit="km" less="close" more="far">
      <predicate>be X km away</predicate>
    </slot>
    <slot name="stateOfCharge" concept="own-measure" type="measure" noun="battery level" unit="percent">
      <clause>your battery is at X%</clause>
    </slot>
    <slot name="targetCharge" concept="other-measure" type="measure" noun="target charge" unit="percent">
      <modifier>to X%</modifier>
      <question>How full do you want the battery?</question>
    </slot>
    <slot name="minutesRemaining" concept="time-away" type="duration" noun="time remaining" head="time" unit="minutes">
      <clause>charging should finish in X minutes</clause>
    </slot>
    <slot name="idleFee" concept="fee" type="money" noun="idle fee" per="per minute">
      <predicate>have an idle fee of X a minute</predicate>
    </slot>
    <slot name="contactless" concept="does" type="boolean" noun="take contactless cards">
      <predicate>take contactless cards</predicate>
    </slot>
  </domain>
  <domain name="roadside_rescue" thing="patrol">
    <intent name="send_help" transactional="true">
      <goal>send a patrol</goal>
      <success>a patrol is on the way</success>
    </intent>
    <intent name="where_are_they" reports="true">
      <goal>check on your patrol</goal>
    </intent>
    <slot name="stuck_at" concept="current-location" type="place" noun="location">
      <clause>you are at X</clause>
      <question>Where are you?</question>
    </slot>
    <slot name="whats_up" concept="problem" type="text" noun="problem">
      <modifier>for X</modifier>
      <question>What has happened?</question>
    </slot>
    <slot name="their_car" concept="model" type="name" noun="car">
      <modifier>for your X</modifier>
      <question>What are you driving?</question>
    </slot>
    <slot name="helper" concept="attendant" type="name" noun="mechanic's name">
      <clause>X is coming to help</clause>
    </slot>
    <slot name="mins_off" concept="time-away" type="duration" noun="waiting time" unit="minutes" less="close" more="far">
      <predicate>be X minutes away</predicate>
    </slot>
    <slot name="tow_to" concept="destination" type="place" noun="towing destination">
      <clause>we will tow you to X</clause>
      <question>Where should we tow you?</question>
    </slot>
    <slot name="heads" concept="party-size" type="count" noun="number of people" unit="people">
      <modifier>for X people</modifier>
      <question>How many people are in the car?</question>
    </slot>
    <slot name="ring_on" concept="own-phone" type="phone" noun="mobile number">
      <clause>we will call you on X</clause>
      <question>What number can we call you on?</question>
    </slot>
    <slot name="goes_left" concept="remaining" type="count" noun="number of call-outs left" unit="call-outs">
      <clause>you have X call-outs left this year</clause>
    </slot>
    <slot name="extra_to_pay" concept="fee" type="money" noun="extra charge" less="cheap" more="expensive">
      <clause>you pay an extra X</clause>
      <clause when="zero">you pay nothing extra</clause>
    </slot>
    <slot name="safe_spot" concept="user-is" type="boolean" noun="in a safe place">
      <clause>you are in a safe place</clause>
      <question>Are you somewhere safe?</question>
    </slot>
    <slot name="home_cover" concept="user-has" type="boolean" noun="cover at home">
      <action>have cover at home</action>
    </slot>
  </domain>
  <domain name="parking_fines" thing="ticket" mention="your ticket">
    <intent name="lookupTicket" reports="true">
      <goal>look up your ticket</goal>
    </intent>
    <intent name="payTicket" transactional="true">
      <goal>pay your ticket</goal>
      <success>your ticket has been paid</success>
    </intent>
    <intent name="appealTicket" transactional="true">
      <goal>appeal your ticket</goal>
      <success>your appeal has been lodged</success>
    </intent>
    <slot name="ticketNo" concept="identifier" type="code" noun="ticket number" mention="ticket X" identifies="true">
      <modifier>numbered X</modifier>
    </slot>
    <slot name="plate" concept="related-id" type="code" noun="license plate">
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
    </slot>
    <slot name="offence" concept="problem" type="text" noun="offence">
      <predicate>be for X</predicate>
    </slot>
    <slot name="street" concept="place" type="place" noun="street">
      <predicate>was issued on X</predicate>
    </slot>
    <slot name="issuedOn" concept="created-date" type="date" noun="issue date">
      <predicate>was issued on X</predicate>
    </slot>
    <slot name="amountDue" concept="amount-due" type="money" noun="amount due" less="cheap" more="expensive">
      <clause>you owe X</clause>
    </slot>
    <slot name="earlyPayDiscount" concept="discount" type="measure" noun="early payment discount">
      <clause>you get X off for paying early</clause>
    </slot>
    <slot name="payBy" concept="due-date" type="date" noun="payment deadline">
      <predicate>must be paid by X</predicate>
    </slot>
    <slot name="penaltyPoints" concept="parts" type="count" noun="number of penalty points" unit="points">
      <predicate>carry X penalty points</predicate>
    </slot>
    <slot name="appealGrounds" concept="reason" type="reason" noun="grounds for appeal" head="grounds">
      <question>Why are you appealing?</question>
    </slot>
    <slot name="ticketStatus" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="photoEvidence" concept="has" type="boolean" noun="photo evidence">
      <predicate>have photo evidence</predicate>
    </slot>
    <slot name="appealable" concept="can-be" type="boolean" noun="appealed">
      <predicate>can be appealed</predicate>
    </slot>
  </domain>
</grammar>

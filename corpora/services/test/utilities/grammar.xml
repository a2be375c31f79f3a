<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="energy_bill" thing="bill" mention="your bill">
    <intent name="get_bill" reports="true">
      <goal>check your bill</goal>
    </intent>
    <intent name="pay_bill" transactional="true">
      <goal>pay your bill</goal>
      <success>your bill is paid</success>
    </intent>
    <slot name="bill_no" concept="identifier" type="code" noun="bill number" mention="bill X" identifies="true">
      <object>bill X</object>
    </slot>
    <slot name="amt_owed" concept="amount-due" type="money" noun="amount owed">
      <clause>you owe X</clause>
    </slot>
    <slot name="pay_by_dt" concept="due-date" type="date" noun="due date">
      <predicate>be due on X</predicate>
    </slot>
    <slot name="bill_mth" concept="period" type="text" noun="billing month">
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
    </slot>
    <slot name="kwh_used" concept="usage" type="measure" noun="usage" unit="kWh">
      <clause>you used X kWh</clause>
    </slot>
    <slot name="stdg_chg" concept="fee" type="money" noun="standing charge" per="per day">
      <predicate>have a standing charge of X per day</predicate>
    </slot>
    <slot name="tariff" concept="plan" type="category" noun="tariff">
      <clause>you are on the X tariff</clause>
    </slot>
    <slot name="pay_mthd" concept="payment-method" type="category" noun="payment method">
      <action>pay by X</action>
    </slot>
    <slot name="iss_dt" concept="issued-date" type="date" noun="issue date">
      <predicate>was issued on X</predicate>
    </slot>
    <slot name="est_flg" concept="is" type="boolean" noun="estimated">
      <predicate>be estimated</predicate>
    </slot>
    <slot name="paperless" concept="enabled" type="boolean" noun="paperless billing">
      <clause>paperless billing is on</clause>
    </slot>
    <slot name="decl_rsn" concept="reason" type="reason" noun="decline reason">
      <clause>the reason is X</clause>
    </slot>
  </domain>
  <domain name="power_outages" thing="outage">
    <intent name="getOutage" reports="true">
      <goal>check an outage</goal>
    </intent>
    <intent name="reportOutage" transactional="true">
      <goal>report an outage</goal>
    </intent>
    <slot name="outageId" concept="identifier" type="code" noun="outage ID" mention="outage X" identifies="true">
      <object>outage X</object>
    </slot>
    <slot name="affectedArea" concept="city" type="place" noun="affected area">
      <modifier>in X</modifier>
      <predicate>affect X</predicate>
    </slot>
    <slot name="startedAt" concept="start-time" type="time" noun="start time">
      <predicate>started at X</predicate>
    </slot>
    <slot name="estimatedRestoreTime" concept="expected-time" type="time" noun="estimated restore time" of="power">
      <clause>power should be back by X</clause>
    </slot>
    <slot name="customersAffected" concept="existing-count" type="count" noun="number of customers affected" unit="customers affected">
      <predicate>affect X customers</predicate>
    </slot>
    <slot name="cause" concept="reason" type="reason" noun="cause">
      <predicate>was caused by X</predicate>
    </slot>
    <slot name="status" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate>be X</predicate>
    </slot>
    <slot name="isPlanned" concept="is" type="boolean" noun="planned">
      <predicate>be planned</predicate>
    </slot>
    <slot name="crewOnSite" concept="fact" type="boolean" noun="a crew is on site">
      <clause>a crew is on site</clause>
    </slot>
    <slot name="smsUpdates" concept="wants" type="boolean" noun="SMS updates">
      <modifier>with text updates</modifier>
    </slot>
    <slot name="callbackNumber" concept="own-phone" type="phone" noun="callback number">
      <clause>your callback number is X</clause>
    </slot>
    <slot name="emergencyLine" concept="phone" type="phone" noun="emergency line">
      <clause>the emergency line is X</clause>
    </slot>
  </domain>
  <domain name="water_meter" thing="meter" mention="your meter">
    <intent name="submit_reading" transactional="true">
      <goal>submit a reading</goal>
    </intent>
    <intent name="meter_details" reports="true">
      <goal>look up your meter</goal>
    </intent>
    <slot name="meter_serial" concept="identifier" type="code" noun="meter serial number" mention="meter X" identifies="true">
      <object>meter X</object>
    </slot>
    <slot name="current_reading" concept="measure" type="measure" noun="current reading">
      <predicate>read X</predicate>
    </slot>
    <slot name="previous_reading" concept="other-measure" type="measure" noun="previous reading">
      <clause>the previous reading was X</clause>
    </slot>
    <slot name="last_read_date" concept="past-event-date" type="date" noun="last read date" of="last reading">
      <predicate>was last read on X</predicate>
    </slot>
    <slot name="next_read_date" concept="event-date" type="date" noun="next read date" of="next reading">
      <clause>the next reading is on X</clause>
    </slot>
    <slot name="supply_address" concept="address" type="place" noun="supply address">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="account_holder" concept="customer" type="name" noun="account holder">
      <predicate>be registered to X</predicate>
    </slot>
    <slot name="daily_usage_litres" concept="usage" type="measure" noun="daily usage" unit="litres" per="per day">
      <clause>you use X litres a day</clause>
    </slot>
    <slot name="meter_age_years" concept="age" type="measure" noun="meter age" unit="years">
      <predicate>be X years old</predicate>
    </slot>
    <slot name="is_smart" concept="is" type="boolean" noun="smart">
      <predicate>be a smart meter</predicate>
    </slot>
    <slot name="leak_detected" concept="fact" type="boolean" noun="a leak has been detected">
      <clause>a leak has been detected</clause>
    </slot>
    <slot name="reading_status" concept="status" type="status" noun="reading status" of="reading">
      <clause>your reading has been X</clause>
    </slot>
  </domain>
  <domain name="gas_engineer_visit" thing="visit">
    <intent name="book_an_engineer_visit" transactional="true">
      <goal>book an engineer's visit</goal>
    </intent>
    <intent name="search_available_visits">
      <goal>find a visit</goal>
    </intent>
    <slot name="date_of_the_visit" concept="date" type="date" noun="date of the visit">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
    </slot>
    <slot name="arrival_time_window" concept="time-window" type="text" noun="arrival window">
      <modifier>in the X slot</modifier>
    </slot>
    <slot name="name_of_assigned_engineer" concept="attendant" type="name" noun="engineer">
      <modifier>with X</modifier>
      <clause>X will be your engineer</clause>
    </slot>
    <slot name="type_of_work_required" concept="purpose" type="category" noun="type of work">
      <modifier>for a X</modifier>
    </slot>
    <slot name="boiler_manufacturer" concept="maker" type="name" noun="boiler manufacturer" of="boiler">
      <clause>your boiler is made by X</clause>
    </slot>
    <slot name="description_of_the_fault" concept="problem" type="text" noun="fault">
      <clause>the problem is X</clause>
    </slot>
    <slot name="call_out_charge" concept="fee" type="money" noun="call-out charge">
      <predicate>have a call-out charge of X</predicate>
    </slot>
    <slot name="expected_length_in_minutes" concept="time-taken" type="duration" noun="expected length" unit="minutes">
      <predicate>take X minutes</predicate>
    </slot>
    <slot name="booking_reference_number" concept="reference" type="code" noun="booking reference">
      <clause>your booking reference is X</clause>
    </slot>
    <slot name="covered_by_care_plan" concept="is" type="boolean" noun="covered by your care plan">
      <predicate>be covered by your care plan</predicate>
    </slot>
    <slot name="parts_are_included" concept="includes" type="boolean" noun="parts">
      <predicate>include parts</predicate>
    </slot>
    <slot name="adult_must_be_present" concept="fact" type="boolean" noun="an adult must be present">
      <clause>an adult must be home</clause>
    </slot>
  </domain>
  <domain name="solar_export" thing="tariff">
    <intent name="quote_seg">
      <goal>find an export tariff</goal>
    </intent>
    <intent name="switch_seg" transactional="true">
      <goal>switch your export tariff</goal>
    </intent>
    <slot name="seg_product" concept="name" type="name" noun="product name" mention="X" identifies="true">
      <object>X</object>
    </slot>
    <slot name="licensee" concept="supplier" type="name" noun="licensee">
      <modifier>from X</modifier>
      <predicate>be from X</predicate>
    </slot>
    <slot name="export_rate" concept="salary" type="money" noun="export rate" unit="pence" per="per kWh">
      <predicate>pay X pence per kWh</predicate>
    </slot>
    <slot name="mpan" concept="code" type="code" noun="MPAN">
      <clause>your MPAN is X</clause>
    </slot>
    <slot name="max_tic" concept="measure" type="measure" noun="maximum installed capacity" unit="kW">
      <predicate>accept systems of up to X kW</predicate>
    </slot>
    <slot name="fix_term" concept="term" type="duration" noun="fixed term" unit="months">
      <predicate>be fixed for X months</predicate>
    </slot>
    <slot name="etf" concept="fee" type="money" noun="early termination fee">
      <predicate>have an early termination fee of X</predicate>
    </slot>
    <slot name="ssd" concept="start-date" type="date" noun="supply start date">
      <predicate>start on X</predicate>
      <modifier>starting on X</modifier>
    </slot>
    <slot name="settlement_freq" concept="billing-cycle" type="text" noun="settlement frequency">
      <predicate>pay out X</predicate>
    </slot>
    <slot name="mcs_reqd" concept="requires" type="boolean" noun="an MCS certificate">
      <predicate>require an MCS certificate</predicate>
    </slot>
    <slot name="bess_ok" concept="allows" type="boolean" noun="battery export">
      <predicate>allow battery export</predicate>
    </slot>
    <slot name="tou" concept="has" type="boolean" noun="time-of-use pricing">
      <predicate>have time-of-use pricing</predicate>
    </slot>
  </domain>
</grammar>

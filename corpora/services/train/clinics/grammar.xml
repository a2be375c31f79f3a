<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="gp_appointments" thing="appointment">
    <intent name="find_appointment">
      <goal>find an appointment</goal>
    </intent>
    <intent name="book_appointment" transactional="true">
      <goal>book an appointment</goal>
      <success>your appointment is booked</success>
    </intent>
    <intent name="move_appointment" transactional="true">
      <goal>move your appointment</goal>
      <success>your appointment has been moved</success>
    </intent>
    <slot name="doctor" concept="provider-name" type="name" noun="doctor">
      <modifier>with X</modifier>
      <predicate>be with X</predicate>
      <question>Who would you like to see?</question>
    </slot>
    <slot name="patient_name" concept="customer" type="name" noun="patient's name">
      <modifier>for X</modifier>
      <question>Who is the appointment for?</question>
    </slot>
    <slot name="date_of_birth" concept="birth-date" type="date" noun="date of birth">
      <action>were born on X</action>
      <question>What is your date of birth?</question>
    </slot>
    <slot name="date" concept="date" type="date" noun="date">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
    </slot>
    <slot name="time" concept="time" type="time" noun="time">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="new_date" concept="new-date" type="date" noun="new date">
      <modifier>to X</modifier>
      <question>Which day would you like to move it to?</question>
    </slot>
    <slot name="appointment_type" concept="kind" type="category" noun="appointment type">
      <adjective>X</adjective>
    </slot>
    <slot name="symptoms" concept="problem" type="text" noun="symptoms">
      <modifier>about X</modifier>
      <question>What are your symptoms?</question>
    </slot>
    <slot name="length_minutes" concept="duration" type="duration" noun="length" unit="minutes">
      <predicate>last X minutes</predicate>
    </slot>
    <slot name="surgery" concept="venue" type="place" noun="surgery">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="is_urgent" concept="is" type="boolean" noun="urgent">
      <adjective>urgent</adjective>
      <predicate>be urgent</predicate>
    </slot>
    <slot name="interpreter" concept="wants" type="boolean" noun="an interpreter">
      <modifier>with an interpreter</modifier>
      <question>Do you need an interpreter?</question>
    </slot>
  </domain>
  <domain name="rx_refills" thing="prescription" mention="your prescription">
    <intent name="rx_profile" reports="true">
      <goal>check your prescription</goal>
    </intent>
    <intent name="req_refill" transactional="true">
      <goal>refill your prescription</goal>
      <success>your refill has been ordered</success>
    </intent>
    <slot name="drug" concept="name" type="name" noun="medication" mention="your X" identifies="true">
      <modifier>for X</modifier>
    </slot>
    <slot name="str_mg" concept="measure" type="measure" noun="strength" unit="mg" less="weak" more="strong">
      <predicate>be X mg</predicate>
    </slot>
    <slot name="sig_freq" concept="frequency" type="text" noun="dosing frequency">
      <clause>you take it X</clause>
      <question>How often do you take it?</question>
    </slot>
    <slot name="disp_qty" concept="quantity" type="count" noun="number of tablets" unit="tablets">
      <predicate>be for X tablets</predicate>
    </slot>
    <slot name="rf_rem" concept="remaining" type="count" noun="number of refills left" unit="refills">
      <predicate>have X refills left</predicate>
    </slot>
    <slot name="copay" concept="fee" type="money" noun="copay" less="cheap" more="expensive">
      <predicate>have a copay of X</predicate>
      <predicate when="zero">have no copay</predicate>
    </slot>
    <slot name="prescriber" concept="creator" type="name" noun="prescriber">
      <predicate>was prescribed by X</predicate>
    </slot>
    <slot name="wc_dt" concept="ready-date" type="date" noun="ready date">
      <predicate>will be ready on X</predicate>
    </slot>
    <slot name="rx_exp" concept="expiry-date" type="date" noun="expiration date">
      <predicate>expire on X</predicate>
    </slot>
    <slot name="ddi" concept="related-name" type="name" noun="interacting medication">
      <predicate>interact with X</predicate>
    </slot>
    <slot name="w_food" concept="does" type="boolean" noun="have to be taken with food">
      <predicate>must be taken with food</predicate>
      <predicate when="no">can be taken without food</predicate>
    </slot>
    <slot name="drowsy" concept="does" type="boolean" noun="cause drowsiness">
      <predicate>cause drowsiness</predicate>
    </slot>
    <slot name="pa_req" concept="requires" type="boolean" noun="prior authorization">
      <predicate>need prior authorization</predicate>
    </slot>
  </domain>
  <domain name="dental_treatment_plans" thing="treatment" mention="your treatment">
    <intent name="review_the_proposed_treatment" reports="true">
      <goal>review your treatment</goal>
    </intent>
    <intent name="schedule_the_next_visit" transactional="true">
      <goal>book your next visit</goal>
      <success>your visit is booked</success>
    </intent>
    <slot name="name_of_the_procedure" concept="name" type="name" noun="procedure" mention="the X" identifies="true">
      <modifier>for the X</modifier>
    </slot>
    <slot name="tooth_being_treated" concept="item" type="name" noun="tooth">
      <modifier>on your X</modifier>
      <predicate>be for your X</predicate>
    </slot>
    <slot name="dentist_carrying_out_the_work" concept="attendant" type="name" noun="dentist">
      <modifier>with X</modifier>
      <predicate>will be done by X</predicate>
    </slot>
    <slot name="estimated_cost_before_insurance" concept="estimate" type="money" noun="estimated cost" less="cheap" more="expensive">
      <predicate>cost about X before insurance</predicate>
    </slot>
    <slot name="amount_covered_by_insurance" concept="coverage" type="money" noun="insured amount">
      <clause>your insurance covers X</clause>
    </slot>
    <slot name="number_of_visits_needed" concept="required-count" type="count" noun="number of visits" unit="visits">
      <predicate>take X visits</predicate>
    </slot>
    <slot name="days_needed_to_recover" concept="time-taken" type="duration" noun="recovery time" unit="days" of="recovery" less="quick" more="slow">
      <clause>recovery takes X days</clause>
      <clause when="zero">there is no recovery time</clause>
    </slot>
    <slot name="date_of_the_next_visit" concept="date" type="date" noun="visit date">
      <modifier>on X</modifier>
      <clause>your next visit is on X</clause>
    </slot>
    <slot name="time_of_the_next_visit" concept="time" type="time" noun="visit time">
      <modifier>at X</modifier>
    </slot>
    <slot name="date_of_the_last_checkup" concept="past-event-date" type="date" noun="last checkup date" of="last checkup">
      <clause>your last checkup was on X</clause>
    </slot>
    <slot name="local_anaesthetic_is_needed" concept="requires" type="boolean" noun="a local anaesthetic">
      <predicate>need a local anaesthetic</predicate>
    </slot>
    <slot name="can_be_paid_in_instalments" concept="can-be" type="boolean" noun="paid in instalments">
      <predicate>can be paid in instalments</predicate>
    </slot>
  </domain>
  <domain name="opticianLensApi" thing="frame">
    <intent name="listFrames">
      <goal>find a frame</goal>
    </intent>
    <intent name="orderGlasses" transactional="true">
      <goal>order your glasses</goal>
      <success>your glasses have been ordered</success>
    </intent>
    <slot name="frameName" concept="name" type="name" noun="frame name" mention="the X" identifies="true">
      <modifier>in the X frame</modifier>
    </slot>
    <slot name="shape" concept="kind" type="category" noun="shape">
      <adjective>X</adjective>
      <predicate>be X</predicate>
    </slot>
    <slot name="price" concept="price" type="money" noun="price" less="cheap" more="expensive">
      <predicate>cost X</predicate>
    </slot>
    <slot name="widthMm" concept="width" type="measure" noun="width" unit="mm" less="narrow" more="wide">
      <predicate>be X mm wide</predicate>
    </slot>
    <slot name="weightGrams" concept="weight" type="measure" noun="weight" unit="grams" less="light" more="heavy">
      <predicate>weigh X grams</predicate>
    </slot>
    <slot name="lensType" concept="option" type="category" noun="lens type">
      <modifier>with X lenses</modifier>
    </slot>
    <slot name="sphereLeft" concept="own-measure" type="measure" noun="left eye's power">
      <clause>your left eye is X</clause>
    </slot>
    <slot name="sphereRight" concept="own-measure" type="measure" noun="right eye's power">
      <clause>your right eye is X</clause>
    </slot>
    <slot name="leadTimeDays" concept="time-taken" type="duration" noun="lead time" unit="working days" less="quick" more="slow">
      <predicate>take X working days to make</predicate>
    </slot>
    <slot name="nextEyeTestDue" concept="due-date" type="date" noun="eye test due date" of="eye test">
      <clause>your next eye test is due on X</clause>
    </slot>
    <slot name="antiGlare" concept="includes" type="boolean" noun="an anti-glare coating">
      <predicate>come with an anti-glare coating</predicate>
    </slot>
    <slot name="homeTrial" concept="can-be" type="boolean" noun="tried at home">
      <predicate>can be tried at home</predicate>
    </slot>
  </domain>
  <domain name="home_readings" thing="reading" mention="your reading">
    <intent name="how_am_i" reports="true">
      <goal>check your readings</goal>
    </intent>
    <intent name="jot_down" transactional="true">
      <goal>log a reading</goal>
      <success>your reading has been logged</success>
    </intent>
    <intent name="nag_me" transactional="true">
      <goal>set a reminder</goal>
      <success>your reminder is set</success>
    </intent>
    <slot name="bp" concept="own-measure" type="measure" noun="blood pressure">
      <clause>your blood pressure is X</clause>
    </slot>
    <slot name="pulse" concept="own-measure" type="measure" noun="pulse" unit="beats per minute">
      <clause>your pulse is X beats per minute</clause>
    </slot>
    <slot name="sugar" concept="own-measure" type="measure" noun="blood sugar" unit="mg/dL">
      <clause>your blood sugar is X mg/dL</clause>
    </slot>
    <slot name="kilos" concept="weight" type="measure" noun="weight" unit="kg">
      <clause>you weigh X kg</clause>
    </slot>
    <slot name="temp" concept="temperature" type="measure" noun="temperature" unit="degrees">
      <clause>your temperature is X degrees</clause>
    </slot>
    <slot name="when_took" concept="past-event-date" type="date" noun="reading date">
      <modifier>from X</modifier>
      <predicate>was taken on X</predicate>
    </slot>
    <slot name="verdict" concept="result" type="category" noun="result">
      <predicate>be X</predicate>
    </slot>
    <slot name="gadget" concept="device" type="name" noun="device">
      <predicate>came from your X</predicate>
      <question>Which device did you use?</question>
    </slot>
    <slot name="ping_at" concept="time" type="time" noun="reminder time">
      <modifier>for X</modifier>
      <question>What time should I remind you?</question>
    </slot>
    <slot name="streak" concept="own-count" type="count" noun="streak" unit="days">
      <action>have logged X days in a row</action>
    </slot>
    <slot name="empty_stomach" concept="user-is" type="boolean" noun="fasting">
      <action>were fasting</action>
      <question>Were you fasting?</question>
    </slot>
    <slot name="nurse_saw" concept="has-been" type="boolean" noun="reviewed by a nurse">
      <predicate>has been reviewed by a nurse</predicate>
    </slot>
  </domain>
</grammar>

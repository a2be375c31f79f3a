<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="motor_claims" thing="claim" mention="your claim">
    <intent name="fnol" transactional="true">
      <goal>make a claim</goal>
      <success>your claim has been logged</success>
    </intent>
    <intent name="claim_enquiry" reports="true">
      <goal>check your claim</goal>
    </intent>
    <intent name="instruct_repairer" transactional="true">
      <goal>book the repair</goal>
      <success>the repair is booked</success>
    </intent>
    <slot name="claim_ref" concept="identifier" type="code" noun="claim reference" mention="claim X" identifies="true">
      <modifier>for claim X</modifier>
    </slot>
    <slot name="dol" concept="incident-date" type="date" noun="date of loss">
      <clause>it happened on X</clause>
      <question>When did it happen?</question>
    </slot>
    <slot name="locus" concept="place" type="place" noun="accident location">
      <clause>it happened at X</clause>
      <question>Where did it happen?</question>
    </slot>
    <slot name="peril" concept="kind" type="category" noun="peril">
      <adjective>X</adjective>
      <predicate>be for X</predicate>
    </slot>
    <slot name="insured_vehicle" concept="item" type="name" noun="insured vehicle">
      <modifier>for your X</modifier>
      <predicate>be for your X</predicate>
    </slot>
    <slot name="xs" concept="fee" type="money" noun="excess">
      <action>pay an excess of X</action>
      <predicate>have an excess of X</predicate>
    </slot>
    <slot name="settlement" concept="refund" type="money" noun="settlement">
      <action>will receive X</action>
      <predicate>pay out X</predicate>
    </slot>
    <slot name="adjuster" concept="handler" type="name" noun="loss adjuster">
      <predicate>be handled by X</predicate>
    </slot>
    <slot name="repairer" concept="venue" type="place" noun="repairer" of="repair">
      <modifier>at X</modifier>
      <clause>X will do the repair</clause>
    </slot>
    <slot name="claim_status" concept="status" type="status" noun="claim status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="repudiation_reason" concept="reason" type="reason" noun="repudiation reason">
      <question>Why was it rejected?</question>
    </slot>
    <slot name="total_loss" concept="is" type="boolean" noun="a total loss" of="vehicle">
      <clause>the car is a write-off</clause>
    </slot>
    <slot name="tp_involved" concept="fact" type="boolean" noun="a third party was involved">
      <clause>someone else was involved</clause>
    </slot>
    <slot name="courtesy_car" concept="includes" type="boolean" noun="a courtesy car">
      <action>get a courtesy car</action>
    </slot>
  </domain>
  <domain name="home_insurance_quotes" thing="policy">
    <intent name="get_home_insurance_quotes">
      <goal>get a home insurance quote</goal>
    </intent>
    <intent name="purchase_selected_policy" transactional="true">
      <goal>buy the policy</goal>
      <success>your home is insured</success>
    </intent>
    <slot name="name_of_insurer" concept="supplier" type="name" noun="insurer">
      <modifier>from X</modifier>
      <predicate>be from X</predicate>
    </slot>
    <slot name="address_of_property" concept="address" type="place" noun="address of the property" of="property">
      <modifier>for X</modifier>
      <question>What is the address of the property?</question>
    </slot>
    <slot name="type_of_property" concept="kind-noun" type="category" noun="type of property" of="property">
      <modifier>for a X</modifier>
      <clause>your home is a X</clause>
    </slot>
    <slot name="number_of_bedrooms" concept="parts" type="count" noun="number of bedrooms" unit="bedrooms" of="property">
      <clause>your home has X bedrooms</clause>
    </slot>
    <slot name="year_property_was_built" concept="year" type="code" noun="year the property was built" head="year" of="property">
      <clause>your home was built in X</clause>
    </slot>
    <slot name="annual_premium_amount" concept="payment" type="money" noun="annual premium" per="per year" less="cheap" more="expensive">
      <predicate>cost X a year</predicate>
    </slot>
    <slot name="buildings_cover_limit" concept="coverage" type="money" noun="buildings cover limit">
      <predicate>cover the building for up to X</predicate>
    </slot>
    <slot name="contents_cover_limit" concept="coverage" type="money" noun="contents cover limit">
      <predicate>cover contents up to X</predicate>
    </slot>
    <slot name="voluntary_excess_amount" concept="fee" type="money" noun="voluntary excess">
      <modifier>with a X excess</modifier>
      <predicate>have an excess of X</predicate>
    </slot>
    <slot name="date_cover_should_begin" concept="start-date" type="date" noun="start date">
      <modifier>starting on X</modifier>
      <predicate>start on X</predicate>
    </slot>
    <slot name="years_without_a_claim" concept="own-count" type="count" noun="number of years without a claim" unit="claim-free years">
      <action>have gone X years without a claim</action>
    </slot>
    <slot name="accidental_damage_is_included" concept="includes" type="boolean" noun="accidental damage cover">
      <predicate>cover accidental damage</predicate>
    </slot>
    <slot name="property_has_burglar_alarm" concept="has" type="boolean" noun="a burglar alarm" of="property">
      <clause>your home has a burglar alarm</clause>
    </slot>
    <slot name="property_is_in_flood_zone" concept="is" type="boolean" noun="in a flood zone" of="property">
      <clause>your home is in a flood zone</clause>
    </slot>
  </domain>
  <domain name="tripCoverApi" thing="plan">
    <intent name="listPlans">
      <goal>find travel insurance</goal>
    </intent>
    <intent name="issuePolicy" transactional="true">
      <goal>buy travel cover</goal>
      <success>your trip is covered</success>
    </intent>
    <intent name="getPolicy" reports="true">
      <goal>check your travel cover</goal>
    </intent>
    <slot name="planName" concept="name" type="name" noun="plan name" mention="the X plan" identifies="true">
      <modifier>on the X plan</modifier>
    </slot>
    <slot name="destinationCountry" concept="destination" type="place" noun="destination country" of="trip">
      <modifier>for a trip to X</modifier>
      <question>Where are you going?</question>
    </slot>
    <slot name="tripStartDate" concept="start-date" type="date" noun="trip start date" of="trip">
      <modifier>from X</modifier>
      <action>leave on X</action>
    </slot>
    <slot name="tripEndDate" concept="end-date" type="date" noun="trip end date" of="trip">
      <modifier>until X</modifier>
      <action>come back on X</action>
    </slot>
    <slot name="travelerCount" concept="party-size" type="count" noun="number of travelers" unit="travelers">
      <modifier>for X travelers</modifier>
      <predicate>cover X travelers</predicate>
    </slot>
    <slot name="oldestTravelerAge" concept="age" type="measure" noun="age of the oldest traveler" of="oldest traveler">
      <clause>the oldest traveler is X</clause>
    </slot>
    <slot name="premium" concept="price" type="money" noun="premium" unit="dollars" less="cheap" more="expensive">
      <predicate>cost X dollars</predicate>
    </slot>
    <slot name="medicalLimit" concept="coverage" type="money" noun="medical limit">
      <predicate>cover medical bills up to X</predicate>
    </slot>
    <slot name="baggageLimit" concept="coverage" type="money" noun="baggage limit">
      <predicate>cover baggage up to X</predicate>
    </slot>
    <slot name="maxTripDays" concept="time-span" type="duration" noun="maximum trip length" unit="days">
      <predicate>cover trips of up to X days</predicate>
    </slot>
    <slot name="emergencyPhone" concept="phone" type="phone" noun="emergency phone number">
      <clause>you can call X in an emergency</clause>
    </slot>
    <slot name="policyNumber" concept="reference" type="code" noun="policy number">
      <clause>your policy number is X</clause>
    </slot>
    <slot name="coversWinterSports" concept="does" type="boolean" noun="cover winter sports">
      <predicate>cover winter sports</predicate>
    </slot>
    <slot name="hasPreExistingCondition" concept="user-has" type="boolean" noun="a pre-existing condition">
      <action>have a pre-existing condition</action>
    </slot>
    <slot name="isMultiTrip" concept="is" type="boolean" noun="a multi-trip plan">
      <predicate>cover multiple trips</predicate>
    </slot>
  </domain>
  <domain name="life_policy" thing="policy" mention="your policy">
    <intent name="policy_details" reports="true">
      <goal>check your policy</goal>
    </intent>
    <intent name="change_beneficiary" transactional="true">
      <goal>change your beneficiary</goal>
      <success>your beneficiary has been changed</success>
    </intent>
    <intent name="quote_life_cover">
      <goal>get a life insurance quote</goal>
    </intent>
    <slot name="policy_id" concept="identifier" type="code" noun="policy ID" mention="policy X" identifies="true">
      <modifier>on policy X</modifier>
    </slot>
    <slot name="policy_type" concept="kind" type="category" noun="policy type">
      <adjective>X</adjective>
    </slot>
    <slot name="insured_name" concept="customer" type="name" noun="insured person">
      <predicate>cover X</predicate>
      <modifier>for X</modifier>
    </slot>
    <slot name="death_benefit" concept="coverage" type="money" noun="death benefit">
      <predicate>pay out X</predicate>
    </slot>
    <slot name="monthly_premium" concept="payment" type="money" noun="monthly premium" per="per month" less="cheap" more="expensive">
      <predicate>cost X a month</predicate>
    </slot>
    <slot name="cash_value" concept="worth" type="money" noun="cash value">
      <predicate>have a cash value of X</predicate>
    </slot>
    <slot name="term_years" concept="term" type="duration" noun="term" unit="years">
      <predicate>run for X years</predicate>
      <adjective>X-year</adjective>
    </slot>
    <slot name="maturity_date" concept="end-date" type="date" noun="maturity date">
      <predicate>mature on X</predicate>
    </slot>
    <slot name="current_beneficiary" concept="recipient" type="name" noun="current beneficiary" of="payout">
      <clause>X is your beneficiary</clause>
      <modifier>from X</modifier>
    </slot>
    <slot name="new_beneficiary" concept="recipient" type="name" noun="new beneficiary">
      <modifier>to X</modifier>
      <question>Who should the new beneficiary be?</question>
    </slot>
    <slot name="grace_period_days" concept="time-span" type="duration" noun="grace period" unit="days">
      <predicate>have a grace period of X days</predicate>
    </slot>
    <slot name="policy_status" concept="status" type="status" noun="policy status">
      <predicate when="state">be X</predicate>
      <predicate when="lapsed">has X</predicate>
      <predicate when="done">has been X</predicate>
    </slot>
    <slot name="smoker" concept="user-is" type="boolean" noun="a smoker">
      <action>smoke</action>
      <question>Do you smoke?</question>
    </slot>
    <slot name="medical_exam_required" concept="requires" type="boolean" noun="a medical exam">
      <predicate>require a medical exam</predicate>
    </slot>
    <slot name="convertible" concept="can-be" type="boolean" noun="converted">
      <predicate>can be converted</predicate>
    </slot>
  </domain>
  <domain name="roadside_asst" thing="callout">
    <intent name="req_help" transactional="true">
      <goal>send help</goal>
      <success>help is on its way</success>
    </intent>
    <intent name="trk_patrol" reports="true">
      <goal>track your patrol</goal>
    </intent>
    <intent name="chk_mbr" reports="true">
      <goal>check your membership</goal>
    </intent>
    <slot name="job_ref" concept="reference" type="code" noun="job reference">
      <clause>your job reference is X</clause>
    </slot>
    <slot name="veh_loc" concept="current-location" type="place" noun="vehicle location" of="vehicle">
      <modifier>to X</modifier>
      <clause>you are at X</clause>
      <question>Where are you?</question>
    </slot>
    <slot name="veh" concept="item" type="name" noun="vehicle">
      <modifier>for your X</modifier>
      <question>What are you driving?</question>
    </slot>
    <slot name="flt" concept="problem" type="text" noun="fault">
      <modifier>for X</modifier>
      <question>What's wrong with the car?</question>
    </slot>
    <slot name="eta_min" concept="time-away" type="duration" noun="arrival time" unit="minutes" of="patrol">
      <clause>the patrol will arrive in X minutes</clause>
    </slot>
    <slot name="tech_nm" concept="handler" type="name" noun="technician name">
      <clause>X is your technician</clause>
    </slot>
    <slot name="tow_dest" concept="destination" type="place" noun="tow destination">
      <modifier>with a tow to X</modifier>
      <question>Where should we tow it?</question>
    </slot>
    <slot name="tow_mi" concept="included-count" type="count" noun="towing distance" unit="miles" of="membership">
      <clause>you get X miles of free towing</clause>
    </slot>
    <slot name="calls_rem" concept="remaining" type="count" noun="number of callouts left" unit="callouts">
      <action>have X callouts left</action>
    </slot>
    <slot name="mbr_lvl" concept="plan" type="category" noun="membership level">
      <clause>you are on the X plan</clause>
    </slot>
    <slot name="renew_dt" concept="renewal-date" type="date" noun="renewal date" of="membership">
      <clause>your membership renews on X</clause>
    </slot>
    <slot name="chg" concept="price" type="money" noun="callout charge">
      <predicate>cost X</predicate>
      <predicate when="zero">be free</predicate>
    </slot>
    <slot name="safe_loc" concept="user-is" type="boolean" noun="in a safe place">
      <clause>you are in a safe place</clause>
      <question>Are you somewhere safe?</question>
    </slot>
    <slot name="drivable" concept="can-be" type="boolean" noun="driven" of="vehicle">
      <clause>the car can be driven</clause>
    </slot>
    <slot name="home_start" concept="includes" type="boolean" noun="home start" of="membership">
      <clause>your membership covers breakdowns at home</clause>
    </slot>
  </domain>
</grammar>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="passport_applications" thing="application" mention="your application">
    <intent name="apply_for_passport" transactional="true">
      <goal>apply for a passport</goal>
      <success>your application has been submitted</success>
    </intent>
    <intent name="track_application" reports="true">
      <goal>track your application</goal>
    </intent>
    <intent name="book_interview" transactional="true">
      <goal>book an interview</goal>
      <success>your interview is booked</success>
    </intent>
    <slot name="application_number" concept="identifier" type="code" noun="application number" mention="application X" identifies="true"/>
    <slot name="applicant_name" concept="customer" type="name" noun="applicant name">
      <modifier>for X</modifier>
      <question>Who is the passport for?</question>
    </slot>
    <slot name="date_of_birth" concept="birth-date" type="date" noun="date of birth" of="applicant">
      <clause>the applicant was born on X</clause>
    </slot>
    <slot name="application_type" concept="kind" type="category" noun="application type">
      <adjective>X</adjective>
    </slot>
    <slot name="service_speed" concept="option" type="category" noun="service">
      <modifier>with the X service</modifier>
      <action>use the X service</action>
    </slot>
    <slot name="fee" concept="price" type="money" noun="fee">
      <predicate>cost X</predicate>
    </slot>
    <slot name="status" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="hold_reason" concept="reason" type="reason" noun="hold reason">
      <predicate>be held up by X</predicate>
    </slot>
    <slot name="processing_weeks" concept="time-taken" type="duration" noun="processing time" unit="weeks">
      <predicate>take X weeks</predicate>
    </slot>
    <slot name="passport_expiry" concept="expiry-date" type="date" noun="passport expiry date" of="passport">
      <clause>your passport expires on X</clause>
    </slot>
    <slot name="interview_office" concept="venue" type="place" noun="interview office" of="interview">
      <modifier>at X</modifier>
      <clause>your interview is at X</clause>
    </slot>
    <slot name="interview_date" concept="event-date" type="date" noun="interview date" of="interview">
      <clause>your interview is on X</clause>
      <modifier>on X</modifier>
    </slot>
    <slot name="photo_accepted" concept="has-been" type="boolean" noun="accepted" of="photo">
      <clause>your photo has been accepted</clause>
    </slot>
    <slot name="needs_countersignature" concept="requires" type="boolean" noun="a countersignature">
      <predicate>need a countersignature</predicate>
    </slot>
    <slot name="paid" concept="has-been" type="boolean" noun="paid" of="fee">
      <clause>the fee has been paid</clause>
    </slot>
  </domain>
  <domain name="resparkpermits" thing="permit">
    <intent name="BuyPermit" transactional="true">
      <goal>buy a permit</goal>
      <success>your permit has been issued</success>
    </intent>
    <intent name="FindPermits">
      <goal>find a permit</goal>
    </intent>
    <intent name="PermitDetails" reports="true">
      <goal>look up your permit</goal>
    </intent>
    <slot name="PermitNo" concept="identifier" type="code" noun="permit number" mention="permit X" identifies="true"/>
    <slot name="permittype" concept="kind" type="category" noun="permit type">
      <adjective>X</adjective>
    </slot>
    <slot name="VEHREG" concept="related-id" type="code" noun="vehicle registration">
      <modifier>for X</modifier>
      <predicate>cover the vehicle X</predicate>
    </slot>
    <slot name="zonecode" concept="position" type="code" noun="zone">
      <modifier>for zone X</modifier>
      <predicate>be valid in zone X</predicate>
    </slot>
    <slot name="streetname" concept="own-address" type="place" noun="street name">
      <clause>you live on X</clause>
      <question>Which street do you live on?</question>
    </slot>
    <slot name="annualcost" concept="price" type="money" noun="annual cost" per="per year" less="cheap" more="expensive">
      <predicate>cost X a year</predicate>
      <modifier>for X a year</modifier>
    </slot>
    <slot name="DieselSurcharge" concept="fee" type="money" noun="diesel surcharge">
      <clause>there is a diesel surcharge of X</clause>
    </slot>
    <slot name="validfrom" concept="start-date" type="date" noun="start date">
      <predicate>be valid from X</predicate>
      <modifier>starting on X</modifier>
    </slot>
    <slot name="validto" concept="expiry-date" type="date" noun="end date">
      <predicate>be valid until X</predicate>
      <predicate>expire on X</predicate>
    </slot>
    <slot name="ControlHours" concept="none" type="text" noun="control hours">
      <clause>restrictions apply X</clause>
    </slot>
    <slot name="visitorhoursleft" concept="remaining" type="count" noun="number of visitor hours left" unit="visitor hours">
      <clause>you have X visitor hours left</clause>
    </slot>
    <slot name="WaitListPos" concept="rank" type="code" noun="waiting list position">
      <clause>you are number X on the waiting list</clause>
    </slot>
    <slot name="ISELECTRIC" concept="is" type="boolean" noun="electric" of="vehicle">
      <clause>your vehicle is electric</clause>
    </slot>
    <slot name="bluebadge" concept="user-has" type="boolean" noun="a blue badge">
      <clause>you have a blue badge</clause>
    </slot>
    <slot name="transferable" concept="can-be" type="boolean" noun="moved between cars">
      <predicate>can be moved between cars</predicate>
    </slot>
  </domain>
  <domain name="incomeTaxReturnsApi" thing="return" mention="your return">
    <intent name="submitReturn" transactional="true">
      <goal>file your return</goal>
      <success>your return has been filed</success>
    </intent>
    <intent name="getReturn" reports="true">
      <goal>check your return</goal>
    </intent>
    <intent name="requestExtension" transactional="true">
      <goal>request an extension</goal>
      <success>your extension has been granted</success>
    </intent>
    <slot name="submissionId" concept="identifier" type="code" noun="submission ID" mention="return X" identifies="true"/>
    <slot name="taxpayerId" concept="related-id" type="code" noun="taxpayer ID">
      <modifier>for taxpayer X</modifier>
      <clause>your taxpayer ID is X</clause>
    </slot>
    <slot name="taxYear" concept="period" type="text" noun="tax year">
      <modifier>for X</modifier>
      <adjective>X</adjective>
    </slot>
    <slot name="filingStatus" concept="choice" type="category" noun="filing status">
      <action>file as X</action>
    </slot>
    <slot name="grossIncome" concept="income" type="money" noun="gross income" unit="dollars">
      <clause>your gross income is X dollars</clause>
      <predicate>show a gross income of X dollars</predicate>
    </slot>
    <slot name="totalDeductions" concept="other-money" type="money" noun="total of deductions" unit="dollars">
      <action>claim X dollars in deductions</action>
      <modifier>with X dollars in deductions</modifier>
    </slot>
    <slot name="taxOwed" concept="amount-due" type="money" noun="tax owed" unit="dollars" head="tax">
      <clause>you owe X dollars in tax</clause>
      <clause when="zero">you owe no tax</clause>
    </slot>
    <slot name="refundAmount" concept="refund" type="money" noun="refund" unit="dollars">
      <clause>you get a refund of X dollars</clause>
    </slot>
    <slot name="latePenalty" concept="fee" type="money" noun="late penalty" unit="dollars">
      <clause>there is a late penalty of X dollars</clause>
    </slot>
    <slot name="dueDate" concept="due-date" type="date" noun="due date">
      <predicate>be due on X</predicate>
    </slot>
    <slot name="filedAt" concept="submitted-date" type="date" noun="filing date">
      <predicate>was filed on X</predicate>
    </slot>
    <slot name="processingState" concept="status" type="status" noun="processing state">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="selfEmployed" concept="user-is" type="boolean" noun="self-employed">
      <clause>you are self-employed</clause>
    </slot>
    <slot name="directDeposit" concept="wants" type="boolean" noun="direct deposit">
      <modifier>with direct deposit</modifier>
    </slot>
    <slot name="selectedForAudit" concept="has-been" type="boolean" noun="selected for audit">
      <predicate>has been selected for audit</predicate>
    </slot>
  </domain>
  <domain name="welfare_claims" thing="claim" mention="your claim">
    <intent name="make_claim" transactional="true">
      <goal>make a claim</goal>
      <success>your claim has been made</success>
    </intent>
    <intent name="check_claim" reports="true">
      <goal>check your claim</goal>
    </intent>
    <intent name="appeal_decision" transactional="true">
      <goal>appeal the decision</goal>
      <success>your appeal has been lodged</success>
    </intent>
    <slot name="claim_ref" concept="identifier" type="code" noun="claim reference" mention="claim X" identifies="true"/>
    <slot name="benefit_name" concept="item" type="name" noun="benefit">
      <modifier>for X</modifier>
      <action>claim X</action>
      <question>Which benefit is it for?</question>
    </slot>
    <slot name="weekly_amount" concept="payment" type="money" noun="weekly amount" per="per week">
      <predicate>pay X a week</predicate>
      <clause>you get X a week</clause>
    </slot>
    <slot name="next_payment_date" concept="event-date" type="date" noun="next payment date" of="next payment">
      <clause>your next payment is on X</clause>
    </slot>
    <slot name="last_payment_date" concept="past-event-date" type="date" noun="last payment date" of="last payment">
      <clause>your last payment was on X</clause>
    </slot>
    <slot name="household_income" concept="income" type="money" noun="household income">
      <clause>your household income is X</clause>
    </slot>
    <slot name="num_children" concept="own-count" type="count" noun="number of children" unit="children">
      <clause>you have X children</clause>
      <question>How many children do you have?</question>
    </slot>
    <slot name="claim_status" concept="status" type="status" noun="claim status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="decision_reason" concept="reason" type="reason" noun="decision reason">
      <clause>this is because of X</clause>
    </slot>
    <slot name="caseworker" concept="handler" type="name" noun="caseworker">
      <clause>X is your caseworker</clause>
      <predicate>be handled by X</predicate>
    </slot>
    <slot name="evidence_needed" concept="requirements" type="text" noun="evidence needed" head="evidence">
      <predicate>need X</predicate>
      <clause>we need to see X</clause>
    </slot>
    <slot name="appeal_deadline" concept="deadline" type="date" noun="appeal deadline">
      <clause>you have until X to appeal</clause>
    </slot>
    <slot name="eligible" concept="user-is" type="boolean" noun="eligible">
      <clause>you are eligible</clause>
    </slot>
    <slot name="means_tested" concept="is" type="boolean" noun="means-tested">
      <predicate>be means-tested</predicate>
    </slot>
    <slot name="backdated" concept="has-been" type="boolean" noun="backdated">
      <predicate>has been backdated</predicate>
    </slot>
  </domain>
  <domain name="bin_days" thing="collection">
    <intent name="when_bins" reports="true">
      <goal>check your bin day</goal>
    </intent>
    <intent name="big_stuff" transactional="true">
      <goal>book a bulky collection</goal>
      <success>your collection is booked</success>
    </intent>
    <intent name="they_forgot" transactional="true">
      <goal>report a missed collection</goal>
      <success>the missed collection has been reported</success>
    </intent>
    <slot name="job_no" concept="identifier" type="code" noun="job number" mention="collection X" identifies="true"/>
    <slot name="rubbish_sort" concept="kind" type="category" noun="sort of rubbish">
      <adjective>X</adjective>
    </slot>
    <slot name="bin_colour" concept="colour" type="category" noun="bin colour" of="bin">
      <modifier>for the X bin</modifier>
      <clause>it goes in the X bin</clause>
    </slot>
    <slot name="house" concept="address" type="place" noun="address">
      <modifier>at X</modifier>
      <question>What is your address?</question>
    </slot>
    <slot name="next_time" concept="date" type="date" noun="next collection day">
      <predicate>be on X</predicate>
      <modifier>on X</modifier>
    </slot>
    <slot name="how_often" concept="frequency" type="text" noun="frequency">
      <predicate>be X</predicate>
      <adjective>X</adjective>
    </slot>
    <slot name="put_out_by" concept="other-time" type="time" noun="latest time to put the bin out" head="time">
      <clause>your bin must be out by X</clause>
    </slot>
    <slot name="big_things" concept="item" type="name" noun="things to take away" head="things">
      <modifier>for X</modifier>
      <question>What would you like us to take away?</question>
    </slot>
    <slot name="how_many_bags" concept="quantity" type="count" noun="number of extra bags" unit="extra bags">
      <modifier>with X extra bags</modifier>
      <action>have X extra bags</action>
    </slot>
    <slot name="money" concept="price" type="money" noun="cost">
      <predicate>cost X</predicate>
      <modifier>for X</modifier>
    </slot>
    <slot name="why_left" concept="reason" type="reason" noun="reason">
      <predicate>was missed because of X</predicate>
    </slot>
    <slot name="how_is_it" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="need_help" concept="wants" type="boolean" noun="help moving the bin">
      <clause>you need help moving the bin</clause>
      <modifier>with help moving the bin</modifier>
    </slot>
    <slot name="glass_ok" concept="allows" type="boolean" noun="glass">
      <predicate>take glass</predicate>
    </slot>
    <slot name="holiday_moved" concept="has-been" type="boolean" noun="moved for the holiday">
      <predicate>has been moved for the holiday</predicate>
    </slot>
  </domain>
</grammar>

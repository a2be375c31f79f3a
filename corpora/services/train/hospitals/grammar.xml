<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="pathology_results" thing="test">
    <intent name="result_enquiry" reports="true">
      <goal>check your results</goal>
    </intent>
    <intent name="order_repeat" transactional="true">
      <goal>order a repeat test</goal>
      <success>your repeat test is ordered</success>
    </intent>
    <intent name="release_report" transactional="true">
      <goal>send your report</goal>
      <success>your report has been sent</success>
    </intent>
    <slot name="analyte" concept="name" type="name" noun="assay" mention="your X test" identifies="true">
      <adjective>X</adjective>
      <question>Which test do you mean?</question>
    </slot>
    <slot name="accession_no" concept="related-id" type="code" noun="accession number">
      <modifier>for sample X</modifier>
    </slot>
    <slot name="obs_value" concept="result" type="measure" noun="observed value">
      <predicate>came back at X</predicate>
    </slot>
    <slot name="ref_range" concept="other-measure" type="measure" noun="reference range">
      <clause>the normal range is X</clause>
    </slot>
    <slot name="interp" concept="result" type="category" noun="interpretation">
      <predicate>came back X</predicate>
    </slot>
    <slot name="specimen_type" concept="kind" type="category" noun="specimen type" of="sample">
      <predicate>use a X sample</predicate>
    </slot>
    <slot name="draw_date" concept="past-event-date" type="date" noun="draw date" of="collection">
      <clause>the sample was taken on X</clause>
    </slot>
    <slot name="tat_hrs" concept="time-taken" type="duration" noun="turnaround time" unit="hours" less="quick" more="slow">
      <predicate>take X hours</predicate>
    </slot>
    <slot name="ordering_md" concept="requested-by" type="name" noun="ordering clinician">
      <predicate>was ordered by X</predicate>
    </slot>
    <slot name="result_status" concept="status" type="status" noun="result status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="reject_reason" concept="reason" type="reason" noun="rejection reason">
      <question>Why was the sample rejected?</question>
    </slot>
    <slot name="delivery_route" concept="channel" type="category" noun="report route">
      <modifier>by X</modifier>
      <question>How would you like to get the report?</question>
    </slot>
    <slot name="fasting_req" concept="requires" type="boolean" noun="fasting">
      <clause>you need to fast beforehand</clause>
    </slot>
    <slot name="stat_flag" concept="is" type="boolean" noun="urgent">
      <predicate>be urgent</predicate>
      <adjective>urgent</adjective>
    </slot>
    <slot name="md_reviewed" concept="has-been" type="boolean" noun="reviewed by a clinician">
      <predicate>has been reviewed by a clinician</predicate>
    </slot>
  </domain>
  <domain name="vaccination_appointments" thing="appointment">
    <intent name="search_for_available_appointments">
      <goal>find an appointment</goal>
    </intent>
    <intent name="book_vaccination_appointment" transactional="true">
      <goal>book a vaccination</goal>
      <success>your vaccination is booked</success>
    </intent>
    <intent name="view_immunisation_record" reports="true">
      <goal>check your vaccination record</goal>
    </intent>
    <slot name="name_of_vaccine" concept="purpose" type="category" noun="vaccine">
      <modifier>for the X vaccine</modifier>
      <question>Which vaccine do you need?</question>
    </slot>
    <slot name="vaccine_manufacturer" concept="maker" type="name" noun="vaccine manufacturer" of="vaccine">
      <clause>the vaccine is made by X</clause>
    </slot>
    <slot name="full_name_of_patient" concept="customer" type="name" noun="patient's name">
      <modifier>for X</modifier>
      <question>Who is the vaccination for?</question>
    </slot>
    <slot name="clinic_where_given" concept="venue" type="place" noun="clinic">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="date_of_appointment" concept="date" type="date" noun="date of the appointment">
      <modifier>on X</modifier>
      <question>What day would suit you?</question>
    </slot>
    <slot name="time_of_appointment" concept="time" type="time" noun="time of the appointment">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="number_of_doses_in_course" concept="required-count" type="count" noun="number of doses" unit="doses" of="course">
      <action>need X doses</action>
    </slot>
    <slot name="date_of_most_recent_dose" concept="past-event-date" type="date" noun="date of the most recent dose" of="most recent dose">
      <clause>your last dose was on X</clause>
    </slot>
    <slot name="date_booster_is_due" concept="due-date" type="date" noun="booster due date" of="booster">
      <clause>your booster is due on X</clause>
    </slot>
    <slot name="minimum_age_in_years" concept="minimum-age" type="measure" noun="minimum age">
      <clause>you must be at least X</clause>
    </slot>
    <slot name="cost_to_patient" concept="price" type="money" noun="cost" less="cheap" more="expensive">
      <predicate>cost X</predicate>
      <predicate when="zero">be free</predicate>
    </slot>
    <slot name="clinic_accepts_walk_ins" concept="allows" type="boolean" noun="walk-ins" of="clinic">
      <clause>the clinic takes walk-ins</clause>
    </slot>
    <slot name="patient_has_egg_allergy" concept="user-has" type="boolean" noun="an egg allergy">
      <action>have an egg allergy</action>
      <question>Are you allergic to eggs?</question>
    </slot>
    <slot name="certificate_is_wanted" concept="wants" type="boolean" noun="a certificate">
      <modifier>with a certificate</modifier>
    </slot>
  </domain>
  <domain name="inpatient_adm" thing="admission">
    <intent name="get_adm" reports="true">
      <goal>check an admission</goal>
    </intent>
    <intent name="sched_adm" transactional="true">
      <goal>schedule an admission</goal>
      <success>the admission is scheduled</success>
    </intent>
    <intent name="xfer_ward" transactional="true">
      <goal>arrange a ward transfer</goal>
      <success>the transfer is arranged</success>
    </intent>
    <slot name="pt_nm" concept="customer" type="name" noun="patient name">
      <modifier>for X</modifier>
      <question>Who is the patient?</question>
    </slot>
    <slot name="mrn" concept="related-id" type="code" noun="medical record number">
      <modifier>under record X</modifier>
    </slot>
    <slot name="adm_dt" concept="date" type="date" noun="admission date">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
    </slot>
    <slot name="exp_dc_dt" concept="expected-date" type="date" noun="expected discharge date" of="discharge">
      <clause>discharge is expected on X</clause>
    </slot>
    <slot name="cur_ward" concept="place" type="place" noun="current ward">
      <clause>the patient is on X</clause>
      <modifier>from X</modifier>
    </slot>
    <slot name="new_ward" concept="destination" type="place" noun="new ward">
      <modifier>to X</modifier>
      <question>Which ward is the transfer to?</question>
    </slot>
    <slot name="bed_no" concept="position" type="code" noun="bed number">
      <clause>the patient is in bed X</clause>
      <modifier>in bed X</modifier>
    </slot>
    <slot name="los" concept="term" type="duration" noun="length of stay" unit="nights">
      <modifier>for X nights</modifier>
      <predicate>be for X nights</predicate>
    </slot>
    <slot name="attending" concept="handler" type="name" noun="attending physician">
      <modifier>under X</modifier>
      <clause>X is the attending physician</clause>
    </slot>
    <slot name="adm_type" concept="kind" type="category" noun="admission type">
      <adjective>X</adjective>
    </slot>
    <slot name="visit_hrs" concept="opening-hours" type="text" noun="visiting hours" of="ward">
      <clause>visiting hours are X</clause>
    </slot>
    <slot name="cxl_rsn" concept="reason" type="reason" noun="cancellation reason">
      <question>Why was it cancelled?</question>
    </slot>
    <slot name="pvt_rm" concept="includes" type="boolean" noun="a private room">
      <predicate>include a private room</predicate>
      <modifier>in a private room</modifier>
    </slot>
    <slot name="isol_req" concept="requires" type="boolean" noun="isolation">
      <clause>the patient needs to be isolated</clause>
    </slot>
    <slot name="ins_auth" concept="has-been" type="boolean" noun="authorised by the insurer">
      <predicate>has been authorised by the insurer</predicate>
    </slot>
  </domain>
  <domain name="imagingScheduler" thing="scan">
    <intent name="listSlots">
      <goal>find a scan appointment</goal>
    </intent>
    <intent name="bookStudy" transactional="true">
      <goal>book a scan</goal>
      <success>your scan is booked</success>
    </intent>
    <intent name="rescheduleStudy" transactional="true">
      <goal>move your scan</goal>
      <success>your scan has been moved</success>
    </intent>
    <intent name="getStudy" reports="true">
      <goal>check your scan</goal>
    </intent>
    <slot name="modality" concept="kind" type="category" noun="modality">
      <adjective>X</adjective>
      <question>What kind of scan do you need?</question>
    </slot>
    <slot name="bodyPart" concept="purpose" type="category" noun="body part">
      <modifier>of your X</modifier>
      <question>Which part of the body is it for?</question>
    </slot>
    <slot name="facilityName" concept="venue" type="place" noun="facility">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="studyDate" concept="date" type="date" noun="study date">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
    </slot>
    <slot name="newStudyDate" concept="new-date" type="date" noun="new study date">
      <modifier>to X</modifier>
      <question>What day would you like to move it to?</question>
    </slot>
    <slot name="startTime" concept="start-time" type="time" noun="start time">
      <modifier>at X</modifier>
      <predicate>start at X</predicate>
    </slot>
    <slot name="durationMinutes" concept="duration" type="duration" noun="duration" unit="minutes" less="short" more="long">
      <predicate>take X minutes</predicate>
    </slot>
    <slot name="radiationDoseMsv" concept="measure" type="measure" noun="radiation dose" unit="mSv">
      <predicate>give a radiation dose of X mSv</predicate>
    </slot>
    <slot name="radiologist" concept="handler" type="name" noun="radiologist">
      <clause>X is your radiologist</clause>
    </slot>
    <slot name="reportUrl" concept="link" type="text" noun="report URL" of="report">
      <clause>you can read the report at X</clause>
    </slot>
    <slot name="prepInstructions" concept="message" type="text" noun="preparation instructions">
      <clause>the instructions say X</clause>
    </slot>
    <slot name="withContrast" concept="does" type="boolean" noun="use a contrast agent">
      <modifier>with contrast</modifier>
      <predicate>use contrast</predicate>
    </slot>
    <slot name="hasPacemaker" concept="user-has" type="boolean" noun="a pacemaker">
      <action>have a pacemaker</action>
    </slot>
    <slot name="referralRequired" concept="requires" type="boolean" noun="a referral">
      <predicate>need a referral</predicate>
    </slot>
  </domain>
  <domain name="blood_donor_sessions" thing="session">
    <intent name="findsession">
      <goal>find a donation session</goal>
    </intent>
    <intent name="bookdonation" transactional="true">
      <goal>book a donation</goal>
      <success>your donation is booked</success>
    </intent>
    <intent name="donorrecord" reports="true">
      <goal>check your donor record</goal>
    </intent>
    <slot name="venue" concept="venue" type="place" noun="venue">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="town" concept="city" type="place" noun="town">
      <modifier>in X</modifier>
      <question>Which town would you like to donate in?</question>
    </slot>
    <slot name="session_date" concept="date" type="date" noun="session date">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
    </slot>
    <slot name="slot_time" concept="time" type="time" noun="slot time">
      <modifier>at X</modifier>
      <question>What time would suit you?</question>
    </slot>
    <slot name="donation_type" concept="kind" type="category" noun="donation type">
      <adjective>X</adjective>
      <question>What would you like to donate?</question>
    </slot>
    <slot name="slots_available" concept="available-count" type="count" noun="number of slots available" unit="slots">
      <predicate>have X slots available</predicate>
    </slot>
    <slot name="blood_group" concept="own-detail" type="text" noun="blood group">
      <clause>your blood group is X</clause>
    </slot>
    <slot name="total_donations" concept="own-count" type="count" noun="number of donations" unit="donations">
      <clause>you have made X donations</clause>
    </slot>
    <slot name="haemoglobin" concept="own-measure" type="measure" noun="haemoglobin level">
      <clause>your haemoglobin is X</clause>
    </slot>
    <slot name="next_eligible_date" concept="other-date" type="date" noun="next eligible date">
      <action>can donate again on X</action>
    </slot>
    <slot name="deferral_reason" concept="reason" type="reason" noun="deferral reason">
      <question>Why were you deferred?</question>
    </slot>
    <slot name="is_eligible" concept="user-is" type="boolean" noun="eligible">
      <clause>you are eligible to donate</clause>
    </slot>
    <slot name="recent_tattoo" concept="user-has" type="boolean" noun="a recent tattoo">
      <clause>you have had a tattoo recently</clause>
      <question>Have you had a tattoo recently?</question>
    </slot>
    <slot name="wheelchair_access" concept="has" type="boolean" noun="wheelchair access">
      <predicate>have wheelchair access</predicate>
    </slot>
  </domain>
</grammar>

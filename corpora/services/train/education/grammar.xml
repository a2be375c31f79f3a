<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="course_enrolment" thing="course">
    <intent name="find_courses">
      <goal>find a course</goal>
    </intent>
    <intent name="enrol" transactional="true">
      <goal>enrol in a course</goal>
      <success>you are enrolled</success>
      <failure>I couldn't enrol you</failure>
    </intent>
    <intent name="drop_course" transactional="true">
      <goal>drop a course</goal>
      <success>you have dropped the course</success>
    </intent>
    <slot name="course_title" concept="name" type="name" noun="course title" mention="X" identifies="true">
      <modifier>in X</modifier>
    </slot>
    <slot name="department" concept="group" type="name" noun="department">
      <predicate>be run by the X department</predicate>
      <modifier>in the X department</modifier>
    </slot>
    <slot name="lecturer" concept="teacher" type="name" noun="lecturer">
      <predicate>be taught by X</predicate>
      <modifier>with X</modifier>
    </slot>
    <slot name="credits" concept="earned-count" type="count" noun="number of credits" unit="credits">
      <predicate>be worth X credits</predicate>
      <adjective>X-credit</adjective>
    </slot>
    <slot name="semester" concept="period" type="text" noun="semester">
      <modifier>for X</modifier>
      <predicate>run in X</predicate>
    </slot>
    <slot name="meeting_day" concept="weekday" type="date" noun="meeting day">
      <predicate>meet every X</predicate>
      <modifier>on X</modifier>
    </slot>
    <slot name="room" concept="position" type="code" noun="room">
      <predicate>meet in room X</predicate>
      <modifier>in room X</modifier>
    </slot>
    <slot name="places_left" concept="available-count" type="count" noun="number of places left" unit="places">
      <predicate>have X places left</predicate>
      <predicate when="zero">be full</predicate>
    </slot>
    <slot name="waitlist_position" concept="rank" type="code" noun="waiting list position">
      <clause>you are number X on the waiting list</clause>
    </slot>
    <slot name="prerequisite" concept="requirements" type="text" noun="prerequisite">
      <predicate>require X</predicate>
    </slot>
    <slot name="enrolment_deadline" concept="deadline" type="date" noun="enrolment deadline">
      <clause>enrolment closes on X</clause>
      <action>must enrol by X</action>
    </slot>
    <slot name="is_online" concept="is" type="boolean" noun="online">
      <predicate>be taught online</predicate>
    </slot>
    <slot name="has_final_exam" concept="has" type="boolean" noun="a final exam">
      <predicate>have a final exam</predicate>
    </slot>
    <slot name="compulsory" concept="is" type="boolean" noun="compulsory">
      <predicate>be compulsory</predicate>
    </slot>
  </domain>
  <domain name="school_gradebook" thing="assignment">
    <intent name="getGrade" reports="true">
      <goal>look up a grade</goal>
    </intent>
    <intent name="requestRemark" transactional="true">
      <goal>request a remark</goal>
      <success>your remark request has been sent</success>
    </intent>
    <slot name="assignmentTitle" concept="name" type="name" noun="assignment title" mention="X" identifies="true">
      <modifier>for X</modifier>
    </slot>
    <slot name="subject" concept="related-name" type="name" noun="subject">
      <modifier>in X</modifier>
      <predicate>be for X</predicate>
    </slot>
    <slot name="score" concept="measure" type="measure" noun="score">
      <action>scored X</action>
      <predicate>was given a score of X</predicate>
    </slot>
    <slot name="classAverage" concept="other-measure" type="measure" noun="class average">
      <clause>the class averaged X</clause>
    </slot>
    <slot name="letterGrade" concept="result" type="category" noun="letter grade">
      <predicate>was graded X</predicate>
    </slot>
    <slot name="weightPercent" concept="measure" type="measure" noun="weight" unit="percent">
      <predicate>count for X percent of your grade</predicate>
    </slot>
    <slot name="markedBy" concept="person" type="name" noun="marker">
      <predicate>was marked by X</predicate>
    </slot>
    <slot name="feedback" concept="message" type="text" noun="feedback">
      <clause>the feedback says X</clause>
    </slot>
    <slot name="dueOn" concept="due-date" type="date" noun="due date">
      <predicate>be due on X</predicate>
    </slot>
    <slot name="submittedOn" concept="submitted-date" type="date" noun="submission date">
      <predicate>was submitted on X</predicate>
      <action>handed it in on X</action>
    </slot>
    <slot name="latePenaltyPoints" concept="measure" type="measure" noun="late penalty" unit="points">
      <predicate>lost X points for lateness</predicate>
    </slot>
    <slot name="remarkReason" concept="reason" type="reason" noun="reason for the remark">
      <modifier>because X</modifier>
      <question>Why should it be marked again?</question>
    </slot>
    <slot name="passed" concept="fact" type="boolean" noun="you passed">
      <clause>you passed</clause>
    </slot>
    <slot name="canResubmit" concept="can-be" type="boolean" noun="resubmitted">
      <predicate>can be resubmitted</predicate>
    </slot>
    <slot name="plagiarismFlag" concept="has-been" type="boolean" noun="flagged for plagiarism">
      <predicate>has been flagged for plagiarism</predicate>
    </slot>
  </domain>
  <domain name="private_tutors" thing="tutor">
    <intent name="search_for_a_suitable_tutor">
      <goal>find a tutor</goal>
    </intent>
    <intent name="arrange_a_lesson_with_a_tutor" transactional="true">
      <goal>book a lesson</goal>
      <success>your lesson is booked</success>
    </intent>
    <slot name="full_name_of_the_tutor" concept="provider-name" type="name" noun="tutor's name" mention="X" identifies="true">
      <modifier>with X</modifier>
    </slot>
    <slot name="subject_to_be_taught" concept="purpose" type="category" noun="subject">
      <adjective>X</adjective>
      <predicate>teach X</predicate>
      <question>Which subject do you need help with?</question>
    </slot>
    <slot name="level_of_study" concept="level" type="category" noun="level of study">
      <modifier>at X level</modifier>
      <predicate>teach at X level</predicate>
    </slot>
    <slot name="price_of_a_single_lesson" concept="price" type="money" noun="lesson price" per="a lesson" less="cheap" more="expensive">
      <predicate>charge X a lesson</predicate>
      <modifier>for X a lesson</modifier>
    </slot>
    <slot name="years_of_teaching_experience" concept="time-span" type="duration" noun="teaching experience" unit="years" more="experienced">
      <predicate>have X years of experience</predicate>
      <modifier>with X years of experience</modifier>
    </slot>
    <slot name="highest_qualification_held" concept="choice" type="category" noun="highest qualification">
      <predicate>hold a X</predicate>
      <modifier>with a X</modifier>
    </slot>
    <slot name="distance_from_home_in_miles" concept="distance" type="measure" noun="distance" unit="miles" less="close">
      <predicate>live X miles away</predicate>
    </slot>
    <slot name="name_of_the_pupil" concept="customer" type="name" noun="pupil's name">
      <modifier>for X</modifier>
      <question>Who are the lessons for?</question>
    </slot>
    <slot name="date_of_the_lesson" concept="date" type="date" noun="lesson date" of="lesson">
      <modifier>on X</modifier>
      <clause>the lesson is on X</clause>
    </slot>
    <slot name="time_the_lesson_begins" concept="start-time" type="time" noun="lesson start time" of="lesson">
      <modifier>at X</modifier>
      <clause>the lesson starts at X</clause>
    </slot>
    <slot name="lesson_length_in_minutes" concept="duration" type="duration" noun="lesson length" unit="minutes" of="lesson">
      <modifier>for X minutes</modifier>
      <clause>the lesson lasts X minutes</clause>
    </slot>
    <slot name="prepaid_lessons_remaining" concept="remaining" type="count" noun="number of prepaid lessons left" unit="prepaid lessons">
      <clause>you have X prepaid lessons left</clause>
    </slot>
    <slot name="offers_a_free_trial_lesson" concept="offers" type="boolean" noun="a free trial lesson">
      <predicate>offer a free trial lesson</predicate>
    </slot>
    <slot name="willing_to_teach_at_home" concept="does" type="boolean" noun="make home visits">
      <predicate>make home visits</predicate>
    </slot>
  </domain>
  <domain name="student_aid_awards" thing="award" mention="your award">
    <intent name="view_pkg" reports="true">
      <goal>review your financial aid</goal>
    </intent>
    <intent name="accept_awd" transactional="true">
      <goal>accept the award</goal>
      <success>your award has been accepted</success>
    </intent>
    <slot name="fund_name" concept="name" type="name" noun="fund name" mention="your X" identifies="true">
      <modifier>from the X</modifier>
    </slot>
    <slot name="ay" concept="period" type="text" noun="award year">
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
    </slot>
    <slot name="offered_amt" concept="amount" type="money" noun="offered amount" less="small" more="large">
      <predicate>be worth X</predicate>
      <modifier>of X</modifier>
    </slot>
    <slot name="coa" concept="other-money" type="money" noun="cost of attendance">
      <clause>your cost of attendance is X</clause>
    </slot>
    <slot name="sai" concept="own-measure" type="measure" noun="Student Aid Index">
      <clause>your Student Aid Index is X</clause>
    </slot>
    <slot name="disb_dt" concept="event-date" type="date" noun="next disbursement date" of="next disbursement">
      <predicate>will be paid out on X</predicate>
      <clause>the next disbursement is on X</clause>
    </slot>
    <slot name="orig_fee" concept="fee" type="money" noun="origination fee">
      <predicate>carry an origination fee of X</predicate>
    </slot>
    <slot name="int_rate" concept="measure" type="measure" noun="interest rate" unit="percent">
      <predicate>have an interest rate of X percent</predicate>
      <modifier>at X percent interest</modifier>
    </slot>
    <slot name="min_cr_hrs" concept="minimum-count" type="count" noun="minimum number of credit hours" unit="credit hours">
      <predicate>require at least X credit hours</predicate>
    </slot>
    <slot name="grace_mos" concept="time-span" type="duration" noun="grace period" unit="months">
      <predicate>have a grace period of X months</predicate>
    </slot>
    <slot name="awd_status" concept="status" type="status" noun="award status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="hold_rsn" concept="reason" type="reason" noun="reason for the hold">
      <clause>it is on hold because X</clause>
    </slot>
    <slot name="sap_met" concept="user-is" type="boolean" noun="making satisfactory academic progress">
      <clause>you are making satisfactory academic progress</clause>
    </slot>
    <slot name="mpn_signed" concept="has-been" type="boolean" noun="signed" of="promissory note">
      <clause>your promissory note has been signed</clause>
    </slot>
    <slot name="subsidized" concept="is" type="boolean" noun="subsidized">
      <predicate>be subsidized</predicate>
    </slot>
  </domain>
  <domain name="school_dinners" thing="meal">
    <intent name="getMenu">
      <goal>see the menu</goal>
    </intent>
    <intent name="orderMeal" transactional="true">
      <goal>order a meal</goal>
      <success>the meal has been ordered</success>
    </intent>
    <intent name="topUpAccount" transactional="true">
      <goal>top up the lunch account</goal>
      <success>the lunch account has been topped up</success>
    </intent>
    <slot name="dishName" concept="name" type="name" noun="dish" mention="the X" identifies="true">
      <object>the X</object>
    </slot>
    <slot name="childName" concept="customer" type="name" noun="child's name">
      <modifier>for X</modifier>
      <question>Which child is it for?</question>
    </slot>
    <slot name="serviceDate" concept="date" type="date" noun="date">
      <predicate>be served on X</predicate>
      <modifier>for X</modifier>
    </slot>
    <slot name="sittingTime" concept="time" type="time" noun="sitting time">
      <predicate>be served at X</predicate>
      <modifier>at X</modifier>
    </slot>
    <slot name="mealPrice" concept="price" type="money" noun="meal price" less="cheap" more="expensive">
      <predicate>cost X</predicate>
      <predicate when="zero">be free</predicate>
    </slot>
    <slot name="calories" concept="parts" type="count" noun="number of calories" unit="calories">
      <predicate>have X calories</predicate>
    </slot>
    <slot name="allergens" concept="contents" type="text" noun="allergens">
      <predicate>contain X</predicate>
    </slot>
    <slot name="sideDish" concept="features" type="text" noun="side dish">
      <predicate>come with X</predicate>
      <modifier>with X</modifier>
    </slot>
    <slot name="accountBalance" concept="balance" type="money" noun="account balance" of="lunch account">
      <clause>there is X in the lunch account</clause>
    </slot>
    <slot name="topUpAmount" concept="amount" type="money" noun="top-up amount">
      <modifier>by X</modifier>
      <question>How much would you like to add?</question>
    </slot>
    <slot name="paymentMethod" concept="payment-method" type="category" noun="payment method">
      <action>pay by X</action>
      <modifier>by X</modifier>
    </slot>
    <slot name="isVegetarian" concept="is" type="boolean" noun="vegetarian">
      <predicate>be vegetarian</predicate>
    </slot>
    <slot name="freeMealsEligible" concept="is" type="boolean" noun="eligible for free meals" of="child">
      <clause>your child qualifies for free meals</clause>
    </slot>
    <slot name="autoTopUp" concept="enabled" type="boolean" noun="automatic top-up" of="lunch account">
      <clause>automatic top-up is on</clause>
      <modifier>with automatic top-up</modifier>
    </slot>
  </domain>
</grammar>

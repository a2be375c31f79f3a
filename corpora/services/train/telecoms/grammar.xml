<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="mobile_plans" thing="plan">
    <intent name="find_plans">
      <goal>find a plan</goal>
    </intent>
    <intent name="switch_plan" transactional="true">
      <goal>switch your plan</goal>
      <success>your plan has been switched</success>
    </intent>
    <intent name="check_usage" reports="true">
      <goal>check your usage</goal>
    </intent>
    <slot name="plan_name" concept="name" type="name" noun="plan name" mention="X" identifies="true">
      <modifier>called X</modifier>
    </slot>
    <slot name="current_plan" concept="source" type="name" noun="current plan">
      <modifier>from X</modifier>
      <clause>you are currently on X</clause>
    </slot>
    <slot name="new_plan" concept="target" type="name" noun="new plan">
      <modifier>to X</modifier>
      <action>switch to X</action>
      <question>Which plan would you like to switch to?</question>
    </slot>
    <slot name="monthly_price" concept="price" type="money" noun="monthly price" per="per month" less="cheap" more="expensive">
      <predicate>cost X a month</predicate>
      <modifier>for X a month</modifier>
    </slot>
    <slot name="data_allowance" concept="allowance" type="measure" noun="data allowance" unit="GB" per="per month">
      <predicate>come with X GB of data a month</predicate>
      <modifier>with X GB of data</modifier>
    </slot>
    <slot name="included_minutes" concept="included-count" type="count" noun="number of included minutes" unit="minutes">
      <predicate>include X minutes</predicate>
      <modifier>with X minutes</modifier>
    </slot>
    <slot name="data_remaining" concept="amount-left" type="measure" noun="remaining data">
      <clause>you have X of data left</clause>
    </slot>
    <slot name="contract_length" concept="term" type="duration" noun="contract length" unit="months">
      <predicate>run for X months</predicate>
      <modifier>on a X-month contract</modifier>
    </slot>
    <slot name="network" concept="supplier" type="name" noun="network">
      <modifier>from X</modifier>
      <predicate>be on X</predicate>
    </slot>
    <slot name="early_exit_fee" concept="fee" type="money" noun="early exit fee">
      <clause>there is an early exit fee of X</clause>
      <predicate>cost X to leave early</predicate>
    </slot>
    <slot name="effective_date" concept="start-date" type="date" noun="effective date">
      <predicate>take effect on X</predicate>
      <modifier>starting on X</modifier>
    </slot>
    <slot name="includes_5g" concept="includes" type="boolean" noun="5G">
      <predicate>include 5G</predicate>
      <modifier>with 5G</modifier>
    </slot>
    <slot name="allows_tethering" concept="allows" type="boolean" noun="tethering">
      <predicate>allow tethering</predicate>
    </slot>
    <slot name="data_rollover" concept="does" type="boolean" noun="carry over unused data">
      <predicate>carry over unused data</predicate>
      <modifier>with data rollover</modifier>
    </slot>
  </domain>
  <domain name="bb_faults" thing="fault">
    <intent name="raise_tt" transactional="true">
      <goal>report a fault</goal>
      <success>your fault has been reported</success>
    </intent>
    <intent name="tt_status" reports="true">
      <goal>check on a fault</goal>
    </intent>
    <intent name="book_sfi" transactional="true">
      <goal>book an engineer</goal>
      <success>your engineer is booked</success>
    </intent>
    <slot name="tt_ref" concept="identifier" type="code" noun="trouble ticket reference" mention="fault X" identifies="true">
      <question>What is your fault reference?</question>
    </slot>
    <slot name="cli" concept="related-id" type="code" noun="line number">
      <modifier>on line X</modifier>
      <predicate>affect line X</predicate>
    </slot>
    <slot name="symptom" concept="problem" type="text" noun="symptom">
      <clause>the problem is X</clause>
      <question>What is wrong with your broadband?</question>
    </slot>
    <slot name="tt_state" concept="status" type="status" noun="ticket state">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="rfo" concept="reason" type="reason" noun="reason for the outage" head="reason">
      <predicate>was caused by X</predicate>
    </slot>
    <slot name="ds_sync" concept="speed" type="measure" noun="downstream sync rate" of="line" unit="Mbps">
      <clause>your line is syncing at X Mbps downstream</clause>
    </slot>
    <slot name="us_sync" concept="speed" type="measure" noun="upstream sync rate" of="line" unit="Mbps">
      <clause>your line is syncing at X Mbps upstream</clause>
    </slot>
    <slot name="etr" concept="expected-time" type="time" noun="estimated time to restore" of="fix" head="time">
      <predicate>should be fixed by X</predicate>
    </slot>
    <slot name="appt_dt" concept="event-date" type="date" noun="appointment date" of="engineer visit">
      <clause>the engineer is coming on X</clause>
      <modifier>on X</modifier>
    </slot>
    <slot name="appt_slot" concept="time-window" type="text" noun="appointment window" of="appointment">
      <modifier>in the X slot</modifier>
      <clause>your appointment is in the X slot</clause>
    </slot>
    <slot name="trc" concept="fee" type="money" noun="time related charge">
      <clause>there is a charge of X for the engineer's time</clause>
    </slot>
    <slot name="mso_flag" concept="is" type="boolean" noun="part of a major service outage">
      <predicate>be part of a major outage</predicate>
    </slot>
    <slot name="cpe_rebooted" concept="fact" type="boolean" noun="the router has been rebooted">
      <clause>you have restarted the router</clause>
      <question>Have you restarted the router?</question>
    </slot>
    <slot name="access_reqd" concept="requires" type="boolean" noun="access to the premises">
      <predicate>require access to your home</predicate>
    </slot>
  </domain>
  <domain name="roamingPassApi" thing="pass">
    <intent name="listPasses">
      <goal>find a roaming pass</goal>
    </intent>
    <intent name="purchasePass" transactional="true">
      <goal>buy a roaming pass</goal>
      <success>your pass has been added</success>
    </intent>
    <intent name="getRoamingUsage" reports="true">
      <goal>check your roaming usage</goal>
    </intent>
    <slot name="passName" concept="name" type="name" noun="pass name" mention="the X" identifies="true">
      <modifier>called X</modifier>
    </slot>
    <slot name="destinationCountry" concept="city" type="place" noun="destination country">
      <modifier>for X</modifier>
      <predicate>work in X</predicate>
      <question>Which country are you visiting?</question>
    </slot>
    <slot name="msisdn" concept="own-phone" type="phone" noun="mobile number">
      <modifier>for X</modifier>
      <clause>your mobile number is X</clause>
    </slot>
    <slot name="priceEur" concept="price" type="money" noun="price" unit="euros" less="cheap" more="expensive">
      <predicate>cost X euros</predicate>
      <modifier>for X euros</modifier>
      <predicate when="zero">be free</predicate>
    </slot>
    <slot name="validityDays" concept="validity" type="duration" noun="validity" unit="days">
      <predicate>be valid for X days</predicate>
      <adjective>X-day</adjective>
    </slot>
    <slot name="dataQuotaGb" concept="allowance" type="measure" noun="data quota" unit="GB">
      <predicate>come with X GB of data</predicate>
      <modifier>with X GB of data</modifier>
    </slot>
    <slot name="dataUsedMb" concept="usage" type="measure" noun="data used" unit="MB" head="data">
      <clause>you have used X MB abroad</clause>
    </slot>
    <slot name="callRate" concept="price" type="money" noun="call rate" of="call" per="per minute">
      <clause>calls cost X a minute</clause>
    </slot>
    <slot name="spendCap" concept="money-limit" type="money" noun="spend cap" of="line">
      <clause>your roaming charges are capped at X</clause>
      <modifier>with a spend cap of X</modifier>
    </slot>
    <slot name="activationDate" concept="start-date" type="date" noun="activation date">
      <predicate>start on X</predicate>
      <modifier>starting on X</modifier>
    </slot>
    <slot name="expiresAt" concept="expiry-date" type="date" noun="expiry date">
      <predicate>expire on X</predicate>
    </slot>
    <slot name="partnerNetwork" concept="none" type="name" noun="partner network">
      <predicate>use the X network</predicate>
      <clause>your phone connects to X</clause>
    </slot>
    <slot name="roamingEnabled" concept="enabled" type="boolean" noun="roaming" of="line">
      <clause>roaming is turned on</clause>
    </slot>
    <slot name="autoRenew" concept="does" type="boolean" noun="renew automatically">
      <predicate>renew automatically</predicate>
      <modifier>with automatic renewal</modifier>
    </slot>
    <slot name="coversCruises" concept="does" type="boolean" noun="cover cruises">
      <predicate>cover cruises</predicate>
    </slot>
  </domain>
  <domain name="numberporting" thing="transfer" mention="your number transfer">
    <intent name="request_port" transactional="true">
      <goal>transfer your number</goal>
      <success>your number transfer is booked</success>
    </intent>
    <intent name="port_status" reports="true">
      <goal>check your number transfer</goal>
    </intent>
    <intent name="cancel_port" transactional="true">
      <goal>cancel your number transfer</goal>
      <success>your number transfer is cancelled</success>
    </intent>
    <slot name="port_id" concept="identifier" type="code" noun="port ID" mention="transfer X" identifies="true"/>
    <slot name="number_to_port" concept="item" type="name" noun="number to port" head="number">
      <modifier>for X</modifier>
      <action>keep X</action>
      <question>Which number would you like to keep?</question>
    </slot>
    <slot name="temporary_number" concept="own-phone" type="phone" noun="temporary number">
      <clause>your temporary number is X</clause>
    </slot>
    <slot name="old_provider" concept="source" type="name" noun="old provider">
      <modifier>from X</modifier>
      <action>leave X</action>
      <question>Which provider are you leaving?</question>
    </slot>
    <slot name="new_provider" concept="target" type="name" noun="new provider">
      <modifier>to X</modifier>
      <action>move to X</action>
    </slot>
    <slot name="pac_code" concept="code" type="code" noun="PAC code">
      <modifier>with PAC code X</modifier>
      <clause>your PAC code is X</clause>
    </slot>
    <slot name="pac_expiry" concept="expiry-date" type="date" noun="PAC expiry date" of="PAC code">
      <clause>your PAC code expires on X</clause>
    </slot>
    <slot name="port_date" concept="date" type="date" noun="port date">
      <modifier>on X</modifier>
      <predicate>take place on X</predicate>
    </slot>
    <slot name="status" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="rejection_reason" concept="reason" type="reason" noun="rejection reason">
      <predicate>was rejected because of X</predicate>
    </slot>
    <slot name="downtime_minutes" concept="time-span" type="duration" noun="downtime" unit="minutes">
      <clause>you will be without service for X minutes</clause>
    </slot>
    <slot name="final_bill" concept="amount-due" type="money" noun="final bill">
      <clause>your final bill comes to X</clause>
      <clause>you owe X</clause>
    </slot>
    <slot name="in_contract" concept="user-is" type="boolean" noun="in contract">
      <clause>you are still in contract</clause>
    </slot>
    <slot name="esim" concept="wants" type="boolean" noun="an eSIM">
      <modifier>with an eSIM</modifier>
      <question>Would you like an eSIM?</question>
    </slot>
    <slot name="handset_unlocked" concept="is" type="boolean" noun="unlocked" of="handset">
      <clause>your handset is unlocked</clause>
    </slot>
  </domain>
  <domain name="television_package_subscriptions" thing="package">
    <intent name="browse_television_packages">
      <goal>find a TV package</goal>
    </intent>
    <intent name="subscribe_to_package" transactional="true">
      <goal>subscribe to a package</goal>
      <success>your subscription is set up</success>
    </intent>
    <intent name="review_subscription" reports="true">
      <goal>review your subscription</goal>
    </intent>
    <slot name="name_of_the_package" concept="name" type="name" noun="name of the package" mention="X" identifies="true">
      <modifier>called X</modifier>
    </slot>
    <slot name="main_programming_genre" concept="kind" type="category" noun="programming genre">
      <adjective>X</adjective>
      <question>What do you like to watch?</question>
    </slot>
    <slot name="total_number_of_channels" concept="parts" type="count" noun="number of channels" unit="channels">
      <predicate>have X channels</predicate>
      <modifier>with X channels</modifier>
    </slot>
    <slot name="featured_channels" concept="features" type="text" noun="featured channels">
      <predicate>include X</predicate>
      <modifier>with X</modifier>
    </slot>
    <slot name="standard_monthly_charge" concept="price" type="money" noun="standard monthly charge" per="per month" less="cheap" more="expensive">
      <predicate>cost X a month</predicate>
      <modifier>for X a month</modifier>
    </slot>
    <slot name="introductory_discount" concept="discount" type="measure" noun="introductory discount">
      <predicate>come with X off for new customers</predicate>
    </slot>
    <slot name="one_off_installation_fee" concept="fee" type="money" noun="installation fee">
      <clause>installation costs X</clause>
      <modifier>with a X installation fee</modifier>
    </slot>
    <slot name="date_of_installation" concept="event-date" type="date" noun="date of installation" of="installation">
      <clause>installation is on X</clause>
      <modifier>with installation on X</modifier>
    </slot>
    <slot name="service_address" concept="own-address" type="place" noun="service address">
      <modifier>at X</modifier>
      <question>What address is it for?</question>
    </slot>
    <slot name="maximum_simultaneous_screens" concept="maximum-count" type="count" noun="maximum number of simultaneous screens" unit="screens">
      <predicate>stream on up to X screens at once</predicate>
    </slot>
    <slot name="notice_period_in_days" concept="time-span" type="duration" noun="notice period" unit="days">
      <predicate>need X days' notice to cancel</predicate>
    </slot>
    <slot name="is_available_in_ultra_hd" concept="is" type="boolean" noun="available in Ultra HD">
      <predicate>be available in Ultra HD</predicate>
      <modifier>in Ultra HD</modifier>
    </slot>
    <slot name="requires_satellite_dish" concept="requires" type="boolean" noun="a satellite dish">
      <predicate>need a satellite dish</predicate>
    </slot>
    <slot name="customer_wants_recording_box" concept="wants" type="boolean" noun="a recording box">
      <modifier>with a recording box</modifier>
    </slot>
  </domain>
</grammar>

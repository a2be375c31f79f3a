<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="flat_lettings" thing="flat">
    <intent name="search_flats">
      <goal>find a flat</goal>
    </intent>
    <intent name="book_viewing" transactional="true">
      <goal>book a viewing</goal>
      <success>your viewing is booked</success>
    </intent>
    <slot name="street_address" concept="address" type="place" noun="address" mention="the flat at X" identifies="true">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="neighbourhood" concept="city" type="place" noun="neighbourhood">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
      <question>Which area would you like to live in?</question>
    </slot>
    <slot name="monthly_rent" concept="price" type="money" noun="monthly rent" per="a month" less="cheap" more="expensive">
      <predicate>cost X a month</predicate>
      <modifier>for X a month</modifier>
    </slot>
    <slot name="max_rent" concept="budget" type="money" noun="maximum rent" per="a month">
      <modifier>for up to X a month</modifier>
      <question>What's the most you'd pay a month?</question>
    </slot>
    <slot name="deposit" concept="fee" type="money" noun="deposit">
      <predicate>require a deposit of X</predicate>
      <modifier>with a deposit of X</modifier>
    </slot>
    <slot name="bedrooms" concept="parts" type="count" noun="number of bedrooms" unit="bedrooms">
      <adjective>X-bedroom</adjective>
      <predicate>have X bedrooms</predicate>
    </slot>
    <slot name="floor_area" concept="dimensions" type="measure" noun="floor area" unit="square metres" less="small" more="big">
      <predicate>measure X square metres</predicate>
    </slot>
    <slot name="available_from" concept="available-date" type="date" noun="move-in date">
      <predicate>be available from X</predicate>
    </slot>
    <slot name="minimum_tenancy" concept="time-span" type="duration" noun="minimum tenancy" unit="months">
      <predicate>have a minimum tenancy of X months</predicate>
    </slot>
    <slot name="viewing_date" concept="event-date" type="date" noun="viewing date" of="viewing">
      <modifier>on X</modifier>
      <clause>the viewing is on X</clause>
      <question>What day would you like to see it?</question>
    </slot>
    <slot name="letting_agent" concept="handler" type="name" noun="letting agent">
      <predicate>be managed by X</predicate>
      <clause>X is the letting agent</clause>
    </slot>
    <slot name="furnished" concept="is" type="boolean" noun="furnished">
      <predicate>be furnished</predicate>
    </slot>
    <slot name="bills_included" concept="includes" type="boolean" noun="bills" of="rent">
      <clause>the rent includes bills</clause>
      <modifier>with bills included</modifier>
    </slot>
    <slot name="guarantor_required" concept="requires" type="boolean" noun="a guarantor">
      <predicate>require a guarantor</predicate>
    </slot>
  </domain>
  <domain name="tenant_repairs" thing="repair" mention="your repair">
    <intent name="tell_problem" transactional="true">
      <goal>report a repair</goal>
      <success>your repair has been logged</success>
    </intent>
    <intent name="hows_it_going" reports="true">
      <goal>check on a repair</goal>
    </intent>
    <intent name="change_visit" transactional="true">
      <goal>move the visit</goal>
      <success>the visit has been moved</success>
    </intent>
    <slot name="job_nr" concept="identifier" type="code" noun="job number" mention="repair X" identifies="true">
      <modifier>with job number X</modifier>
    </slot>
    <slot name="whats_broken" concept="problem" type="text" noun="trouble">
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
      <question>What's the trouble?</question>
    </slot>
    <slot name="which_room" concept="place" type="place" noun="room">
      <modifier>in the X</modifier>
      <clause>the problem is in the X</clause>
      <question>Which room is it in?</question>
    </slot>
    <slot name="how_urgent" concept="degree" type="category" noun="urgency">
      <modifier>with X urgency</modifier>
      <predicate>have X urgency</predicate>
      <question>How urgent is it?</question>
    </slot>
    <slot name="fixer" concept="attendant" type="name" noun="handyman">
      <clause>X will do the repair</clause>
      <modifier>with X</modifier>
    </slot>
    <slot name="visit_day" concept="date" type="date" noun="visit day">
      <modifier>on X</modifier>
      <predicate>be booked for X</predicate>
    </slot>
    <slot name="other_day" concept="new-date" type="date" noun="new day">
      <modifier>to X</modifier>
      <question>Which day would suit you better?</question>
    </slot>
    <slot name="between_hours" concept="time-window" type="text" noun="time slot">
      <modifier>in the X slot</modifier>
      <predicate>be in the X slot</predicate>
    </slot>
    <slot name="told_us_on" concept="submitted-date" type="date" noun="report date">
      <predicate>was reported on X</predicate>
    </slot>
    <slot name="situation" concept="status" type="status" noun="situation">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="how_come" concept="reason" type="reason" noun="reason">
      <clause>that's because X</clause>
    </slot>
    <slot name="you_pay" concept="amount-due" type="money" noun="tenant charge">
      <clause>you owe X</clause>
      <predicate>will cost you X</predicate>
    </slot>
    <slot name="can_use_key" concept="fact" type="boolean" noun="we may use the spare key">
      <clause>we may use the spare key</clause>
      <question>May we use the spare key?</question>
    </slot>
    <slot name="owner_said_ok" concept="has-been" type="boolean" noun="approved by the landlord">
      <predicate>has been approved by the landlord</predicate>
    </slot>
  </domain>
  <domain name="house_removals" thing="move" mention="your move">
    <intent name="quote_move">
      <goal>get a quote for a move</goal>
    </intent>
    <intent name="book_move" transactional="true">
      <goal>book your move</goal>
      <success>your move is booked</success>
    </intent>
    <slot name="removal_firm" concept="supplier" type="name" noun="removal firm">
      <modifier>with X</modifier>
      <predicate>be with X</predicate>
    </slot>
    <slot name="old_address" concept="origin" type="place" noun="old address">
      <modifier>from X</modifier>
      <action>move from X</action>
      <question>Where are you moving from?</question>
    </slot>
    <slot name="new_address" concept="destination" type="place" noun="new address">
      <modifier>to X</modifier>
      <action>move to X</action>
      <question>Where are you moving to?</question>
    </slot>
    <slot name="moving_date" concept="date" type="date" noun="moving date">
      <modifier>on X</modifier>
      <action>move on X</action>
    </slot>
    <slot name="crew_arrival_time" concept="arrival-time" type="time" noun="crew arrival time" of="crew">
      <clause>the crew arrives at X</clause>
    </slot>
    <slot name="crew_size" concept="included-count" type="count" noun="crew size" unit="movers">
      <modifier>with X movers</modifier>
      <predicate>include X movers</predicate>
    </slot>
    <slot name="volume_cubic_metres" concept="measure" type="measure" noun="volume" unit="cubic metres" of="load">
      <clause>your load comes to X cubic metres</clause>
    </slot>
    <slot name="estimated_cost" concept="estimate" type="money" noun="estimated cost" less="cheap" more="expensive">
      <predicate>cost about X</predicate>
      <modifier>for about X</modifier>
    </slot>
    <slot name="estimated_hours" concept="time-taken" type="duration" noun="estimated time" unit="hours" less="quick">
      <predicate>take about X hours</predicate>
    </slot>
    <slot name="insured_up_to" concept="coverage" type="money" noun="insurance limit">
      <predicate>be insured for up to X</predicate>
    </slot>
    <slot name="booking_reference" concept="reference" type="code" noun="booking reference">
      <clause>your booking reference is X</clause>
    </slot>
    <slot name="packing_included" concept="includes" type="boolean" noun="packing">
      <predicate>include packing</predicate>
      <modifier>with packing</modifier>
    </slot>
    <slot name="has_piano" concept="user-has" type="boolean" noun="a piano">
      <clause>you have a piano</clause>
    </slot>
    <slot name="building_has_lift" concept="has" type="boolean" noun="a lift" of="building">
      <clause>the building has a lift</clause>
    </slot>
  </domain>
  <domain name="selfstore_units" thing="unit">
    <intent name="FINDUNIT">
      <goal>find a storage unit</goal>
    </intent>
    <intent name="rentunit" transactional="true">
      <goal>rent a unit</goal>
      <success>the unit is yours</success>
    </intent>
    <intent name="MyUnit" reports="true">
      <goal>check your unit</goal>
    </intent>
    <slot name="unitno" concept="identifier" type="code" noun="unit number" mention="unit X" identifies="true">
      <modifier>numbered X</modifier>
    </slot>
    <slot name="SiteName" concept="venue" type="place" noun="site">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="SIZESQFT" concept="dimensions" type="measure" noun="size" unit="square feet" less="small" more="big">
      <predicate>measure X square feet</predicate>
      <modifier>of X square feet</modifier>
    </slot>
    <slot name="weeklyrate" concept="price" type="money" noun="weekly rate" per="a week" less="cheap" more="expensive">
      <predicate>cost X a week</predicate>
      <modifier>for X a week</modifier>
    </slot>
    <slot name="introdiscount" concept="discount" type="measure" noun="introductory discount">
      <predicate>come with an introductory discount of X</predicate>
    </slot>
    <slot name="FloorLevel" concept="floor" type="code" noun="floor">
      <predicate>be on floor X</predicate>
      <modifier>on floor X</modifier>
    </slot>
    <slot name="moveindate" concept="start-date" type="date" noun="move-in date" of="rental">
      <modifier>from X</modifier>
      <action>move in on X</action>
    </slot>
    <slot name="PAIDUNTIL" concept="other-date" type="date" noun="paid-until date">
      <predicate>be paid up until X</predicate>
    </slot>
    <slot name="noticedays" concept="time-span" type="duration" noun="notice period" unit="days">
      <action>must give X days of notice</action>
      <predicate>have a notice period of X days</predicate>
    </slot>
    <slot name="accesshours" concept="opening-hours" type="text" noun="access hours">
      <predicate>be accessible X</predicate>
    </slot>
    <slot name="ArrearsAmt" concept="amount-due" type="money" noun="arrears">
      <clause>you owe X</clause>
      <clause when="zero">you owe nothing</clause>
    </slot>
    <slot name="ISCLIMATECONTROLLED" concept="is" type="boolean" noun="climate controlled">
      <predicate>be climate controlled</predicate>
    </slot>
    <slot name="driveup" concept="has" type="boolean" noun="drive-up access">
      <predicate>have drive-up access</predicate>
    </slot>
    <slot name="PadlockIncl" concept="includes" type="boolean" noun="a padlock">
      <predicate>come with a padlock</predicate>
    </slot>
  </domain>
  <domain name="domestic_cleaners" thing="cleaner">
    <intent name="listCleaners">
      <goal>find a cleaner</goal>
    </intent>
    <intent name="scheduleClean" transactional="true">
      <goal>book a clean</goal>
      <success>your clean is booked</success>
    </intent>
    <slot name="cleanerName" concept="provider-name" type="name" noun="cleaner's name" mention="X" identifies="true">
      <modifier>with X</modifier>
    </slot>
    <slot name="serviceArea" concept="city" type="place" noun="service area">
      <modifier>in X</modifier>
      <predicate>work in X</predicate>
    </slot>
    <slot name="cleanType" concept="option" type="category" noun="type of clean">
      <modifier>for a X clean</modifier>
      <predicate>offer X cleans</predicate>
      <question>What kind of clean do you need?</question>
    </slot>
    <slot name="hourlyRate" concept="price" type="money" noun="hourly rate" unit="euros" per="an hour" less="cheap" more="expensive">
      <predicate>charge X euros an hour</predicate>
      <modifier>at X euros an hour</modifier>
    </slot>
    <slot name="averageRating" concept="rating" type="rating" noun="average rating">
      <predicate>be rated X</predicate>
    </slot>
    <slot name="completedJobs" concept="parts" type="count" noun="number of completed jobs" unit="completed jobs">
      <predicate>has completed X jobs</predicate>
    </slot>
    <slot name="spokenLanguage" concept="none" type="category" noun="language">
      <predicate>speak X</predicate>
    </slot>
    <slot name="visitDate" concept="date" type="date" noun="visit date" of="visit">
      <modifier>on X</modifier>
      <predicate>come on X</predicate>
    </slot>
    <slot name="startTime" concept="start-time" type="time" noun="start time">
      <modifier>at X</modifier>
      <predicate>start at X</predicate>
    </slot>
    <slot name="durationHours" concept="term" type="duration" noun="duration" unit="hours" of="visit">
      <modifier>for X hours</modifier>
      <question>How many hours do you need?</question>
    </slot>
    <slot name="recurrence" concept="frequency" type="text" noun="frequency" of="visit">
      <predicate>come X</predicate>
      <question>How often would you like a clean?</question>
    </slot>
    <slot name="entryInstructions" concept="message" type="text" noun="entry instructions">
      <modifier>with the entry instructions X</modifier>
    </slot>
    <slot name="bringsSupplies" concept="does" type="boolean" noun="bring supplies">
      <predicate>bring supplies</predicate>
    </slot>
    <slot name="backgroundChecked" concept="has-been" type="boolean" noun="background checked">
      <predicate>has passed a background check</predicate>
    </slot>
    <slot name="addIroning" concept="wants" type="boolean" noun="ironing">
      <modifier>with ironing</modifier>
      <clause>you want ironing</clause>
    </slot>
  </domain>
</grammar>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="island_ferries" thing="sailing">
    <intent name="find_sailings">
      <goal>find a sailing</goal>
    </intent>
    <intent name="book_sailing" transactional="true">
      <goal>book a sailing</goal>
      <success>your sailing is booked</success>
    </intent>
    <intent name="sailing_status" reports="true">
      <goal>check a sailing</goal>
    </intent>
    <slot name="vessel_name" concept="name" type="name" noun="vessel name" mention="the X" identifies="true">
      <modifier>on the X</modifier>
    </slot>
    <slot name="from_port" concept="origin" type="place" noun="departure port">
      <modifier>from X</modifier>
      <predicate>leave from X</predicate>
      <question>Where are you sailing from?</question>
    </slot>
    <slot name="to_port" concept="destination" type="place" noun="arrival port">
      <modifier>to X</modifier>
      <predicate>go to X</predicate>
      <question>Where are you sailing to?</question>
    </slot>
    <slot name="travel_date" concept="departure-date" type="date" noun="travel date">
      <modifier>on X</modifier>
      <action>travel on X</action>
    </slot>
    <slot name="departure_time" concept="departure-time" type="time" noun="departure time" less="early" more="late">
      <modifier>at X</modifier>
      <predicate>leave at X</predicate>
    </slot>
    <slot name="check_in_closes" concept="closing-time" type="time" noun="check-in closing time" of="check-in">
      <clause>check-in closes at X</clause>
    </slot>
    <slot name="crossing_minutes" concept="time-taken" type="duration" noun="crossing time" unit="minutes" less="quick" more="slow">
      <predicate>take X minutes</predicate>
    </slot>
    <slot name="passengers" concept="party-size" type="count" noun="number of passengers" unit="passengers">
      <modifier>for X passengers</modifier>
      <question>How many of you are travelling?</question>
    </slot>
    <slot name="vehicle_type" concept="choice" type="category" noun="vehicle type">
      <modifier>with a X</modifier>
      <action>bring a X</action>
    </slot>
    <slot name="total_fare" concept="total" type="money" noun="total fare" less="cheap" more="expensive">
      <predicate>come to X</predicate>
      <modifier>for X in total</modifier>
    </slot>
    <slot name="service_status" concept="status" type="status" noun="service status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="disruption_reason" concept="reason" type="reason" noun="disruption reason">
      <question>Why is it disrupted?</question>
    </slot>
    <slot name="takes_bikes" concept="allows" type="boolean" noun="bikes">
      <predicate>take bikes</predicate>
    </slot>
    <slot name="has_cafe" concept="has" type="boolean" noun="a cafe">
      <predicate>have a cafe on board</predicate>
    </slot>
    <slot name="island_resident" concept="user-is" type="boolean" noun="an island resident">
      <action>live on the island</action>
    </slot>
  </domain>
  <domain name="NightTrain" thing="train">
    <intent name="SearchTrains">
      <goal>find a sleeper train</goal>
    </intent>
    <intent name="ReserveBerth" transactional="true">
      <goal>reserve a berth</goal>
      <success>your berth is reserved</success>
    </intent>
    <intent name="ViewTicket" reports="true">
      <goal>check your ticket</goal>
    </intent>
    <slot name="TrainName" concept="name" type="name" noun="train name" mention="the X" identifies="true">
      <modifier>on the X</modifier>
    </slot>
    <slot name="fromcity" concept="origin" type="place" noun="origin city">
      <modifier>from X</modifier>
      <predicate>leave from X</predicate>
    </slot>
    <slot name="tocity" concept="destination" type="place" noun="destination city">
      <modifier>to X</modifier>
      <predicate>go to X</predicate>
    </slot>
    <slot name="depdate" concept="departure-date" type="date" noun="departure date">
      <modifier>on X</modifier>
      <question>Which night would you like to travel?</question>
    </slot>
    <slot name="DEPTIME" concept="departure-time" type="time" noun="departure time">
      <predicate>leave at X</predicate>
      <modifier>at X</modifier>
    </slot>
    <slot name="ARRTIME" concept="arrival-time" type="time" noun="arrival time" less="early" more="late">
      <predicate>arrive at X</predicate>
    </slot>
    <slot name="berthtype" concept="option" type="category" noun="berth type">
      <modifier>in a X</modifier>
      <question>What kind of berth would you like?</question>
    </slot>
    <slot name="coachno" concept="position" type="code" noun="coach number">
      <modifier>in coach X</modifier>
      <clause>you are in coach X</clause>
    </slot>
    <slot name="platformno" concept="gate" type="code" noun="platform number">
      <predicate>leave from platform X</predicate>
    </slot>
    <slot name="berthsleft" concept="available-count" type="count" noun="number of berths left" unit="berths">
      <predicate>have X berths left</predicate>
    </slot>
    <slot name="priceeur" concept="price" type="money" noun="price" unit="euros" per="per person" less="cheap" more="expensive">
      <predicate>cost X euros per person</predicate>
    </slot>
    <slot name="PNR" concept="reference" type="code" noun="booking reference">
      <clause>your booking reference is X</clause>
    </slot>
    <slot name="breakfastincl" concept="includes" type="boolean" noun="breakfast">
      <predicate>include breakfast</predicate>
    </slot>
    <slot name="HASSHOWER" concept="has" type="boolean" noun="a shower">
      <predicate>have a shower</predicate>
    </slot>
    <slot name="womenonly" concept="wants" type="boolean" noun="a women-only compartment">
      <modifier>in a women-only compartment</modifier>
    </slot>
  </domain>
  <domain name="guidedToursApi" thing="tour">
    <intent name="searchTours">
      <goal>find a tour</goal>
    </intent>
    <intent name="createBooking" transactional="true">
      <goal>book a tour</goal>
      <success>your tour is booked</success>
    </intent>
    <intent name="getTour" reports="true">
      <goal>look up a tour</goal>
    </intent>
    <slot name="tourName" concept="name" type="name" noun="tour name" mention="X" identifies="true">
      <modifier>for X</modifier>
      <question>Which tour?</question>
    </slot>
    <slot name="city" concept="city" type="place" noun="city">
      <modifier>in X</modifier>
      <question>Which city are you visiting?</question>
    </slot>
    <slot name="theme" concept="kind" type="category" noun="theme">
      <adjective>X</adjective>
      <question>What kind of tour would you like?</question>
    </slot>
    <slot name="guideName" concept="leader" type="name" noun="guide name">
      <predicate>be led by X</predicate>
      <modifier>with X</modifier>
    </slot>
    <slot name="language" concept="language" type="category" noun="language">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
    </slot>
    <slot name="meetingPoint" concept="meeting-place" type="place" noun="meeting point">
      <predicate>meet at X</predicate>
      <predicate>start from X</predicate>
    </slot>
    <slot name="tourDate" concept="date" type="date" noun="tour date">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
    </slot>
    <slot name="durationHours" concept="duration" type="duration" noun="duration" unit="hours" less="short" more="long">
      <predicate>last X hours</predicate>
      <adjective>X-hour</adjective>
    </slot>
    <slot name="adultCount" concept="party-size" type="count" noun="number of adults" unit="adults">
      <modifier>for X adults</modifier>
    </slot>
    <slot name="childCount" concept="party-size" type="count" noun="number of children" unit="children">
      <modifier>for X children</modifier>
    </slot>
    <slot name="maxGroupSize" concept="capacity" type="count" noun="maximum group size" unit="people">
      <predicate>take up to X people</predicate>
    </slot>
    <slot name="pricePerAdult" concept="price" type="money" noun="price per adult" head="price" per="per adult" less="cheap" more="expensive">
      <predicate>cost X per adult</predicate>
    </slot>
    <slot name="averageRating" concept="rating" type="rating" noun="average rating">
      <predicate>be rated X</predicate>
    </slot>
    <slot name="freeCancellation" concept="offers" type="boolean" noun="free cancellation">
      <predicate>can be cancelled for free</predicate>
    </slot>
    <slot name="skipTheLine" concept="includes" type="boolean" noun="skip-the-line entry">
      <predicate>include skip-the-line entry</predicate>
    </slot>
  </domain>
  <domain name="camp_finder" thing="campsite">
    <intent name="look_camping">
      <goal>find a campsite</goal>
    </intent>
    <intent name="take_pitch" transactional="true">
      <goal>book a pitch</goal>
      <success>your pitch is booked</success>
    </intent>
    <intent name="camping_info" reports="true">
      <goal>look up a campsite</goal>
    </intent>
    <slot name="camping_name" concept="venue-name" type="name" noun="campsite name" mention="X" identifies="true">
      <modifier>at X</modifier>
      <question>Which campsite?</question>
    </slot>
    <slot name="zone" concept="city" type="place" noun="area">
      <modifier>in X</modifier>
      <question>Where would you like to camp?</question>
    </slot>
    <slot name="close_to" concept="near" type="place" noun="nearby attraction">
      <modifier>near X</modifier>
      <predicate>be near X</predicate>
    </slot>
    <slot name="sleep_in" concept="purpose" type="category" noun="kind of unit">
      <modifier>for a X</modifier>
      <question>What will you be camping in?</question>
    </slot>
    <slot name="coming_day" concept="check-in-date" type="date" noun="arrival day">
      <modifier>from X</modifier>
      <action>arrive on X</action>
    </slot>
    <slot name="how_many_sleeps" concept="term" type="duration" noun="number of nights" unit="nights">
      <modifier>for X nights</modifier>
      <action>stay for X nights</action>
    </slot>
    <slot name="night_money" concept="price" type="money" noun="cost per night" head="cost" per="per night" less="cheap" more="expensive">
      <predicate>cost X a night</predicate>
    </slot>
    <slot name="spot_nr" concept="position" type="code" noun="spot number">
      <clause>you are on pitch X</clause>
      <modifier>on pitch X</modifier>
    </slot>
    <slot name="spot_big" concept="dimensions" type="measure" noun="spot size" unit="square metres" of="pitch">
      <clause>the pitch measures X square metres</clause>
    </slot>
    <slot name="silence_from" concept="start-time" type="time" noun="start of quiet time" of="quiet time">
      <clause>quiet hours start at X</clause>
    </slot>
    <slot name="stuff_there" concept="features" type="text" noun="facilities">
      <predicate>have X</predicate>
      <modifier>with X</modifier>
    </slot>
    <slot name="barrier_pin" concept="secret" type="code" noun="barrier PIN">
      <clause>the barrier PIN is X</clause>
    </slot>
    <slot name="fire_ok" concept="allows" type="boolean" noun="campfires">
      <predicate>allow campfires</predicate>
    </slot>
    <slot name="has_plug" concept="has" type="boolean" noun="electricity">
      <predicate>have electric hook-ups</predicate>
    </slot>
    <slot name="winter_open" concept="is" type="boolean" noun="open in winter">
      <predicate>be open in winter</predicate>
    </slot>
  </domain>
  <domain name="airport_parking" thing="car park">
    <intent name="search_parking">
      <goal>find airport parking</goal>
    </intent>
    <intent name="reserve_space" transactional="true">
      <goal>reserve a space</goal>
      <success>your space is reserved</success>
    </intent>
    <intent name="extend_stay" transactional="true">
      <goal>extend your parking</goal>
      <success>your parking has been extended</success>
    </intent>
    <slot name="car_park_name" concept="venue-name" type="name" noun="car park name" mention="X" identifies="true">
      <modifier>at X</modifier>
    </slot>
    <slot name="airport" concept="near" type="place" noun="airport">
      <modifier>at X</modifier>
      <question>Which airport are you flying from?</question>
    </slot>
    <slot name="parking_type" concept="kind" type="category" noun="parking type">
      <adjective>X</adjective>
    </slot>
    <slot name="entry_date" concept="drop-off-date" type="date" noun="entry date">
      <modifier>from X</modifier>
      <action>drop the car off on X</action>
    </slot>
    <slot name="exit_date" concept="pickup-date" type="date" noun="exit date">
      <modifier>until X</modifier>
      <action>collect the car on X</action>
    </slot>
    <slot name="new_exit_date" concept="new-date" type="date" noun="new exit date">
      <modifier>to X</modifier>
      <question>When will you collect the car now?</question>
    </slot>
    <slot name="license_plate" concept="related-id" type="code" noun="license plate">
      <modifier>for X</modifier>
      <clause>your license plate is X</clause>
    </slot>
    <slot name="daily_rate" concept="price" type="money" noun="daily rate" per="per day" less="cheap" more="expensive">
      <predicate>cost X a day</predicate>
    </slot>
    <slot name="extra_charge" concept="fee" type="money" noun="extra charge">
      <action>pay an extra X</action>
      <modifier>for an extra X</modifier>
    </slot>
    <slot name="transfer_minutes" concept="time-taken" type="duration" noun="transfer time" unit="minutes" of="transfer">
      <predicate>be X minutes from the terminal</predicate>
    </slot>
    <slot name="shuttle_frequency" concept="frequency" type="text" noun="shuttle frequency" of="shuttle">
      <clause>the shuttle runs X</clause>
    </slot>
    <slot name="max_height_m" concept="measure" type="measure" noun="maximum height" unit="metres">
      <predicate>take vehicles up to X metres high</predicate>
    </slot>
    <slot name="promo_code" concept="promo-code" type="code" noun="promo code">
      <modifier>with code X</modifier>
    </slot>
    <slot name="covered" concept="is" type="boolean" noun="covered">
      <predicate>be under cover</predicate>
    </slot>
    <slot name="keep_keys" concept="fact" type="boolean" noun="you keep your keys">
      <action>keep your keys</action>
    </slot>
    <slot name="ev_charging" concept="offers" type="boolean" noun="EV charging">
      <predicate>offer EV charging</predicate>
    </slot>
  </domain>
</grammar>

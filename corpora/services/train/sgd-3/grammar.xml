<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="cash_keeper" thing="account">
    <intent name="SeeWhatIHave" reports="true">
      <goal>check your balance</goal>
    </intent>
    <intent name="PassCashOn" transactional="true">
      <goal>send money</goal>
    </intent>
    <slot name="my_account_sort" concept="kind" type="category" noun="account sort"/>
    <slot name="other_side_account" concept="target" type="name" noun="receiving account"/>
    <slot name="cash_on_hand" concept="balance" type="money" noun="cash on hand"/>
    <slot name="dollars_moved" concept="amount" type="money" noun="amount"/>
    <slot name="who_gets_it" concept="recipient" type="name" noun="recipient"/>
  </domain>
  <domain name="ride_the_road" thing="bus">
    <intent name="SeeWhatRuns">
      <goal>find a bus</goal>
    </intent>
    <intent name="GetOnBoard" transactional="true">
      <goal>buy bus tickets</goal>
    </intent>
    <slot name="setting_off_place" concept="origin" type="place" noun="starting place"/>
    <slot name="headed_for" concept="destination" type="place" noun="destination"/>
    <slot name="hop_on_point" concept="origin-stop" type="place" noun="boarding point"/>
    <slot name="hop_off_point" concept="destination-stop" type="place" noun="arrival point"/>
    <slot name="when_to_go" concept="departure-date" type="date" noun="day of travel"/>
    <slot name="wheels_roll" concept="departure-time" type="time" noun="departure time"/>
    <slot name="money_for_ride" concept="price" type="money" noun="cost" per="per ticket"/>
    <slot name="how_many_going" concept="party-size" type="count" noun="number of people" unit="people"/>
    <slot name="vehicle_swaps" concept="parts" type="count" noun="number of swaps" unit="swaps"/>
  </domain>
  <domain name="town_to_town" thing="bus">
    <intent name="PlanTheRide">
      <goal>find a bus</goal>
    </intent>
    <intent name="PayForPassage" transactional="true">
      <goal>order bus tickets</goal>
    </intent>
    <slot name="point_a" concept="origin" type="place" noun="starting point"/>
    <slot name="point_b" concept="destination" type="place" noun="destination"/>
    <slot name="first_stop" concept="origin-stop" type="place" noun="first stop"/>
    <slot name="last_stop" concept="destination-stop" type="place" noun="last stop"/>
    <slot name="heading_out_on" concept="departure-date" type="date" noun="day of travel"/>
    <slot name="damage_each" concept="price" type="money" noun="cost" per="per person"/>
    <slot name="clock_at_start" concept="departure-time" type="time" noun="start time"/>
    <slot name="size_of_crew" concept="party-size" type="count" noun="group size" unit="people"/>
    <slot name="deal_level" concept="option" type="category" noun="deal level"/>
  </domain>
  <domain name="day_planner" thing="event">
    <intent name="WhatsOn">
      <goal>list your events</goal>
    </intent>
    <intent name="WhenAmIFree">
      <goal>find a free time</goal>
    </intent>
    <intent name="PencilIn" transactional="true">
      <goal>add an event</goal>
    </intent>
    <slot name="day_in_question" concept="date" type="date" noun="day"/>
    <slot name="kickoff" concept="start-time" type="time" noun="kickoff time"/>
    <slot name="where_to_be" concept="venue" type="place" noun="location"/>
    <slot name="what_it_is" concept="name" type="name" noun="name" identifies="true"/>
    <slot name="free_from" concept="start-time" type="time" noun="start of the free time" of="free slot"/>
    <slot name="free_until" concept="end-time" type="time" noun="end of the free time" of="free slot"/>
  </domain>
  <domain name="night_out" thing="event">
    <intent name="ThingsToDo">
      <goal>find an event</goal>
    </intent>
    <intent name="GetIn" transactional="true">
      <goal>buy tickets</goal>
    </intent>
    <slot name="sort_of_outing" concept="kind" type="category" noun="sort of outing"/>
    <slot name="finer_sort" concept="kind" type="category" noun="style"/>
    <slot name="on_the_bill" concept="name" type="name" noun="name" identifies="true"/>
    <slot name="happening_on" concept="date" type="date" noun="date"/>
    <slot name="gets_going_at" concept="start-time" type="time" noun="start time"/>
    <slot name="folks_attending" concept="party-size" type="count" noun="number of people" unit="people"/>
    <slot name="general_area" concept="city" type="place" noun="area"/>
    <slot name="held_at" concept="venue" type="place" noun="venue"/>
    <slot name="directions_to" concept="address" type="place" noun="address"/>
  </domain>
  <domain name="fan_pass" thing="event">
    <intent name="WhatsHappening">
      <goal>find an event</goal>
    </intent>
    <intent name="WhenIsItOn">
      <goal>find event dates</goal>
    </intent>
    <intent name="GrabSeats" transactional="true">
      <goal>order tickets</goal>
    </intent>
    <slot name="type_of_fun" concept="kind" type="category" noun="type of entertainment"/>
    <slot name="niche" concept="kind" type="category" noun="niche"/>
    <slot name="main_draw" concept="name" type="name" noun="main draw" identifies="true"/>
    <slot name="save_the_day" concept="date" type="date" noun="date"/>
    <slot name="be_seated_by" concept="start-time" type="time" noun="start time"/>
    <slot name="spots_wanted" concept="quantity" type="count" noun="number of spots" unit="spots"/>
    <slot name="which_town" concept="city" type="place" noun="town"/>
    <slot name="exact_spot" concept="venue" type="place" noun="venue"/>
    <slot name="how_to_find" concept="address" type="place" noun="address"/>
  </domain>
  <domain name="up_and_away" thing="flight">
    <intent name="OnlyGoing">
      <goal>find a one-way flight</goal>
    </intent>
    <intent name="GoingAndComing">
      <goal>find a round-trip flight</goal>
    </intent>
    <intent name="CommitToGo" transactional="true">
      <goal>book a one-way flight</goal>
    </intent>
    <intent name="CommitToBoth" transactional="true">
      <goal>book a round trip</goal>
    </intent>
    <slot name="bodies_in_seats" concept="party-size" type="count" noun="number of people" unit="people"/>
    <slot name="comfort_level" concept="travel-class" type="category" noun="comfort level"/>
    <slot name="leaving_behind" concept="origin" type="place" noun="departure town"/>
    <slot name="bound_for" concept="destination" type="place" noun="destination"/>
    <slot name="runway_out" concept="origin-stop" type="place" noun="departure airport"/>
    <slot name="runway_in" concept="destination-stop" type="place" noun="arrival airport"/>
    <slot name="off_on" concept="departure-date" type="date" noun="departure day"/>
    <slot name="back_on" concept="return-date" type="date" noun="return day"/>
    <slot name="pauses_en_route" concept="parts" type="count" noun="number of stops" unit="stops"/>
    <slot name="way_there_start" concept="departure-time" type="time" noun="takeoff time"/>
    <slot name="way_there_end" concept="arrival-time" type="time" noun="landing time"/>
    <slot name="way_back_end" concept="return-arrival-time" type="time" noun="return landing time"/>
    <slot name="way_back_start" concept="return-departure-time" type="time" noun="return takeoff time"/>
    <slot name="spend_per_head" concept="price" type="money" noun="cost" per="per person"/>
    <slot name="can_back_out" concept="can-be" type="boolean" noun="cancelled for a refund"/>
    <slot name="flying_with" concept="operator" type="name" noun="airline"/>
  </domain>
  <domain name="sky_bargains" thing="flight">
    <intent name="OutOnly">
      <goal>find a one-way flight</goal>
    </intent>
    <intent name="OutAndHome">
      <goal>find a round trip</goal>
    </intent>
    <slot name="who_all_is_coming" concept="party-size" type="count" noun="number of people" unit="people"/>
    <slot name="front_or_back" concept="travel-class" type="category" noun="section"/>
    <slot name="where_from" concept="origin" type="place" noun="starting place"/>
    <slot name="where_headed" concept="destination" type="place" noun="destination"/>
    <slot name="check_in_place" concept="origin-stop" type="place" noun="departure airport"/>
    <slot name="baggage_claim_place" concept="destination-stop" type="place" noun="arrival airport"/>
    <slot name="first_travel_day" concept="departure-date" type="date" noun="first travel day"/>
    <slot name="last_travel_day" concept="return-date" type="date" noun="last travel day"/>
    <slot name="landings_between" concept="parts" type="count" noun="number of landings" unit="landings"/>
    <slot name="away_liftoff" concept="departure-time" type="time" noun="liftoff time"/>
    <slot name="away_on_ground" concept="arrival-time" type="time" noun="arrival time"/>
    <slot name="home_on_ground" concept="return-arrival-time" type="time" noun="return arrival time"/>
    <slot name="home_liftoff" concept="return-departure-time" type="time" noun="return liftoff time"/>
    <slot name="what_it_runs" concept="price" type="money" noun="cost" per="per person"/>
    <slot name="flies_while_asleep" concept="does" type="boolean" noun="fly overnight"/>
    <slot name="company_in_charge" concept="operator" type="name" noun="company"/>
  </domain>
  <domain name="new_digs" thing="apartment">
    <intent name="SomewhereToLive">
      <goal>find an apartment</goal>
    </intent>
    <intent name="GoHaveALook" transactional="true">
      <goal>book a visit</goal>
    </intent>
    <slot name="where_to_live" concept="city" type="place" noun="area"/>
    <slot name="mail_goes_to" concept="address" type="place" noun="address"/>
    <slot name="known_as" concept="venue-name" type="name" noun="name" identifies="true"/>
    <slot name="digits_for_landlord" concept="phone" type="phone" noun="phone number"/>
    <slot name="move_in_ready" concept="is" type="boolean" noun="furnished"/>
    <slot name="bring_the_dog" concept="allows" type="boolean" noun="cats and dogs"/>
    <slot name="owed_to_landlord" concept="payment" type="money" noun="rent" per="per month"/>
    <slot name="dropping_by_on" concept="event-date" type="date" noun="day of the visit" of="visit"/>
    <slot name="places_to_sleep" concept="parts" type="count" noun="number of bedrooms" unit="bedrooms"/>
    <slot name="places_to_shower" concept="parts" type="count" noun="number of bathrooms" unit="bathrooms"/>
  </domain>
  <domain name="stay_app" thing="hotel">
    <intent name="SecureStay" transactional="true">
      <goal>book a room</goal>
    </intent>
    <intent name="PlaceToCrash">
      <goal>find a hotel</goal>
    </intent>
    <slot name="visiting" concept="city" type="place" noun="destination"/>
    <slot name="keys_needed" concept="quantity" type="count" noun="number of rooms" unit="rooms"/>
    <slot name="showing_up_on" concept="check-in-date" type="date" noun="check-in date"/>
    <slot name="total_days_lodging" concept="term" type="duration" noun="number of days" unit="days"/>
    <slot name="poshness" concept="stars" type="rating" noun="star rating"/>
    <slot name="staying_at" concept="venue-name" type="name" noun="name" identifies="true"/>
    <slot name="find_it_at" concept="address" type="place" noun="address"/>
    <slot name="call_them" concept="phone" type="phone" noun="phone number"/>
    <slot name="each_evening_bill" concept="price" type="money" noun="cost" per="per night"/>
    <slot name="can_get_online" concept="has" type="boolean" noun="internet access"/>
  </domain>
  <domain name="home_from_home" thing="house">
    <intent name="ClaimThePlace" transactional="true">
      <goal>reserve a house</goal>
    </intent>
    <intent name="ScoutPlaces">
      <goal>find a house</goal>
    </intent>
    <slot name="getting_away_to" concept="city" type="place" noun="area"/>
    <slot name="grown_ups_coming" concept="party-size" type="count" noun="number of people" unit="people"/>
    <slot name="keys_picked_up" concept="check-in-date" type="date" noun="check-in date"/>
    <slot name="keys_handed_back" concept="check-out-date" type="date" noun="check-out date"/>
    <slot name="what_others_thought" concept="rating" type="rating" noun="rating"/>
    <slot name="front_door_at" concept="address" type="place" noun="address"/>
    <slot name="ring_for_info" concept="phone" type="phone" noun="phone number"/>
    <slot name="bill_per_sleep" concept="price" type="money" noun="cost" per="per night"/>
    <slot name="clean_clothes" concept="has" type="boolean" noun="laundry facilities"/>
  </domain>
  <domain name="pillow_finder" thing="hotel">
    <intent name="NailDownRoom" transactional="true">
      <goal>book a hotel</goal>
    </intent>
    <intent name="SeeStayOptions">
      <goal>find a hotel</goal>
    </intent>
    <slot name="around_where" concept="city" type="place" noun="area"/>
    <slot name="how_many_doors" concept="quantity" type="count" noun="number of rooms" unit="rooms"/>
    <slot name="unpacking_on" concept="check-in-date" type="date" noun="arrival date"/>
    <slot name="packing_up_on" concept="check-out-date" type="date" noun="departure date"/>
    <slot name="reputation" concept="rating" type="rating" noun="rating"/>
    <slot name="brand_on_building" concept="venue-name" type="name" noun="name" identifies="true"/>
    <slot name="pin_on_map" concept="address" type="place" noun="address"/>
    <slot name="get_in_touch" concept="phone" type="phone" noun="phone number"/>
    <slot name="all_in" concept="total" type="money" noun="total"/>
    <slot name="furry_guests_ok" concept="allows" type="boolean" noun="dogs"/>
  </domain>
  <domain name="sofa_screen" thing="movie">
    <intent name="PickSomething">
      <goal>find a movie</goal>
    </intent>
    <intent name="RollIt" transactional="true">
      <goal>play a movie</goal>
    </intent>
    <slot name="what_to_put_on" concept="name" type="name" noun="title" identifies="true"/>
    <slot name="mood_of_picture" concept="kind" type="category" noun="type of story"/>
    <slot name="read_along" concept="wants" type="boolean" noun="subtitles"/>
    <slot name="vision_behind_it" concept="director" type="name" noun="director"/>
  </domain>
  <domain name="big_screen" thing="movie">
    <intent name="GetSeatsForIt" transactional="true">
      <goal>buy movie tickets</goal>
    </intent>
    <intent name="WhatsPlaying">
      <goal>find a movie</goal>
    </intent>
    <intent name="WhenCanIGo">
      <goal>find showtimes</goal>
    </intent>
    <slot name="cost_to_get_in" concept="price" type="money" noun="cost" per="per person"/>
    <slot name="moviegoers" concept="party-size" type="count" noun="number of moviegoers" unit="people"/>
    <slot name="viewing_experience" concept="format" type="category" noun="viewing experience"/>
    <slot name="picture_house" concept="venue" type="place" noun="picture house"/>
    <slot name="lights_down" concept="start-time" type="time" noun="start time"/>
    <slot name="movie_night" concept="date" type="date" noun="date"/>
    <slot name="laughs_or_scares" concept="kind" type="category" noun="sort of story"/>
    <slot name="drive_to" concept="address" type="place" noun="address" of="theater"/>
    <slot name="near_where" concept="city" type="place" noun="area"/>
    <slot name="on_the_marquee" concept="name" type="name" noun="title" identifies="true"/>
  </domain>
  <domain name="ear_candy" thing="song">
    <intent name="HuntForTune">
      <goal>find a song</goal>
    </intent>
    <intent name="PutItOn" transactional="true">
      <goal>play a song</goal>
    </intent>
    <slot name="tune_wanted" concept="name" type="name" noun="tune" identifies="true"/>
    <slot name="voice_behind_it" concept="creator" type="name" noun="singer"/>
    <slot name="came_out_on" concept="container" type="name" noun="collection"/>
    <slot name="sounds_like" concept="kind" type="category" noun="sort of music"/>
    <slot name="how_far_back" concept="year" type="code" noun="year"/>
    <slot name="listen_through" concept="device" type="name" noun="gadget"/>
  </domain>
  <domain name="jukebox" thing="song">
    <intent name="DigForSongs">
      <goal>find music</goal>
    </intent>
    <intent name="HitPlay" transactional="true">
      <goal>play a track</goal>
    </intent>
    <slot name="thing_to_hear" concept="name" type="name" noun="title" identifies="true"/>
    <slot name="whose_song" concept="creator" type="name" noun="artist"/>
    <slot name="part_of_release" concept="container" type="name" noun="release"/>
    <slot name="vibe" concept="kind" type="category" noun="style"/>
    <slot name="where_to_hear" concept="device" type="name" noun="device"/>
  </domain>
  <domain name="borrow_wheels" thing="car">
    <intent name="WhatCanIDrive">
      <goal>find a rental car</goal>
    </intent>
    <intent name="GetTheKeys" transactional="true">
      <goal>book a car</goal>
    </intent>
    <slot name="how_big_a_ride" concept="kind" type="category" noun="sort of car"/>
    <slot name="badge_on_back" concept="model" type="name" noun="model"/>
    <slot name="keys_waiting_at" concept="pickup-place" type="place" noun="pickup spot"/>
    <slot name="driving_from" concept="pickup-date" type="date" noun="pickup day"/>
    <slot name="at_counter_by" concept="pickup-time" type="time" noun="pickup time"/>
    <slot name="needed_in" concept="city" type="place" noun="area"/>
    <slot name="done_driving_on" concept="drop-off-date" type="date" noun="drop-off day"/>
    <slot name="bottom_line" concept="total" type="money" noun="total"/>
  </domain>
  <domain name="temp_ride" thing="car">
    <intent name="ShopForWheels">
      <goal>find a car</goal>
    </intent>
    <intent name="TakeThatOne" transactional="true">
      <goal>reserve a car</goal>
    </intent>
    <slot name="small_or_roomy" concept="kind" type="category" noun="car size"/>
    <slot name="what_you_drive" concept="model" type="name" noun="model"/>
    <slot name="go_get_it_at" concept="pickup-place" type="place" noun="pickup location"/>
    <slot name="need_it_on" concept="pickup-date" type="date" noun="pickup date"/>
    <slot name="drive_off_at" concept="pickup-time" type="time" noun="pickup time"/>
    <slot name="renting_around" concept="city" type="place" noun="city"/>
    <slot name="bring_it_back" concept="drop-off-date" type="date" noun="return date"/>
    <slot name="money_all_told" concept="total" type="money" noun="total"/>
  </domain>
  <domain name="feed_me" thing="restaurant">
    <intent name="SaveUsASpot" transactional="true">
      <goal>reserve a table</goal>
    </intent>
    <intent name="HungryNow">
      <goal>find a restaurant</goal>
    </intent>
    <slot name="name_on_menu" concept="venue-name" type="name" noun="name" identifies="true"/>
    <slot name="eating_out_on" concept="date" type="date" noun="date"/>
    <slot name="hungry_at" concept="time" type="time" noun="time"/>
    <slot name="can_get_a_drink" concept="offers" type="boolean" noun="beer and wine"/>
    <slot name="tunes_with_dinner" concept="has" type="boolean" noun="live music"/>
    <slot name="give_them_a_ring" concept="phone" type="phone" noun="phone number"/>
    <slot name="meet_there" concept="address" type="place" noun="address"/>
    <slot name="chairs_needed" concept="party-size" type="count" noun="number of people" unit="people"/>
    <slot name="cheap_or_dear" concept="price-range" type="category" noun="price range"/>
    <slot name="eating_around" concept="city" type="place" noun="city"/>
    <slot name="craving" concept="cuisine" type="category" noun="cuisine"/>
  </domain>
  <domain name="lift_now" thing="ride">
    <intent name="PickMeUp" transactional="true">
      <goal>call a taxi</goal>
    </intent>
    <slot name="take_me_to" concept="destination" type="place" noun="destination"/>
    <slot name="strangers_aboard" concept="is" type="boolean" noun="shared"/>
    <slot name="on_the_meter" concept="price" type="money" noun="fare"/>
    <slot name="time_in_car" concept="time-taken" type="duration" noun="travel time"/>
    <slot name="getting_in" concept="party-size" type="count" noun="number of people" unit="people"/>
  </domain>
  <domain name="door_to_door" thing="cab">
    <intent name="GetMeThere" transactional="true">
      <goal>book a cab</goal>
    </intent>
    <slot name="let_out_at" concept="destination" type="place" noun="destination"/>
    <slot name="how_to_ride" concept="kind" type="category" noun="ride type"/>
    <slot name="owed_to_driver" concept="price" type="money" noun="fare"/>
    <slot name="standing_around" concept="wait" type="duration" noun="waiting time"/>
    <slot name="room_for" concept="party-size" type="count" noun="number of people" unit="people"/>
  </domain>
  <domain name="fresh_cut" thing="salon">
    <intent name="GetInTheChair" transactional="true">
      <goal>book an appointment</goal>
    </intent>
    <intent name="WhoCutsHair">
      <goal>find a stylist</goal>
    </intent>
    <slot name="who_does_the_cut" concept="venue-name" type="name" noun="name" identifies="true"/>
    <slot name="buzz_them" concept="phone" type="phone" noun="phone number"/>
    <slot name="word_of_mouth" concept="rating" type="rating" noun="rating"/>
    <slot name="anyone_welcome" concept="is" type="boolean" noun="unisex"/>
    <slot name="walk_in_at" concept="address" type="place" noun="address"/>
    <slot name="looking_around" concept="city" type="place" noun="area"/>
    <slot name="trim_on" concept="date" type="date" noun="date"/>
    <slot name="in_chair_at" concept="time" type="time" noun="time"/>
  </domain>
  <domain name="tooth_help" thing="dentist">
    <intent name="GetTeethSeen" transactional="true">
      <goal>book an appointment</goal>
    </intent>
    <intent name="WhoFixesTeeth">
      <goal>find a dentist</goal>
    </intent>
    <slot name="tooth_doctor" concept="provider-name" type="name" noun="tooth doctor" identifies="true"/>
    <slot name="call_office_on" concept="phone" type="phone" noun="phone number"/>
    <slot name="turn_up_at" concept="address" type="place" noun="address"/>
    <slot name="close_to_home" concept="city" type="place" noun="area"/>
    <slot name="teeth_seen_on" concept="date" type="date" noun="date"/>
    <slot name="called_in_at" concept="time" type="time" noun="time"/>
    <slot name="smile_makeovers" concept="offers" type="boolean" noun="smile makeovers"/>
  </domain>
  <domain name="feel_better" thing="doctor">
    <intent name="GetLookedAt" transactional="true">
      <goal>book an appointment</goal>
    </intent>
    <intent name="WhoCanTreatMe">
      <goal>find a doctor</goal>
    </intent>
    <slot name="seen_by" concept="provider-name" type="name" noun="name" identifies="true"/>
    <slot name="line_to_nurse" concept="phone" type="phone" noun="phone number"/>
    <slot name="how_trusted" concept="rating" type="rating" noun="rating"/>
    <slot name="waiting_room_at" concept="address" type="place" noun="address"/>
    <slot name="care_near" concept="city" type="place" noun="area"/>
    <slot name="due_in_on" concept="date" type="date" noun="date"/>
    <slot name="name_called_at" concept="time" type="time" noun="time"/>
    <slot name="expert_in" concept="kind-noun" type="category" noun="sort of professional"/>
  </domain>
  <domain name="out_and_about" thing="attraction">
    <intent name="WhatToSee">
      <goal>find an attraction</goal>
    </intent>
    <slot name="touring_around" concept="city" type="place" noun="area"/>
    <slot name="must_see" concept="venue-name" type="name" noun="name" identifies="true"/>
    <slot name="what_sort_of_place" concept="kind-noun" type="category" noun="sort of place"/>
    <slot name="ask_ahead_on" concept="phone" type="phone" noun="phone number"/>
    <slot name="costs_nothing" concept="is" type="boolean" noun="free"/>
    <slot name="bring_little_ones" concept="is" type="boolean" noun="good for families"/>
  </domain>
  <domain name="need_a_coat" thing="weather">
    <intent name="WhatsItLikeOut" reports="true">
      <goal>check the weather</goal>
    </intent>
    <slot name="umbrella_odds" concept="chance" type="measure" noun="chance of rain"/>
    <slot name="mugginess" concept="other-measure" type="measure" noun="mugginess"/>
    <slot name="how_blowy" concept="other-measure" type="measure" noun="wind speed"/>
    <slot name="hot_or_cold" concept="temperature" type="measure" noun="temperature"/>
    <slot name="skies_over" concept="city" type="place" noun="place"/>
    <slot name="asking_about" concept="date" type="date" noun="day"/>
  </domain>
</grammar>

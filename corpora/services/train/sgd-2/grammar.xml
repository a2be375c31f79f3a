<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="FundsSvc" thing="account">
    <intent name="ViewHoldings" reports="true">
      <goal>check your balance</goal>
    </intent>
    <intent name="RemitPayment" transactional="true">
      <goal>send money</goal>
    </intent>
    <slot name="funding_account" concept="source" type="name" noun="funding account"/>
    <slot name="credited_account" concept="target" type="name" noun="credited account"/>
    <slot name="holdings" concept="balance" type="money" noun="sum on deposit"/>
    <slot name="remittance_size" concept="amount" type="money" noun="payment value"/>
    <slot name="remit_to" concept="recipient" type="name" noun="payee"/>
  </domain>
  <domain name="CoachSvc" thing="bus">
    <intent name="BrowseCoaches">
      <goal>find a bus</goal>
    </intent>
    <intent name="BookCoachSeats" transactional="true">
      <goal>buy bus tickets</goal>
    </intent>
    <slot name="start_town" concept="origin" type="place" noun="start town"/>
    <slot name="end_town" concept="destination" type="place" noun="end town"/>
    <slot name="boarding_terminal" concept="origin-stop" type="place" noun="boarding terminal"/>
    <slot name="final_terminal" concept="destination-stop" type="place" noun="final terminal"/>
    <slot name="trip_day" concept="departure-date" type="date" noun="trip day"/>
    <slot name="pull_out_hour" concept="departure-time" type="time" noun="departure time"/>
    <slot name="seat_charge" concept="price" type="money" noun="seat charge" per="per ticket"/>
    <slot name="riders" concept="party-size" type="count" noun="number of riders" unit="riders"/>
    <slot name="changes" concept="parts" type="count" noun="number of changes" unit="changes"/>
  </domain>
  <domain name="MotorcoachSvc" thing="bus">
    <intent name="CheckTimetable">
      <goal>find a bus</goal>
    </intent>
    <intent name="ReserveCoach" transactional="true">
      <goal>order bus tickets</goal>
    </intent>
    <slot name="departing_from" concept="origin" type="place" noun="town of departure"/>
    <slot name="going_to" concept="destination" type="place" noun="town of arrival"/>
    <slot name="departure_depot" concept="origin-stop" type="place" noun="departure depot"/>
    <slot name="arrival_depot" concept="destination-stop" type="place" noun="arrival depot"/>
    <slot name="journey_day" concept="departure-date" type="date" noun="journey day"/>
    <slot name="single_fare" concept="price" type="money" noun="single fare" per="per rider"/>
    <slot name="leaves_at" concept="departure-time" type="time" noun="departure time"/>
    <slot name="headcount" concept="party-size" type="count" noun="headcount" unit="passengers"/>
    <slot name="fare_class" concept="travel-class" type="category" noun="fare class"/>
  </domain>
  <domain name="DiarySvc" thing="event">
    <intent name="ViewAgenda">
      <goal>list your events</goal>
    </intent>
    <intent name="FindOpenings">
      <goal>find a free time</goal>
    </intent>
    <intent name="ScheduleEntry" transactional="true">
      <goal>add an event</goal>
    </intent>
    <slot name="agenda_day" concept="date" type="date" noun="day"/>
    <slot name="begins_at" concept="start-time" type="time" noun="start time"/>
    <slot name="meeting_site" concept="venue" type="place" noun="meeting site"/>
    <slot name="entry_heading" concept="name" type="name" noun="entry heading" identifies="true"/>
    <slot name="opening_begins" concept="start-time" type="time" noun="start of the opening" of="opening"/>
    <slot name="opening_finishes" concept="end-time" type="time" noun="end of the opening" of="opening"/>
  </domain>
  <domain name="LiveShowsSvc" thing="event">
    <intent name="BrowseShows">
      <goal>find an event</goal>
    </intent>
    <intent name="BookAdmission" transactional="true">
      <goal>buy tickets</goal>
    </intent>
    <slot name="entertainment_type" concept="kind" type="category" noun="entertainment type"/>
    <slot name="specific_genre" concept="kind" type="category" noun="genre"/>
    <slot name="show" concept="name" type="name" noun="show" identifies="true"/>
    <slot name="show_day" concept="date" type="date" noun="show day"/>
    <slot name="curtain_time" concept="start-time" type="time" noun="curtain time"/>
    <slot name="admissions" concept="quantity" type="count" noun="number of tickets" unit="tickets"/>
    <slot name="host_town" concept="city" type="place" noun="host town"/>
    <slot name="arena" concept="venue" type="place" noun="arena"/>
    <slot name="arena_street" concept="address" type="place" noun="street address"/>
  </domain>
  <domain name="BoxOfficeSvc" thing="event">
    <intent name="ExploreListings">
      <goal>find an event</goal>
    </intent>
    <intent name="CheckSchedule">
      <goal>find event dates</goal>
    </intent>
    <intent name="ReservePasses" transactional="true">
      <goal>order tickets</goal>
    </intent>
    <slot name="listing_class" concept="kind" type="category" noun="listing class"/>
    <slot name="discipline_or_genre" concept="kind" type="category" noun="genre"/>
    <slot name="headliner" concept="name" type="name" noun="headliner" identifies="true"/>
    <slot name="fixture_date" concept="date" type="date" noun="fixture date"/>
    <slot name="opening_hour" concept="start-time" type="time" noun="opening hour"/>
    <slot name="passes" concept="quantity" type="count" noun="number of passes" unit="passes"/>
    <slot name="metro_area" concept="city" type="place" noun="metro area"/>
    <slot name="stadium_or_hall" concept="venue" type="place" noun="site"/>
    <slot name="site_street" concept="address" type="place" noun="street address"/>
  </domain>
  <domain name="AirfareSvc" thing="flight">
    <intent name="BrowseSingles">
      <goal>find a one-way flight</goal>
    </intent>
    <intent name="BrowseReturns">
      <goal>find a round-trip flight</goal>
    </intent>
    <intent name="PurchaseSingle" transactional="true">
      <goal>book a one-way flight</goal>
    </intent>
    <intent name="PurchaseReturn" transactional="true">
      <goal>book a round trip</goal>
    </intent>
    <slot name="flyers" concept="party-size" type="count" noun="number of travelers" unit="travelers"/>
    <slot name="cabin" concept="travel-class" type="category" noun="cabin"/>
    <slot name="home_town" concept="origin" type="place" noun="place of departure"/>
    <slot name="target_town" concept="destination" type="place" noun="place of arrival"/>
    <slot name="boarding_hub" concept="origin-stop" type="place" noun="boarding hub"/>
    <slot name="landing_hub" concept="destination-stop" type="place" noun="landing hub"/>
    <slot name="fly_out_day" concept="departure-date" type="date" noun="departure day"/>
    <slot name="fly_home_day" concept="return-date" type="date" noun="return day"/>
    <slot name="connections" concept="parts" type="count" noun="number of connections" unit="connections"/>
    <slot name="onward_takeoff" concept="departure-time" type="time" noun="onward takeoff time"/>
    <slot name="onward_landing" concept="arrival-time" type="time" noun="onward landing time"/>
    <slot name="homebound_landing" concept="return-arrival-time" type="time" noun="homebound landing time"/>
    <slot name="homebound_takeoff" concept="return-departure-time" type="time" noun="homebound takeoff time"/>
    <slot name="ticket_rate" concept="price" type="money" noun="ticket rate" per="per traveler"/>
    <slot name="money_back" concept="is" type="boolean" noun="refundable"/>
    <slot name="carrier_company" concept="operator" type="name" noun="carrier"/>
  </domain>
  <domain name="FareFinder" thing="flight">
    <intent name="ScanSingleFares">
      <goal>find a one-way flight</goal>
    </intent>
    <intent name="ScanReturnFares">
      <goal>find a round trip</goal>
    </intent>
    <slot name="seats_required" concept="quantity" type="count" noun="number of seats" unit="seats"/>
    <slot name="service_grade" concept="travel-class" type="category" noun="service grade"/>
    <slot name="outbound_from" concept="origin" type="place" noun="starting town"/>
    <slot name="outbound_to" concept="destination" type="place" noun="destination"/>
    <slot name="start_terminal" concept="origin-stop" type="place" noun="start terminal"/>
    <slot name="end_terminal" concept="destination-stop" type="place" noun="end terminal"/>
    <slot name="takeoff_day" concept="departure-date" type="date" noun="takeoff day"/>
    <slot name="homeward_day" concept="return-date" type="date" noun="homeward day"/>
    <slot name="plane_changes" concept="parts" type="count" noun="number of plane changes" unit="plane changes"/>
    <slot name="leg_one_start" concept="departure-time" type="time" noun="departure time"/>
    <slot name="leg_one_finish" concept="arrival-time" type="time" noun="arrival time"/>
    <slot name="leg_two_finish" concept="return-arrival-time" type="time" noun="return arrival time"/>
    <slot name="leg_two_start" concept="return-departure-time" type="time" noun="return departure time"/>
    <slot name="seat_cost" concept="price" type="money" noun="seat cost" per="per seat"/>
    <slot name="night_flight" concept="is" type="boolean" noun="a night flight"/>
    <slot name="operator" concept="operator" type="name" noun="operator"/>
  </domain>
  <domain name="RentalsSvc" thing="apartment">
    <intent name="BrowseFlats">
      <goal>find an apartment</goal>
    </intent>
    <intent name="ArrangeViewing" transactional="true">
      <goal>book a visit</goal>
    </intent>
    <slot name="district" concept="city" type="place" noun="district"/>
    <slot name="unit_location" concept="address" type="place" noun="location"/>
    <slot name="complex" concept="venue-name" type="name" noun="complex" identifies="true"/>
    <slot name="leasing_line" concept="phone" type="phone" noun="leasing line"/>
    <slot name="has_furniture" concept="has" type="boolean" noun="furniture"/>
    <slot name="animal_friendly" concept="is" type="boolean" noun="animal friendly"/>
    <slot name="lease_cost" concept="price" type="money" noun="lease cost" per="per month"/>
    <slot name="viewing_day" concept="event-date" type="date" noun="viewing day" of="viewing"/>
    <slot name="bedrooms" concept="parts" type="count" noun="number of bedrooms" unit="bedrooms"/>
    <slot name="washrooms" concept="parts" type="count" noun="number of washrooms" unit="washrooms"/>
  </domain>
  <domain name="LodgingSvc" thing="hotel">
    <intent name="MakeLodgingReservation" transactional="true">
      <goal>book a room</goal>
    </intent>
    <intent name="ExploreLodging">
      <goal>find a hotel</goal>
    </intent>
    <slot name="stay_city" concept="city" type="place" noun="city"/>
    <slot name="room_qty" concept="quantity" type="count" noun="room quantity" unit="rooms"/>
    <slot name="arrival_day" concept="check-in-date" type="date" noun="arrival day"/>
    <slot name="stay_duration" concept="term" type="duration" noun="stay duration" unit="days"/>
    <slot name="hotel_class" concept="stars" type="rating" noun="hotel class"/>
    <slot name="establishment" concept="venue-name" type="name" noun="establishment" identifies="true"/>
    <slot name="lodging_location" concept="address" type="place" noun="location"/>
    <slot name="reception_contact" concept="phone" type="phone" noun="reception number"/>
    <slot name="nightly_tariff" concept="price" type="money" noun="nightly tariff" per="per night"/>
    <slot name="wireless_internet" concept="has" type="boolean" noun="wireless internet"/>
  </domain>
  <domain name="VacationHomes" thing="house">
    <intent name="RentProperty" transactional="true">
      <goal>reserve a house</goal>
    </intent>
    <intent name="BrowseLets">
      <goal>find a house</goal>
    </intent>
    <slot name="vacation_spot" concept="city" type="place" noun="vacation spot"/>
    <slot name="guests" concept="party-size" type="count" noun="number of guests" unit="guests"/>
    <slot name="move_in_day" concept="check-in-date" type="date" noun="move-in day"/>
    <slot name="move_out_day" concept="check-out-date" type="date" noun="move-out day"/>
    <slot name="guest_mark" concept="rating" type="rating" noun="guest mark"/>
    <slot name="rental_street" concept="address" type="place" noun="street address"/>
    <slot name="host_contact" concept="phone" type="phone" noun="contact number"/>
    <slot name="rental_rate" concept="price" type="money" noun="rental rate" per="per night"/>
    <slot name="washing_facilities" concept="has" type="boolean" noun="washing facilities"/>
  </domain>
  <domain name="InnSvc" thing="hotel">
    <intent name="ConfirmLodging" transactional="true">
      <goal>book a hotel</goal>
    </intent>
    <intent name="ListInns">
      <goal>find a hotel</goal>
    </intent>
    <slot name="region" concept="city" type="place" noun="region"/>
    <slot name="suites_requested" concept="quantity" type="count" noun="number of rooms" unit="rooms"/>
    <slot name="date_in" concept="check-in-date" type="date" noun="day of arrival"/>
    <slot name="date_out" concept="check-out-date" type="date" noun="day of departure"/>
    <slot name="customer_score" concept="rating" type="rating" noun="customer score"/>
    <slot name="inn" concept="venue-name" type="name" noun="inn" identifies="true"/>
    <slot name="postal_address" concept="address" type="place" noun="postal address"/>
    <slot name="desk_number" concept="phone" type="phone" noun="desk number"/>
    <slot name="full_charge" concept="total" type="money" noun="full charge"/>
    <slot name="accepts_animals" concept="does" type="boolean" noun="accept animals"/>
  </domain>
  <domain name="FilmPlayer" thing="movie">
    <intent name="BrowseCatalogue">
      <goal>find a movie</goal>
    </intent>
    <intent name="StreamFilm" transactional="true">
      <goal>play a movie</goal>
    </intent>
    <slot name="feature_name" concept="name" type="name" noun="feature name" identifies="true"/>
    <slot name="style" concept="kind" type="category" noun="style"/>
    <slot name="captions_on" concept="enabled" type="boolean" noun="captions"/>
    <slot name="helmer" concept="director" type="name" noun="director"/>
  </domain>
  <domain name="BoxOfficeApp" thing="movie">
    <intent name="BookScreening" transactional="true">
      <goal>buy movie tickets</goal>
    </intent>
    <intent name="BrowseNowShowing">
      <goal>find a movie</goal>
    </intent>
    <intent name="CheckScreenings">
      <goal>find showtimes</goal>
    </intent>
    <slot name="admission_fee" concept="price" type="money" noun="admission fee" per="per seat"/>
    <slot name="seat_qty" concept="quantity" type="count" noun="number of seats" unit="seats"/>
    <slot name="screen_format" concept="format" type="category" noun="screen format"/>
    <slot name="multiplex" concept="venue" type="place" noun="multiplex"/>
    <slot name="screening_hour" concept="start-time" type="time" noun="screening hour"/>
    <slot name="screening_day" concept="date" type="date" noun="screening day"/>
    <slot name="film_kind" concept="kind" type="category" noun="kind of film"/>
    <slot name="cinema_street" concept="address" type="place" noun="cinema address" of="cinema"/>
    <slot name="cinema_town" concept="city" type="place" noun="town"/>
    <slot name="feature" concept="name" type="name" noun="feature" identifies="true"/>
  </domain>
  <domain name="TunesSvc" thing="song">
    <intent name="BrowseTracks">
      <goal>find a song</goal>
    </intent>
    <intent name="StreamTrack" transactional="true">
      <goal>play a song</goal>
    </intent>
    <slot name="track" concept="name" type="name" noun="track" identifies="true"/>
    <slot name="musician" concept="creator" type="name" noun="musician"/>
    <slot name="record" concept="container" type="name" noun="record"/>
    <slot name="music_style" concept="kind" type="category" noun="music style"/>
    <slot name="year_issued" concept="year" type="code" noun="year of issue"/>
    <slot name="output_speaker" concept="device" type="name" noun="output speaker"/>
  </domain>
  <domain name="AudioSvc" thing="song">
    <intent name="DiscoverTracks">
      <goal>find music</goal>
    </intent>
    <intent name="BeginPlayback" transactional="true">
      <goal>play a track</goal>
    </intent>
    <slot name="track_title" concept="name" type="name" noun="track title" identifies="true"/>
    <slot name="recording_act" concept="creator" type="name" noun="recording act"/>
    <slot name="lp_title" concept="container" type="name" noun="record"/>
    <slot name="track_type" concept="kind" type="category" noun="track type"/>
    <slot name="cast_target" concept="device" type="name" noun="equipment"/>
  </domain>
  <domain name="AutoHire" thing="car">
    <intent name="BrowseVehicles">
      <goal>find a rental car</goal>
    </intent>
    <intent name="HireVehicle" transactional="true">
      <goal>book a car</goal>
    </intent>
    <slot name="vehicle_class" concept="kind" type="category" noun="vehicle class"/>
    <slot name="make_and_model" concept="model" type="name" noun="make and model"/>
    <slot name="collection_point" concept="pickup-place" type="place" noun="collection point"/>
    <slot name="collection_day" concept="pickup-date" type="date" noun="collection day"/>
    <slot name="collection_hour" concept="pickup-time" type="time" noun="collection hour"/>
    <slot name="collection_town" concept="city" type="place" noun="collection town"/>
    <slot name="hand_back_day" concept="drop-off-date" type="date" noun="hand-back day"/>
    <slot name="hire_bill" concept="total" type="money" noun="hire bill"/>
  </domain>
  <domain name="FleetHire" thing="car">
    <intent name="CheckFleet">
      <goal>find a car</goal>
    </intent>
    <intent name="SecureVehicle" transactional="true">
      <goal>reserve a car</goal>
    </intent>
    <slot name="auto_size" concept="kind" type="category" noun="auto size"/>
    <slot name="vehicle" concept="model" type="name" noun="vehicle"/>
    <slot name="rental_office" concept="pickup-place" type="place" noun="rental office"/>
    <slot name="hire_from" concept="pickup-date" type="date" noun="first day"/>
    <slot name="handover_time" concept="pickup-time" type="time" noun="handover time"/>
    <slot name="hire_town" concept="city" type="place" noun="hire town"/>
    <slot name="hire_until" concept="drop-off-date" type="date" noun="last day"/>
    <slot name="grand_total" concept="total" type="money" noun="grand total"/>
  </domain>
  <domain name="EateriesSvc" thing="restaurant">
    <intent name="MakeDiningBooking" transactional="true">
      <goal>reserve a table</goal>
    </intent>
    <intent name="ExploreDining">
      <goal>find a restaurant</goal>
    </intent>
    <slot name="dining_venue" concept="venue-name" type="name" noun="dining venue" identifies="true"/>
    <slot name="meal_day" concept="date" type="date" noun="day"/>
    <slot name="seating_hour" concept="time" type="time" noun="seating hour"/>
    <slot name="has_bar" concept="has" type="boolean" noun="a bar"/>
    <slot name="band_plays" concept="has" type="boolean" noun="a band"/>
    <slot name="booking_line" concept="phone" type="phone" noun="booking line"/>
    <slot name="eatery_location" concept="address" type="place" noun="location"/>
    <slot name="covers" concept="party-size" type="count" noun="number of diners" unit="diners"/>
    <slot name="affordability" concept="price-range" type="category" noun="cost level"/>
    <slot name="locale" concept="city" type="place" noun="locale"/>
    <slot name="culinary_style" concept="cuisine" type="category" noun="culinary style"/>
  </domain>
  <domain name="CabSvc" thing="ride">
    <intent name="HailCab" transactional="true">
      <goal>call a taxi</goal>
    </intent>
    <slot name="drop_point" concept="destination" type="place" noun="drop point"/>
    <slot name="carpool" concept="is" type="boolean" noun="a carpool"/>
    <slot name="trip_charge" concept="price" type="money" noun="trip charge"/>
    <slot name="trip_length" concept="time-taken" type="duration" noun="trip length"/>
    <slot name="occupants" concept="party-size" type="count" noun="number of passengers" unit="passengers"/>
  </domain>
  <domain name="RideHail" thing="cab">
    <intent name="OrderCar" transactional="true">
      <goal>book a cab</goal>
    </intent>
    <slot name="end_location" concept="destination" type="place" noun="end location"/>
    <slot name="service_tier" concept="option" type="category" noun="service tier"/>
    <slot name="journey_price" concept="price" type="money" noun="journey price"/>
    <slot name="driver_eta" concept="time-away" type="duration" noun="arrival time"/>
    <slot name="places_in_car" concept="quantity" type="count" noun="number of places" unit="places"/>
  </domain>
  <domain name="HairdresserSvc" thing="salon">
    <intent name="ScheduleHaircut" transactional="true">
      <goal>book an appointment</goal>
    </intent>
    <intent name="BrowseSalons">
      <goal>find a stylist</goal>
    </intent>
    <slot name="hairdresser" concept="venue-name" type="name" noun="hairdresser" identifies="true"/>
    <slot name="hairdresser_contact" concept="phone" type="phone" noun="contact number"/>
    <slot name="client_score" concept="rating" type="rating" noun="client score"/>
    <slot name="all_genders" concept="does" type="boolean" noun="serve all genders"/>
    <slot name="shop_street" concept="address" type="place" noun="street address"/>
    <slot name="shop_town" concept="city" type="place" noun="town"/>
    <slot name="haircut_day" concept="date" type="date" noun="haircut day"/>
    <slot name="haircut_slot" concept="time" type="time" noun="haircut slot"/>
  </domain>
  <domain name="DentalSvc" thing="dentist">
    <intent name="ScheduleCheckup" transactional="true">
      <goal>book an appointment</goal>
    </intent>
    <intent name="BrowsePractices">
      <goal>find a dentist</goal>
    </intent>
    <slot name="dental_provider" concept="provider-name" type="name" noun="dental provider" identifies="true"/>
    <slot name="surgery_line" concept="phone" type="phone" noun="surgery line"/>
    <slot name="clinic_street" concept="address" type="place" noun="street address"/>
    <slot name="clinic_town" concept="city" type="place" noun="town"/>
    <slot name="checkup_day" concept="date" type="date" noun="checkup day"/>
    <slot name="checkup_hour" concept="time" type="time" noun="checkup hour"/>
    <slot name="does_aesthetics" concept="offers" type="boolean" noun="aesthetic treatment"/>
  </domain>
  <domain name="PhysicianSvc" thing="doctor">
    <intent name="ScheduleConsultation" transactional="true">
      <goal>book an appointment</goal>
    </intent>
    <intent name="BrowsePhysicians">
      <goal>find a doctor</goal>
    </intent>
    <slot name="physician" concept="provider-name" type="name" noun="physician" identifies="true"/>
    <slot name="practice_contact" concept="phone" type="phone" noun="contact number"/>
    <slot name="patient_score" concept="rating" type="rating" noun="patient score"/>
    <slot name="office_street" concept="address" type="place" noun="street address"/>
    <slot name="practice_town" concept="city" type="place" noun="town"/>
    <slot name="consultation_day" concept="date" type="date" noun="consultation day"/>
    <slot name="consultation_hour" concept="time" type="time" noun="consultation hour"/>
    <slot name="medical_field" concept="kind-noun" type="category" noun="medical field"/>
  </domain>
  <domain name="LandmarksSvc" thing="attraction">
    <intent name="ExploreSights">
      <goal>find an attraction</goal>
    </intent>
    <slot name="sight_town" concept="city" type="place" noun="town"/>
    <slot name="landmark" concept="venue-name" type="name" noun="landmark" identifies="true"/>
    <slot name="sight_class" concept="kind-noun" type="category" noun="kind of landmark"/>
    <slot name="visitor_line" concept="phone" type="phone" noun="visitor line"/>
    <slot name="no_admission_fee" concept="has" type="boolean" noun="free admission"/>
    <slot name="suits_children" concept="is" type="boolean" noun="suitable for children"/>
  </domain>
  <domain name="ForecastSvc" thing="weather">
    <intent name="FetchForecast" reports="true">
      <goal>check the weather</goal>
    </intent>
    <slot name="precip_probability" concept="chance" type="measure" noun="probability of precipitation" unit="percent"/>
    <slot name="air_moisture" concept="other-measure" type="measure" noun="air moisture" unit="percent"/>
    <slot name="breeze_strength" concept="other-measure" type="measure" noun="breeze strength" unit="miles per hour"/>
    <slot name="heat_level" concept="temperature" type="measure" noun="heat level" unit="degrees Fahrenheit"/>
    <slot name="forecast_area" concept="city" type="place" noun="forecast area"/>
    <slot name="forecast_day" concept="date" type="date" noun="forecast day"/>
  </domain>
</grammar>

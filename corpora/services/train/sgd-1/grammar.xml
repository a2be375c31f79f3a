<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="bank_accounts" thing="account">
    <intent name="GetBalance" reports="true">
      <goal>check your balance</goal>
    </intent>
    <intent name="SendFunds" transactional="true">
      <goal>send money</goal>
    </intent>
    <slot name="kind_of_account" concept="kind" type="category" noun="account type"/>
    <slot name="receiver_account_type" concept="target" type="name" noun="receiver account type"/>
    <slot name="account_funds" concept="balance" type="money" noun="balance"/>
    <slot name="sum_to_transfer" concept="amount" type="money" noun="sum"/>
    <slot name="receiver_name" concept="recipient" type="name" noun="receiver name"/>
  </domain>
  <domain name="bus_trips" thing="bus">
    <intent name="SearchBus">
      <goal>find a bus</goal>
    </intent>
    <intent name="PurchaseBusTicket" transactional="true">
      <goal>buy bus tickets</goal>
    </intent>
    <slot name="leaving_city" concept="origin" type="place" noun="departure city"/>
    <slot name="arriving_city" concept="destination" type="place" noun="arrival city"/>
    <slot name="leaving_station" concept="origin-stop" type="place" noun="departure station"/>
    <slot name="arriving_station" concept="destination-stop" type="place" noun="arrival station"/>
    <slot name="travel_date" concept="departure-date" type="date" noun="travel date"/>
    <slot name="bus_departs_at" concept="departure-time" type="time" noun="departure time"/>
    <slot name="ticket_fare" concept="price" type="money" noun="ticket fare" per="per ticket"/>
    <slot name="traveler_count" concept="party-size" type="count" noun="number of travelers" unit="travelers"/>
    <slot name="transfer_count" concept="parts" type="count" noun="number of transfers" unit="transfers"/>
  </domain>
  <domain name="bus_tickets" thing="bus">
    <intent name="LookUpBus">
      <goal>find a bus</goal>
    </intent>
    <intent name="OrderBusTickets" transactional="true">
      <goal>order bus tickets</goal>
    </intent>
    <slot name="origin_city" concept="origin" type="place" noun="origin city"/>
    <slot name="destination_city" concept="destination" type="place" noun="destination city"/>
    <slot name="origin_terminal" concept="origin-stop" type="place" noun="origin terminal"/>
    <slot name="destination_terminal" concept="destination-stop" type="place" noun="destination terminal"/>
    <slot name="date_of_departure" concept="departure-date" type="date" noun="date of departure"/>
    <slot name="cost_per_ticket" concept="price" type="money" noun="cost" per="per ticket"/>
    <slot name="time_of_departure" concept="departure-time" type="time" noun="time of departure"/>
    <slot name="people_in_group" concept="party-size" type="count" noun="number of people" unit="people"/>
    <slot name="ticket_type" concept="kind" type="category" noun="ticket type"/>
  </domain>
  <domain name="my_calendar" thing="event">
    <intent name="ListEvents">
      <goal>list your events</goal>
    </intent>
    <intent name="ListFreeTimes">
      <goal>find a free time</goal>
    </intent>
    <intent name="CreateEvent" transactional="true">
      <goal>add an event</goal>
    </intent>
    <slot name="date_of_event" concept="date" type="date" noun="date"/>
    <slot name="event_start" concept="start-time" type="time" noun="start time"/>
    <slot name="event_place" concept="venue" type="place" noun="place"/>
    <slot name="event_title" concept="name" type="name" noun="event title" identifies="true"/>
    <slot name="free_slot_start" concept="start-time" type="time" noun="free slot start" of="free slot"/>
    <slot name="free_slot_end" concept="end-time" type="time" noun="free slot end" of="free slot"/>
  </domain>
  <domain name="event_tickets" thing="event">
    <intent name="SearchEvents">
      <goal>find an event</goal>
    </intent>
    <intent name="PurchaseTickets" transactional="true">
      <goal>buy tickets</goal>
    </intent>
    <slot name="event_category" concept="kind" type="category" noun="event category"/>
    <slot name="event_subtype" concept="kind" type="category" noun="event subtype"/>
    <slot name="event_title" concept="name" type="name" noun="event title" identifies="true"/>
    <slot name="event_date" concept="date" type="date" noun="event date"/>
    <slot name="event_start_time" concept="start-time" type="time" noun="start time"/>
    <slot name="seat_count" concept="quantity" type="count" noun="number of seats" unit="seats"/>
    <slot name="event_city" concept="city" type="place" noun="city"/>
    <slot name="venue_name" concept="venue" type="place" noun="venue name"/>
    <slot name="venue_street_address" concept="address" type="place" noun="venue address"/>
  </domain>
  <domain name="local_events" thing="event">
    <intent name="LookUpEvents">
      <goal>find an event</goal>
    </intent>
    <intent name="ListEventDates">
      <goal>find event dates</goal>
    </intent>
    <intent name="OrderTickets" transactional="true">
      <goal>order tickets</goal>
    </intent>
    <slot name="kind_of_event" concept="kind" type="category" noun="kind of event"/>
    <slot name="sub_category" concept="kind" type="category" noun="subcategory"/>
    <slot name="match_or_artist" concept="name" type="name" noun="name" identifies="true"/>
    <slot name="day_of_event" concept="date" type="date" noun="day"/>
    <slot name="start_time" concept="start-time" type="time" noun="start time"/>
    <slot name="ticket_count" concept="quantity" type="count" noun="number of tickets" unit="tickets"/>
    <slot name="event_town" concept="city" type="place" noun="town"/>
    <slot name="event_venue" concept="venue" type="place" noun="venue"/>
    <slot name="address_of_venue" concept="address" type="place" noun="address"/>
  </domain>
  <domain name="flight_booking" thing="flight">
    <intent name="FindOneWay">
      <goal>find a one-way flight</goal>
    </intent>
    <intent name="FindRoundTrip">
      <goal>find a round-trip flight</goal>
    </intent>
    <intent name="BookOneWay" transactional="true">
      <goal>book a one-way flight</goal>
    </intent>
    <intent name="BookRoundTrip" transactional="true">
      <goal>book a round trip</goal>
    </intent>
    <slot name="num_passengers" concept="party-size" type="count" noun="number of passengers" unit="passengers"/>
    <slot name="seat_class" concept="travel-class" type="category" noun="seat class"/>
    <slot name="from_city" concept="origin" type="place" noun="departure city"/>
    <slot name="to_city" concept="destination" type="place" noun="arrival city"/>
    <slot name="from_airport" concept="origin-stop" type="place" noun="departure airport"/>
    <slot name="to_airport" concept="destination-stop" type="place" noun="arrival airport"/>
    <slot name="trip_start_date" concept="departure-date" type="date" noun="start date"/>
    <slot name="trip_return_date" concept="return-date" type="date" noun="return date"/>
    <slot name="layover_count" concept="parts" type="count" noun="number of layovers" unit="layovers"/>
    <slot name="outbound_leaves" concept="departure-time" type="time" noun="outbound departure time"/>
    <slot name="outbound_lands" concept="arrival-time" type="time" noun="outbound arrival time"/>
    <slot name="return_lands" concept="return-arrival-time" type="time" noun="return arrival time"/>
    <slot name="return_leaves" concept="return-departure-time" type="time" noun="return departure time"/>
    <slot name="passenger_price" concept="price" type="money" noun="price" per="per passenger"/>
    <slot name="is_refundable" concept="is" type="boolean" noun="refundable"/>
    <slot name="airline" concept="operator" type="name" noun="airline"/>
  </domain>
  <domain name="flight_search" thing="flight">
    <intent name="LookUpOneWay">
      <goal>find a one-way flight</goal>
    </intent>
    <intent name="LookUpRoundTrip">
      <goal>find a round trip</goal>
    </intent>
    <slot name="ticketed_passengers" concept="party-size" type="count" noun="number of passengers" unit="passengers"/>
    <slot name="ticket_class" concept="travel-class" type="category" noun="ticket class"/>
    <slot name="source_city" concept="origin" type="place" noun="source city"/>
    <slot name="arrival_town" concept="destination" type="place" noun="arrival town"/>
    <slot name="departing_airport" concept="origin-stop" type="place" noun="departing airport"/>
    <slot name="arriving_airport" concept="destination-stop" type="place" noun="arriving airport"/>
    <slot name="leave_date" concept="departure-date" type="date" noun="departure date"/>
    <slot name="come_back_date" concept="return-date" type="date" noun="return date"/>
    <slot name="stopover_count" concept="parts" type="count" noun="number of stopovers" unit="stopovers"/>
    <slot name="outgoing_departure" concept="departure-time" type="time" noun="outgoing departure time"/>
    <slot name="outgoing_arrival" concept="arrival-time" type="time" noun="outgoing arrival time"/>
    <slot name="incoming_arrival" concept="return-arrival-time" type="time" noun="incoming arrival time"/>
    <slot name="incoming_departure" concept="return-departure-time" type="time" noun="incoming departure time"/>
    <slot name="fare_each" concept="price" type="money" noun="fare" per="per passenger"/>
    <slot name="red_eye" concept="is" type="boolean" noun="a red-eye"/>
    <slot name="booking_airline" concept="operator" type="name" noun="airline"/>
  </domain>
  <domain name="apartment_search" thing="apartment">
    <intent name="SearchApartments">
      <goal>find an apartment</goal>
    </intent>
    <intent name="BookVisit" transactional="true">
      <goal>book a visit</goal>
    </intent>
    <slot name="apartment_city" concept="city" type="place" noun="city"/>
    <slot name="apartment_address" concept="address" type="place" noun="address"/>
    <slot name="apartment_name" concept="venue-name" type="name" noun="apartment name" identifies="true"/>
    <slot name="apartment_phone" concept="phone" type="phone" noun="phone number"/>
    <slot name="is_furnished" concept="is" type="boolean" noun="furnished"/>
    <slot name="allows_pets" concept="allows" type="boolean" noun="pets"/>
    <slot name="monthly_rent" concept="payment" type="money" noun="rent" per="per month"/>
    <slot name="date_of_visit" concept="event-date" type="date" noun="date of the visit" of="visit"/>
    <slot name="bedroom_count" concept="parts" type="count" noun="number of bedrooms" unit="bedrooms"/>
    <slot name="bathroom_count" concept="parts" type="count" noun="number of bathrooms" unit="bathrooms"/>
  </domain>
  <domain name="hotel_finder" thing="hotel">
    <intent name="BookRoom" transactional="true">
      <goal>book a room</goal>
    </intent>
    <intent name="FindHotels">
      <goal>find a hotel</goal>
    </intent>
    <slot name="hotel_location" concept="city" type="place" noun="location"/>
    <slot name="rooms_booked" concept="quantity" type="count" noun="number of rooms" unit="rooms"/>
    <slot name="reservation_start" concept="check-in-date" type="date" noun="start date"/>
    <slot name="days_booked" concept="term" type="duration" noun="number of days" unit="days"/>
    <slot name="stars" concept="stars" type="rating" noun="number of stars"/>
    <slot name="name_of_hotel" concept="venue-name" type="name" noun="name of the hotel" identifies="true"/>
    <slot name="hotel_street" concept="address" type="place" noun="street address"/>
    <slot name="hotel_telephone" concept="phone" type="phone" noun="telephone number"/>
    <slot name="cost_per_night" concept="price" type="money" noun="cost" per="per night"/>
    <slot name="wifi_available" concept="has" type="boolean" noun="wifi"/>
  </domain>
  <domain name="house_stays" thing="house">
    <intent name="ReserveHouse" transactional="true">
      <goal>reserve a house</goal>
    </intent>
    <intent name="FindHouse">
      <goal>find a house</goal>
    </intent>
    <slot name="house_city" concept="city" type="place" noun="city"/>
    <slot name="adult_count" concept="party-size" type="count" noun="number of adults" unit="adults"/>
    <slot name="stay_start_date" concept="check-in-date" type="date" noun="start date"/>
    <slot name="stay_end_date" concept="check-out-date" type="date" noun="end date"/>
    <slot name="review_score" concept="rating" type="rating" noun="review score"/>
    <slot name="house_address" concept="address" type="place" noun="address"/>
    <slot name="house_phone" concept="phone" type="phone" noun="phone number"/>
    <slot name="nightly_cost" concept="price" type="money" noun="nightly cost" per="per night"/>
    <slot name="laundry_available" concept="has" type="boolean" noun="a laundry service"/>
  </domain>
  <domain name="hotel_rooms" thing="hotel">
    <intent name="MakeHotelBooking" transactional="true">
      <goal>book a hotel</goal>
    </intent>
    <intent name="LookUpHotels">
      <goal>find a hotel</goal>
    </intent>
    <slot name="hotel_town" concept="city" type="place" noun="town"/>
    <slot name="room_total" concept="quantity" type="count" noun="number of rooms" unit="rooms"/>
    <slot name="booking_from" concept="check-in-date" type="date" noun="first day"/>
    <slot name="booking_until" concept="check-out-date" type="date" noun="last day"/>
    <slot name="mean_rating" concept="rating" type="rating" noun="mean rating"/>
    <slot name="hotel_title" concept="venue-name" type="name" noun="hotel name" identifies="true"/>
    <slot name="hotel_addr" concept="address" type="place" noun="address"/>
    <slot name="contact_phone" concept="phone" type="phone" noun="contact phone number"/>
    <slot name="total_cost" concept="total" type="money" noun="total cost"/>
    <slot name="pets_permitted" concept="allows" type="boolean" noun="pets"/>
  </domain>
  <domain name="movie_streaming" thing="movie">
    <intent name="SearchFilms">
      <goal>find a movie</goal>
    </intent>
    <intent name="StartMovie" transactional="true">
      <goal>play a movie</goal>
    </intent>
    <slot name="film_title" concept="name" type="name" noun="film title" identifies="true"/>
    <slot name="film_genre" concept="kind" type="category" noun="genre"/>
    <slot name="with_subtitles" concept="wants" type="boolean" noun="subtitles"/>
    <slot name="movie_director" concept="director" type="name" noun="director"/>
  </domain>
  <domain name="cinema_tickets" thing="movie">
    <intent name="PurchaseMovieTickets" transactional="true">
      <goal>buy movie tickets</goal>
    </intent>
    <intent name="LookUpMovies">
      <goal>find a movie</goal>
    </intent>
    <intent name="ListShowtimes">
      <goal>find showtimes</goal>
    </intent>
    <slot name="ticket_price" concept="price" type="money" noun="ticket price" per="per ticket"/>
    <slot name="tickets_wanted" concept="quantity" type="count" noun="number of tickets" unit="tickets"/>
    <slot name="showing_type" concept="kind" type="category" noun="showing type" of="showing"/>
    <slot name="cinema_name" concept="venue" type="place" noun="cinema name"/>
    <slot name="showing_time" concept="start-time" type="time" noun="showing time"/>
    <slot name="showing_date" concept="date" type="date" noun="showing date"/>
    <slot name="movie_category" concept="kind" type="category" noun="movie category"/>
    <slot name="theater_address" concept="address" type="place" noun="theater address" of="theater"/>
    <slot name="theater_city" concept="city" type="place" noun="city"/>
    <slot name="name_of_movie" concept="name" type="name" noun="name of the movie" identifies="true"/>
  </domain>
  <domain name="song_player" thing="song">
    <intent name="FindSong">
      <goal>find a song</goal>
    </intent>
    <intent name="StartSong" transactional="true">
      <goal>play a song</goal>
    </intent>
    <slot name="song_title" concept="name" type="name" noun="song title" identifies="true"/>
    <slot name="song_artist" concept="creator" type="name" noun="artist"/>
    <slot name="album_name" concept="container" type="name" noun="album name"/>
    <slot name="song_genre" concept="kind" type="category" noun="genre"/>
    <slot name="release_year" concept="year" type="code" noun="release year"/>
    <slot name="play_on_device" concept="device" type="name" noun="device"/>
  </domain>
  <domain name="music_library" thing="song">
    <intent name="SearchMusic">
      <goal>find music</goal>
    </intent>
    <intent name="PlayTrack" transactional="true">
      <goal>play a track</goal>
    </intent>
    <slot name="title_of_song" concept="name" type="name" noun="title of the song" identifies="true"/>
    <slot name="artist_name" concept="creator" type="name" noun="artist name"/>
    <slot name="song_album" concept="container" type="name" noun="album"/>
    <slot name="music_genre" concept="kind" type="category" noun="music genre"/>
    <slot name="player" concept="device" type="name" noun="player"/>
  </domain>
  <domain name="car_rental" thing="car">
    <intent name="FindRentalCars">
      <goal>find a rental car</goal>
    </intent>
    <intent name="BookCar" transactional="true">
      <goal>book a car</goal>
    </intent>
    <slot name="car_category" concept="kind" type="category" noun="car category"/>
    <slot name="car_model" concept="model" type="name" noun="car model"/>
    <slot name="pickup_place" concept="pickup-place" type="place" noun="pickup place"/>
    <slot name="date_of_pickup" concept="pickup-date" type="date" noun="date of pickup"/>
    <slot name="time_of_pickup" concept="pickup-time" type="time" noun="time of pickup"/>
    <slot name="rental_city" concept="city" type="place" noun="rental city"/>
    <slot name="car_return_date" concept="drop-off-date" type="date" noun="return date"/>
    <slot name="rental_total" concept="total" type="money" noun="rental total"/>
  </domain>
  <domain name="rent_a_car" thing="car">
    <intent name="ListAvailableCars">
      <goal>find a car</goal>
    </intent>
    <intent name="MakeCarReservation" transactional="true">
      <goal>reserve a car</goal>
    </intent>
    <slot name="kind_of_car" concept="kind" type="category" noun="kind of car"/>
    <slot name="model_name" concept="model" type="name" noun="model name"/>
    <slot name="pickup_site" concept="pickup-place" type="place" noun="pickup site"/>
    <slot name="rental_start_date" concept="pickup-date" type="date" noun="rental start date"/>
    <slot name="pickup_hour" concept="pickup-time" type="time" noun="pickup hour"/>
    <slot name="city_of_pickup" concept="city" type="place" noun="city of pickup"/>
    <slot name="rental_end_date" concept="drop-off-date" type="date" noun="rental end date"/>
    <slot name="reservation_cost" concept="total" type="money" noun="reservation cost"/>
  </domain>
  <domain name="table_finder" thing="restaurant">
    <intent name="ReserveTable" transactional="true">
      <goal>reserve a table</goal>
    </intent>
    <intent name="LookUpRestaurants">
      <goal>find a restaurant</goal>
    </intent>
    <slot name="restaurant_title" concept="venue-name" type="name" noun="restaurant name" identifies="true"/>
    <slot name="booking_date" concept="date" type="date" noun="booking date"/>
    <slot name="booking_time" concept="time" type="time" noun="booking time"/>
    <slot name="alcohol_served" concept="does" type="boolean" noun="serve alcohol"/>
    <slot name="live_music" concept="has" type="boolean" noun="live music"/>
    <slot name="restaurant_telephone" concept="phone" type="phone" noun="telephone number"/>
    <slot name="restaurant_street" concept="address" type="place" noun="street address"/>
    <slot name="guest_count" concept="party-size" type="count" noun="number of guests" unit="guests"/>
    <slot name="price_band" concept="price-range" type="category" noun="price band"/>
    <slot name="restaurant_town" concept="city" type="place" noun="town"/>
    <slot name="food_type" concept="cuisine" type="category" noun="food type"/>
  </domain>
  <domain name="taxi_caller" thing="ride">
    <intent name="CallTaxi" transactional="true">
      <goal>call a taxi</goal>
    </intent>
    <slot name="ride_destination" concept="destination" type="place" noun="destination"/>
    <slot name="is_shared" concept="is" type="boolean" noun="shared"/>
    <slot name="taxi_fare" concept="price" type="money" noun="taxi fare"/>
    <slot name="estimated_ride_time" concept="time-taken" type="duration" noun="estimated ride time"/>
    <slot name="rider_count" concept="party-size" type="count" noun="number of riders" unit="riders"/>
  </domain>
  <domain name="cab_booking" thing="cab">
    <intent name="BookCab" transactional="true">
      <goal>book a cab</goal>
    </intent>
    <slot name="cab_destination" concept="destination" type="place" noun="destination"/>
    <slot name="cab_type" concept="kind" type="category" noun="cab type"/>
    <slot name="cab_cost" concept="price" type="money" noun="cost"/>
    <slot name="pickup_wait" concept="wait" type="duration" noun="wait"/>
    <slot name="seats_reserved" concept="quantity" type="count" noun="number of seats" unit="seats"/>
  </domain>
  <domain name="salon_booking" thing="salon">
    <intent name="BookStylist" transactional="true">
      <goal>book an appointment</goal>
    </intent>
    <intent name="FindStylist">
      <goal>find a stylist</goal>
    </intent>
    <slot name="salon_name" concept="venue-name" type="name" noun="salon name" identifies="true"/>
    <slot name="salon_phone" concept="phone" type="phone" noun="phone number"/>
    <slot name="salon_rating" concept="rating" type="rating" noun="rating"/>
    <slot name="unisex_salon" concept="is" type="boolean" noun="unisex"/>
    <slot name="salon_address" concept="address" type="place" noun="address"/>
    <slot name="salon_city" concept="city" type="place" noun="city"/>
    <slot name="date_of_appointment" concept="date" type="date" noun="date of the appointment"/>
    <slot name="time_of_appointment" concept="time" type="time" noun="time of the appointment"/>
  </domain>
  <domain name="dentist_booking" thing="dentist">
    <intent name="BookDentist" transactional="true">
      <goal>book an appointment</goal>
    </intent>
    <intent name="FindDentist">
      <goal>find a dentist</goal>
    </intent>
    <slot name="name_of_dentist" concept="provider-name" type="name" noun="name of the dentist" identifies="true"/>
    <slot name="dentist_phone" concept="phone" type="phone" noun="phone number"/>
    <slot name="dentist_address" concept="address" type="place" noun="address"/>
    <slot name="dentist_city" concept="city" type="place" noun="city"/>
    <slot name="dental_visit_date" concept="date" type="date" noun="visit date"/>
    <slot name="dental_visit_time" concept="time" type="time" noun="visit time"/>
    <slot name="cosmetic_services" concept="offers" type="boolean" noun="cosmetic services"/>
  </domain>
  <domain name="doctor_booking" thing="doctor">
    <intent name="BookDoctor" transactional="true">
      <goal>book an appointment</goal>
    </intent>
    <intent name="FindDoctor">
      <goal>find a doctor</goal>
    </intent>
    <slot name="name_of_doctor" concept="provider-name" type="name" noun="name of the doctor" identifies="true"/>
    <slot name="doctor_phone" concept="phone" type="phone" noun="phone number"/>
    <slot name="doctor_rating" concept="rating" type="rating" noun="rating"/>
    <slot name="doctor_address" concept="address" type="place" noun="address"/>
    <slot name="doctor_city" concept="city" type="place" noun="city"/>
    <slot name="doctor_visit_date" concept="date" type="date" noun="visit date"/>
    <slot name="doctor_visit_time" concept="time" type="time" noun="visit time"/>
    <slot name="doctor_specialty" concept="kind-noun" type="category" noun="specialty"/>
  </domain>
  <domain name="sightseeing" thing="attraction">
    <intent name="SearchAttractions">
      <goal>find an attraction</goal>
    </intent>
    <slot name="attraction_city" concept="city" type="place" noun="city"/>
    <slot name="name_of_attraction" concept="venue-name" type="name" noun="name of the attraction" identifies="true"/>
    <slot name="attraction_type" concept="kind-noun" type="category" noun="attraction type"/>
    <slot name="attraction_phone" concept="phone" type="phone" noun="phone number"/>
    <slot name="is_free" concept="has" type="boolean" noun="free entry"/>
    <slot name="kid_friendly" concept="is" type="boolean" noun="kid friendly"/>
  </domain>
  <domain name="weather_report" thing="weather">
    <intent name="CheckWeather" reports="true">
      <goal>check the weather</goal>
    </intent>
    <slot name="rain_chance" concept="chance" type="measure" noun="chance of rain" unit="percent"/>
    <slot name="humidity_level" concept="other-measure" type="measure" noun="humidity level" unit="percent"/>
    <slot name="wind_speed" concept="other-measure" type="measure" noun="wind speed" unit="miles per hour"/>
    <slot name="temp_fahrenheit" concept="temperature" type="measure" noun="temperature" unit="degrees Fahrenheit"/>
    <slot name="city_name" concept="city" type="place" noun="city name"/>
    <slot name="weather_date" concept="date" type="date" noun="date"/>
  </domain>
</grammar>

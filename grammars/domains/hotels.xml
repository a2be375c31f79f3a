<?xml version="1.0" encoding="UTF-8"?>
<!-- Hotels and holiday houses in the Schema-Guided Dialogue corpus. -->
<grammar version="1">
  <domain name="stay-base" abstract="true">
    <lexicon>
      <verb lemma="check out"/>
    </lexicon>

    <slot name="location" type="place" noun="city" wh="which city">
      <modifier>in X</modifier>
      <predicate>be located in X</predicate>
      <question>Which city are you visiting?</question>
      <action acts="request implicit-confirm explicit-confirm">stay in X</action>
    </slot>
    <slot name="check_in_date" type="date" noun="check-in date">
      <clause>the check-in date is X</clause>
      <question>What is your check-in date?</question>
      <action>check in on X</action>
    </slot>
  </domain>

  <domain name="check-out-base" abstract="true">
    <slot name="check_out_date" type="date" noun="check-out date">
      <clause>the check-out date is X</clause>
      <question>What is your check-out date?</question>
      <action>check out on X</action>
    </slot>
  </domain>

  <domain name="hotel-base" abstract="true" extends="stay-base" thing="hotel">
    <intent name="SearchHotel">
      <goal>find a hotel</goal>
    </intent>
    <intent name="ReserveHotel" transactional="true">
      <!-- In a confirmation, "a room" would say how many. -->
      <goal acts="confirmation offer">book a stay</goal>
      <goal acts="request follow-up outcome" weight="2">book a room</goal>
      <goal acts="request follow-up outcome">reserve a room</goal>
      <goal acts="offer-intent notify-failure">make a reservation</goal>
      <success weight="2">your reservation has been made</success>
      <success>your reservation is confirmed</success>
    </intent>

    <slot name="number_of_rooms" type="count" noun="number of rooms" before="location">
      <object>X rooms</object>
      <clause>the reservation is for X rooms</clause>
      <question>How many rooms do you need?</question>
    </slot>
    <slot name="hotel_name" type="name" identifies="true" noun="name of the hotel" wh="which hotel" before="location">
      <modifier about="task">at X</modifier>
      <clause>the hotel is X</clause>
      <action acts="request implicit-confirm explicit-confirm">stay at X</action>
    </slot>
  </domain>

  <domain name="Hotels_1" extends="hotel-base contact-base">
    <slot name="destination" renames="location"/>
    <slot name="street_address" renames="address"/>
    <slot name="number_of_days" type="count" noun="number of days" before="check_in_date">
      <modifier about="task">for X days</modifier>
      <clause>the stay is for X days</clause>
      <action acts="implicit-confirm explicit-confirm">stay for X days</action>
      <question>How many days will you be staying?</question>
    </slot>
    <slot name="star_rating" type="rating" noun="star rating" before="destination">
      <adjective>X-star</adjective>
      <predicate>have X stars</predicate>
      <question>How many stars should the hotel have?</question>
    </slot>
    <slot name="has_wifi" type="boolean" noun="wifi" before="street_address">
      <predicate>have wifi</predicate>
    </slot>
    <slot name="price_per_night" type="money" less="cheap" noun="price per night" before="street_address">
      <modifier acts="offer confirm">for X per night</modifier>
      <predicate>cost X per night</predicate>
      <clause>the price is X per night</clause>
      <question>How much would you like to spend per night?</question>
    </slot>
  </domain>

  <domain name="Hotels_2" extends="stay-base check-out-base contact-base" thing="house">
    <intent name="SearchHouse">
      <goal>find a house</goal>
    </intent>
    <intent name="BookHouse" transactional="true">
      <goal acts="confirmation request offer">book a house</goal>
      <goal acts="confirmation">reserve a house</goal>
      <goal acts="follow-up outcome">book the house</goal>
      <goal acts="offer-intent notify-failure">make a reservation</goal>
      <success weight="2">your reservation has been made</success>
      <success>the house is booked</success>
    </intent>

    <slot name="where_to" renames="location"/>
    <slot name="number_of_adults" type="count" noun="number of people" before="check_in_date">
      <modifier>for X people</modifier>
      <clause>the reservation is for X people</clause>
      <question>How many people will be staying?</question>
    </slot>
    <slot name="rating" type="rating" noun="rating" before="phone_number">
      <modifier>with a rating of X</modifier>
      <predicate weight="2">have a X rating</predicate>
      <predicate>be rated X</predicate>
      <question>What rating should the house have?</question>
    </slot>
    <slot name="has_laundry_service" type="boolean" noun="laundry service" before="phone_number">
      <predicate>have laundry service</predicate>
    </slot>
    <!-- The schema describes this as a nightly price, but its name and its values are those of a whole stay. -->
    <slot name="total_price" type="money" less="cheap" noun="total price" before="phone_number">
      <clause weight="2">the total price is X</clause>
      <predicate>cost X in total</predicate>
    </slot>
  </domain>

  <domain name="Hotels_3" extends="hotel-base check-out-base contact-base">
    <slot name="street_address" renames="address"/>
    <slot name="average_rating" type="rating" noun="average rating" before="street_address">
      <modifier about="thing">with a rating of X</modifier>
      <predicate weight="2">have a X rating</predicate>
      <predicate>be rated X</predicate>
      <question>What rating should the hotel have?</question>
    </slot>
    <slot name="pets_welcome" type="boolean" noun="pet policy" before="street_address">
      <predicate>allow pets</predicate>
      <clause acts="statement">pets are allowed</clause>
    </slot>
    <slot name="price" type="money" less="cheap" noun="total price" before="street_address">
      <clause weight="2">the total price is X</clause>
      <clause>the stay costs X in total</clause>
    </slot>
  </domain>
</grammar>

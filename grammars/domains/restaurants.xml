<?xml version="1.0" encoding="UTF-8"?>
<!-- Restaurants in the Schema-Guided Dialogue corpus. A search describes the restaurant, and a booking the table. -->
<grammar version="1">
  <domain name="restaurant-base" abstract="true" thing="restaurant">
    <intent name="FindRestaurants">
      <goal>find a restaurant</goal>
    </intent>
    <intent name="ReserveRestaurant" transactional="true">
      <goal weight="2">reserve a table</goal>
      <goal>book a table</goal>
      <goal acts="offer-intent notify-failure">make a reservation</goal>
      <success weight="2">your reservation has been made</success>
      <success>your table is booked</success>
    </intent>

    <slot name="party_size" type="count" noun="number of people">
      <modifier about="task" weight="2" prior="0.2">for X</modifier>
      <modifier>for X people</modifier>
      <clause>the reservation is for X people</clause>
      <question>How many people is the reservation for?</question>
    </slot>
    <slot name="restaurant_name" type="name" identifies="true" noun="name of the restaurant" wh="which restaurant">
      <modifier about="task">at X</modifier>
      <clause>the restaurant is X</clause>
      <question>Which restaurant would you like?</question>
    </slot>
    <slot name="cuisine" type="cuisine" noun="cuisine">
      <adjective>X</adjective>
      <predicate>serve X food</predicate>
      <predicate when="dish">serve X</predicate>
      <question>What kind of food would you like?</question>
      <question>What type of cuisine are you looking for?</question>
    </slot>
    <slot name="city" type="place" noun="city">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
      <question>Which city should I search in?</question>
      <question intents="FindRestaurants">Where would you like to eat?</question>
      <question intents="ReserveRestaurant">Which city is the restaurant in?</question>
    </slot>
    <slot name="date" type="date" noun="date">
      <modifier about="task">on X</modifier>
      <clause>the reservation is on X</clause>
      <question>What day is the reservation for?</question>
      <action acts="request implicit-confirm explicit-confirm">eat on X</action>
    </slot>
    <slot name="time" type="time" noun="time">
      <modifier about="task">at X</modifier>
      <clause>the reservation is at X</clause>
      <question>What time would you like the reservation for?</question>
      <action acts="request implicit-confirm explicit-confirm">eat at X</action>
    </slot>
    <slot name="price_range" type="category" noun="price range">
      <!-- "Moderate" and the like describe the prices, and only these few the restaurant itself. -->
      <adjective when="cheap|inexpensive|expensive|very expensive|pricey">X</adjective>
      <modifier about="thing">in the X price range</modifier>
      <predicate when="cheap|inexpensive|expensive|very expensive|pricey">be X</predicate>
      <predicate when="moderate">have X prices</predicate>
      <predicate>be in the X price range</predicate>
      <clause acts="statement">the price range is X</clause>
      <question>What price range are you looking for?</question>
    </slot>
  </domain>

  <domain name="Restaurants_1" extends="restaurant-base contact-base">
    <slot name="street_address" renames="address"/>
    <slot name="serves_alcohol" type="boolean" noun="alcohol" before="street_address">
      <predicate>serve alcohol</predicate>
    </slot>
    <slot name="has_live_music" type="boolean" noun="live music" before="street_address">
      <modifier about="thing">with live music</modifier>
      <predicate>have live music</predicate>
    </slot>
  </domain>
</grammar>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Rental cars in the Schema-Guided Dialogue corpus. -->
<grammar version="1">
  <domain name="rental-car-base" abstract="true" thing="car">
    <intent name="GetCarsAvailable">
      <goal>find a rental car</goal>
    </intent>
    <intent name="ReserveCar" transactional="true">
      <goal acts="confirmation request offer">reserve a car</goal>
      <goal acts="confirmation">rent a car</goal>
      <goal acts="follow-up outcome">reserve the car</goal>
      <goal acts="offer-intent notify-failure">make a reservation</goal>
      <success weight="2">your car has been reserved</success>
      <success>your reservation is confirmed</success>
    </intent>

    <slot name="car_type" type="category" noun="type of car">
      <adjective>X</adjective>
      <predicate acts="statement">be a X car</predicate>
      <question>What type of car would you like?</question>
    </slot>
    <!-- A model is a kind of car, so it takes an article: "a compact Civic". -->
    <slot name="car_name" type="name" noun="model">
      <object about="thing">a X</object>
      <predicate acts="statement offer">be a X</predicate>
      <question>Which model would you like?</question>
    </slot>
    <slot name="pickup_location" type="place" noun="pickup location">
      <modifier>at X</modifier>
      <predicate acts="offer statement result">be available at X</predicate>
      <clause acts="confirm">the pickup is at X</clause>
      <action acts="request implicit-confirm explicit-confirm">pick up the car at X</action>
    </slot>
    <slot name="pickup_city" type="place" noun="pickup city" wh="which city">
      <modifier>in X</modifier>
      <predicate acts="offer statement result">be available in X</predicate>
      <clause acts="confirm">the pickup is in X</clause>
      <action acts="request implicit-confirm explicit-confirm">pick up the car in X</action>
    </slot>
    <slot name="pickup_date" type="date" noun="pickup date">
      <modifier acts="offer result outcome request">on X</modifier>
      <modifier acts="confirm">from X</modifier>
      <predicate acts="offer statement result">be available on X</predicate>
      <clause acts="confirm">the pickup is on X</clause>
      <action acts="request implicit-confirm explicit-confirm">pick up the car on X</action>
    </slot>
    <slot name="pickup_time" type="time" noun="pickup time">
      <modifier>at X</modifier>
      <predicate acts="offer statement result">be available at X</predicate>
      <clause acts="confirm">the pickup is at X</clause>
      <action acts="request implicit-confirm explicit-confirm">pick up the car at X</action>
    </slot>
    <slot name="dropoff_date" type="date" noun="drop-off date">
      <modifier>until X</modifier>
      <clause>the drop-off is on X</clause>
      <action acts="request implicit-confirm explicit-confirm">return the car on X</action>
    </slot>
    <slot name="total_price" type="money" less="cheap" noun="total price">
      <clause weight="2">the total price is X</clause>
      <predicate>cost X in total</predicate>
    </slot>
  </domain>

  <domain name="RentalCars_1" extends="rental-car-base">
    <slot name="type" renames="car_type"/>
  </domain>

  <domain name="RentalCars_2" extends="rental-car-base"/>
</grammar>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Cabs and shared rides in the Schema-Guided Dialogue corpus. -->
<grammar version="1">
  <domain name="ride-base" abstract="true" thing="ride">
    <intent name="GetRide" transactional="true">
      <goal>book a ride</goal>
      <success weight="2">your ride has been booked</success>
      <success>your ride is confirmed</success>
    </intent>

    <slot name="number_of_riders" type="count" noun="number of riders">
      <modifier>for X people</modifier>
      <predicate>be for X people</predicate>
      <question>How many people are riding?</question>
    </slot>
    <slot name="destination" type="place" noun="destination" wh="where">
      <modifier>to X</modifier>
      <clause>the destination is X</clause>
      <action>go to X</action>
    </slot>
    <slot name="ride_fare" type="money" less="cheap" noun="fare">
      <predicate>cost X</predicate>
      <clause>the fare is X</clause>
    </slot>
  </domain>

  <domain name="RideSharing_1" extends="ride-base">
    <slot name="shared_ride" type="boolean" noun="shared ride" before="number_of_riders">
      <adjective>shared</adjective>
      <predicate>be shared</predicate>
      <question>Would you like a shared ride?</question>
      <question>Is a shared ride okay?</question>
    </slot>
    <slot name="approximate_ride_duration" type="duration" noun="length of the ride" unit="minutes">
      <predicate>take about X minutes</predicate>
    </slot>
  </domain>

  <domain name="RideSharing_2" extends="ride-base">
    <slot name="number_of_seats" renames="number_of_riders" noun="number of seats">
      <modifier>for X people</modifier>
      <predicate>be for X people</predicate>
      <question>How many seats do you need?</question>
    </slot>
    <slot name="ride_type" type="category" noun="type of ride" before="number_of_seats">
      <adjective>X</adjective>
      <clause>the ride type is X</clause>
      <question>What type of ride would you like?</question>
    </slot>
    <slot name="wait_time" type="duration" noun="wait" unit="minutes">
      <clause>your cab should arrive in X minutes</clause>
      <clause>the expected wait is X minutes</clause>
    </slot>
  </domain>
</grammar>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Intercity buses in the Schema-Guided Dialogue corpus. -->
<grammar version="1">
  <domain name="bus-base" abstract="true" thing="bus">
    <intent name="FindBus">
      <goal>find a bus</goal>
    </intent>
    <intent name="BuyBusTicket" transactional="true">
      <!-- Not "a ticket", which would say how many. -->
      <goal acts="confirmation request offer">book a bus trip</goal>
      <goal acts="offer-intent">buy tickets</goal>
      <goal acts="follow-up outcome">book the trip</goal>
      <!-- Neither says how many tickets there are, which the act does not tell. -->
      <success weight="2">your booking has been confirmed</success>
      <success>your bus trip is booked</success>
    </intent>

    <slot name="group_size" type="count" noun="number of tickets">
      <object weight="2">X tickets</object>
      <object>X bus tickets</object>
      <modifier about="thing">for X people</modifier>
      <clause>the booking is for X people</clause>
      <question>How many tickets do you need?</question>
      <question>How many people are traveling?</question>
    </slot>
    <slot name="origin" type="place" noun="departure city">
      <modifier>from X</modifier>
      <predicate>leave from X</predicate>
      <action>leave from X</action>
    </slot>
    <slot name="origin_station_name" type="place" noun="departure station" wh="which station">
      <predicate>leave from X</predicate>
      <predicate>depart from X</predicate>
      <action acts="request implicit-confirm explicit-confirm">board at X</action>
    </slot>
    <slot name="destination" type="place" noun="destination city">
      <modifier>to X</modifier>
      <predicate>go to X</predicate>
      <action>go to X</action>
    </slot>
    <slot name="departure_date" type="date" noun="departure date">
      <modifier>on X</modifier>
      <predicate>leave on X</predicate>
      <action>leave on X</action>
    </slot>
    <slot name="departure_time" type="time" noun="departure time">
      <modifier>at X</modifier>
      <predicate>leave at X</predicate>
      <action>leave at X</action>
    </slot>
    <slot name="destination_station_name" type="place" noun="arrival station" wh="which station">
      <predicate>arrive at X</predicate>
      <action acts="request implicit-confirm explicit-confirm">arrive at X</action>
    </slot>
    <slot name="price" type="money" less="cheap" noun="fare">
      <modifier acts="offer confirm">for X</modifier>
      <predicate weight="2">cost X</predicate>
      <clause>the fare is X per ticket</clause>
      <question>How much would you like to spend per ticket?</question>
    </slot>
  </domain>

  <domain name="Buses_1" extends="bus-base">
    <slot name="travelers" renames="group_size"/>
    <slot name="from_location" renames="origin"/>
    <slot name="from_station" renames="origin_station_name"/>
    <slot name="to_location" renames="destination"/>
    <slot name="to_station" renames="destination_station_name"/>
    <slot name="leaving_date" renames="departure_date"/>
    <slot name="leaving_time" renames="departure_time"/>
    <slot name="fare" renames="price"/>
    <slot name="transfers" type="count" noun="number of transfers" before="fare">
      <modifier>with X transfers</modifier>
      <predicate>have X transfers</predicate>
      <question>How many transfers would you accept?</question>
    </slot>
  </domain>

  <domain name="Buses_2" extends="bus-base">
    <slot name="fare_type" type="category" noun="fare type" before="price">
      <adjective about="task">X</adjective>
      <modifier about="thing">with a X fare</modifier>
      <clause>the fare type is X</clause>
      <question>What type of fare would you like?</question>
    </slot>
  </domain>
</grammar>

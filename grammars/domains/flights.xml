<?xml version="1.0" encoding="UTF-8"?>
<!-- Flights in the Schema-Guided Dialogue corpus. -->
<grammar version="1">
  <domain name="flight-base" abstract="true" thing="flight">
    <lexicon>
      <verb lemma="leave, go" is-a="fly"/>
    </lexicon>

    <intent name="SearchOnewayFlight">
      <goal>search for one-way flights</goal>
    </intent>
    <intent name="SearchRoundtripFlights">
      <goal>search for round-trip flights</goal>
    </intent>

    <slot name="airlines" type="name" noun="airline">
      <adjective weight="2">X</adjective>
      <modifier>on X</modifier>
      <predicate>be operated by X</predicate>
      <action acts="request implicit-confirm explicit-confirm">fly with X</action>
      <question>Which airline would you prefer?</question>
    </slot>
    <slot name="origin" type="place" noun="departure city">
      <modifier>from X</modifier>
      <predicate>leave from X</predicate>
      <action>leave from X</action>
    </slot>
    <slot name="origin_airport" type="place" noun="departure airport" wh="which airport">
      <predicate>leave from X</predicate>
      <predicate>depart from X</predicate>
      <action acts="request implicit-confirm explicit-confirm">fly out of X</action>
    </slot>
    <slot name="destination" type="place" noun="destination city">
      <modifier>to X</modifier>
      <predicate>go to X</predicate>
      <action>go to X</action>
    </slot>
    <slot name="passengers" type="count" noun="number of passengers">
      <modifier>for X passengers</modifier>
      <predicate>be for X passengers</predicate>
      <question>How many people are traveling?</question>
    </slot>
    <slot name="seating_class" type="category" noun="seating class">
      <modifier>in X</modifier>
      <clause>the seating class is X</clause>
      <action acts="request implicit-confirm explicit-confirm">fly in X</action>
    </slot>
    <slot name="departure_date" type="date" noun="departure date">
      <modifier>on X</modifier>
      <predicate>leave on X</predicate>
      <action>leave on X</action>
    </slot>
    <slot name="outbound_departure_time" type="time" noun="departure time">
      <modifier>at X</modifier>
      <predicate weight="2">leave at X</predicate>
      <clause intents="SearchRoundtripFlights ReserveRoundtripFlights">the outbound flight leaves at X</clause>
      <action>leave at X</action>
    </slot>
    <slot name="destination_airport" type="place" noun="arrival airport" wh="which airport">
      <predicate>arrive at X</predicate>
      <action acts="request implicit-confirm explicit-confirm">fly into X</action>
    </slot>
    <slot name="outbound_arrival_time" type="time" noun="arrival time">
      <predicate>arrive at X</predicate>
      <action acts="request implicit-confirm explicit-confirm">arrive at X</action>
    </slot>
    <slot name="number_stops" type="count" noun="number of stops">
      <adjective when="zero">nonstop</adjective>
      <modifier when="one|many">with X stops</modifier>
      <predicate when="zero">be nonstop</predicate>
      <predicate when="zero">have X layovers</predicate>
      <predicate>have X stops</predicate>
      <predicate>have X layovers</predicate>
      <question>How many stops would you accept?</question>
    </slot>
    <slot name="fare" type="money" less="cheap" noun="price">
      <modifier acts="offer confirm">for X</modifier>
      <predicate weight="2">cost X</predicate>
      <clause>the price is X per passenger</clause>
      <question>How much would you like to spend per ticket?</question>
    </slot>
    <!-- The return leg has clauses of its own, since a flight that "returns at 9" could be arriving. -->
    <slot name="return_date" type="date" noun="return date">
      <clause>the return flight leaves on X</clause>
      <action>return on X</action>
    </slot>
    <slot name="inbound_departure_time" type="time" noun="departure time of the return flight">
      <clause>the return flight leaves at X</clause>
      <action acts="confirmation">return at X</action>
      <question>What time would you like the return flight to leave?</question>
    </slot>
    <slot name="inbound_arrival_time" type="time" noun="arrival time of the return flight">
      <clause>the return flight arrives at X</clause>
      <action acts="request implicit-confirm explicit-confirm">get back at X</action>
    </slot>
  </domain>

  <domain name="Flights_1" extends="flight-base">
    <intent name="ReserveOnewayFlight" transactional="true">
      <goal acts="confirmation request offer">book a flight</goal>
      <goal acts="follow-up outcome">book the flight</goal>
      <goal acts="offer-intent">buy tickets</goal>
      <success weight="2">your flight has been booked</success>
      <success>your reservation is confirmed</success>
    </intent>
    <intent name="ReserveRoundtripFlights" transactional="true">
      <goal acts="confirmation request offer">book a round-trip flight</goal>
      <goal acts="follow-up outcome">book the flights</goal>
      <goal acts="offer-intent">buy round-trip tickets</goal>
      <success weight="2">your flights have been booked</success>
      <success>your reservation is confirmed</success>
    </intent>

    <slot name="origin_city" renames="origin"/>
    <slot name="destination_city" renames="destination"/>
    <slot name="price" renames="fare"/>
    <slot name="refundable" type="boolean" noun="refundable ticket" before="price">
      <adjective acts="confirmation request offer result">refundable</adjective>
      <predicate>be refundable</predicate>
      <clause acts="statement">the ticket is refundable</clause>
    </slot>
  </domain>

  <domain name="Flights_2" extends="flight-base">
    <slot name="is_redeye" type="boolean" noun="red-eye flight" before="fare">
      <adjective>red-eye</adjective>
      <predicate>be a red-eye</predicate>
    </slot>
  </domain>
</grammar>

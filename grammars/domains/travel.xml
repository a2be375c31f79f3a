<?xml version="1.0" encoding="UTF-8"?>
<!-- Flights, as in the SPoT paper. Slots are said in the order in which they are listed. -->
<grammar version="1">
  <domain name="travel" thing="flight" mention="your flight">
    <lexicon>
      <verb lemma="leave, go" is-a="fly"/>
    </lexicon>

    <intent name="search-flight">
      <goal>search for flights</goal>
    </intent>
    <intent name="book-flight" transactional="true">
      <goal acts="offer-intent">book the flight</goal>
      <goal acts="request confirmation offer outcome">book a flight</goal>
      <success>your flight is booked</success>
    </intent>

    <slot name="flight-number" type="name" identifies="true" noun="flight number" wh="which flight">
      <action acts="request">take X</action>
    </slot>
    <slot name="tickets" type="count" noun="number of tickets">
      <object>X tickets</object>
      <action acts="implicit-confirm explicit-confirm">book X tickets</action>
    </slot>
    <slot name="nonstop" type="boolean" noun="nonstop flight">
      <adjective>nonstop</adjective>
      <predicate>be nonstop</predicate>
    </slot>
    <slot name="round-trip" type="boolean" noun="round trip">
      <adjective when="yes">round-trip</adjective>
      <adjective when="no">one-way</adjective>
      <predicate when="yes">be a round trip</predicate>
      <predicate when="no">be one-way</predicate>
    </slot>
    <slot name="airline" type="name" noun="airline">
      <adjective>X</adjective>
      <predicate>be operated by X</predicate>
      <action>fly with X</action>
    </slot>
    <slot name="orig-city" aliases="origin" type="place" noun="departure city">
      <modifier>from X</modifier>
      <predicate>leave from X</predicate>
      <action>leave from X</action>
    </slot>
    <slot name="orig-airport" type="place" noun="departure airport" wh="which airport">
      <modifier>out of X</modifier>
      <predicate>fly out of X</predicate>
      <action>fly out of X</action>
    </slot>
    <slot name="dest-city" aliases="destination" type="place" noun="destination city">
      <modifier>to X</modifier>
      <predicate>go to X</predicate>
      <action>go to X</action>
    </slot>
    <slot name="dest-airport" type="place" noun="arrival airport" wh="which airport">
      <modifier>into X</modifier>
      <predicate>fly into X</predicate>
      <action>fly into X</action>
    </slot>
    <slot name="month" type="month" noun="month">
      <modifier>in X</modifier>
      <predicate>leave in X</predicate>
      <action>leave in X</action>
    </slot>
    <slot name="day-number" type="day" noun="day of the month" follows="month">
      <modifier>on X</modifier>
      <predicate>leave on X</predicate>
      <action>leave on X</action>
    </slot>
    <slot name="depart-date" aliases="date" type="date" noun="departure date">
      <modifier>on X</modifier>
      <predicate>leave on X</predicate>
      <action>leave on X</action>
    </slot>
    <slot name="depart-time" type="time" noun="departure time" clock="12">
      <modifier>at X</modifier>
      <predicate>leave at X</predicate>
      <action>leave at X</action>
    </slot>
    <slot name="arrive-time" type="time" noun="arrival time" clock="12">
      <predicate>arrive at X</predicate>
      <action>arrive at X</action>
    </slot>
    <slot name="return-date" type="date" noun="return date">
      <clause>the return flight leaves on X</clause>
      <action>return on X</action>
    </slot>
    <slot name="cabin" aliases="class seating-class" type="category" noun="cabin">
      <modifier>in X</modifier>
      <clause>your seat is in X</clause>
      <action>fly in X</action>
    </slot>
    <slot name="passengers" type="count" noun="number of passengers">
      <modifier>for X passengers</modifier>
      <clause>the booking is for X passengers</clause>
      <question>How many people are traveling?</question>
    </slot>
    <slot name="seat" type="category" noun="seat">
      <modifier>with a X seat</modifier>
      <clause>you have a X seat</clause>
      <question>What kind of seat would you like?</question>
    </slot>
    <slot name="stops" type="count" noun="number of stops">
      <adjective when="zero">nonstop</adjective>
      <predicate when="zero">be nonstop</predicate>
      <predicate>have X stops</predicate>
      <question>How many stops would you accept?</question>
    </slot>
    <slot name="duration" type="duration" noun="flight time" unit="minutes">
      <predicate>take X minutes</predicate>
    </slot>
    <slot name="wifi" type="boolean" noun="wifi">
      <predicate>have wifi</predicate>
    </slot>
    <slot name="meal" type="boolean" noun="meal service">
      <predicate>have meal service</predicate>
    </slot>
    <slot name="refundable" type="boolean" noun="refundable fare">
      <adjective>refundable</adjective>
      <predicate>be refundable</predicate>
    </slot>
    <slot name="price" aliases="fare" type="money" less="cheap" noun="price">
      <modifier acts="offer confirm">for X</modifier>
      <predicate>cost X</predicate>
      <action acts="request">spend X</action>
    </slot>
    <slot name="confirmation-number" noun="confirmation number">
      <clause>your confirmation number is X</clause>
      <question>What is your confirmation number?</question>
    </slot>
  </domain>
</grammar>

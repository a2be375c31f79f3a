<?xml version="1.0" encoding="UTF-8"?>
<!-- MultiWOZ's trains, buses and taxis. The aliases are the slot names of its 2.2 schema. -->
<grammar version="1">
  <domain name="journey-base" abstract="true">
    <slot name="departure" type="place" noun="departure point" wh="where">
      <modifier>from X</modifier>
      <predicate>leave from X</predicate>
      <action>leave from X</action>
    </slot>
    <slot name="destination" type="place" noun="destination" wh="where">
      <modifier>to X</modifier>
      <predicate>go to X</predicate>
      <action>go to X</action>
    </slot>
    <slot name="day" type="date" noun="day of travel">
      <modifier>on X</modifier>
      <predicate>leave on X</predicate>
      <action>leave on X</action>
      <question>What day would you like to travel?</question>
    </slot>
    <slot name="leaveat" type="time" noun="departure time">
      <modifier acts="offer confirmation request result outcome follow-up">at X</modifier>
      <predicate>leave at X</predicate>
      <action>leave at X</action>
    </slot>
    <slot name="arriveby" type="time" noun="arrival time">
      <modifier>arriving by X</modifier>
      <predicate>arrive by X</predicate>
      <action acts="confirmation">arrive by X</action>
      <question>What time do you need to arrive by?</question>
    </slot>
  </domain>

  <domain name="train" extends="journey-base" thing="train">
    <intent name="find_train">
      <goal>find a train</goal>
    </intent>
    <intent name="book_train" transactional="true">
      <goal acts="confirmation request offer">book a train</goal>
      <goal acts="follow-up outcome">book the train</goal>
      <success weight="2">your booking was successful</success>
      <success>your train is booked</success>
    </intent>

    <slot name="trainid" aliases="train-trainid" type="name" identifies="true" noun="train ID" before="departure">
      <clause>the train ID is X</clause>
      <question>Which train would you like?</question>
    </slot>
    <slot name="departure" aliases="train-departure"/>
    <slot name="destination" aliases="train-destination"/>
    <slot name="day" aliases="train-day"/>
    <slot name="leaveat" aliases="train-leaveat"/>
    <slot name="arriveby" aliases="train-arriveby"/>
    <slot name="duration" aliases="train-duration" type="duration" noun="travel time" unit="minutes">
      <predicate acts="offer result outcome">take X minutes</predicate>
      <clause>the journey takes X minutes</clause>
    </slot>
    <slot name="bookpeople" aliases="train-bookpeople" type="count" noun="number of tickets">
      <modifier>for X people</modifier>
      <clause acts="statement confirmation offer follow-up notify-success">the booking is for X people</clause>
      <clause acts="notify-failure notify-booking-failure">you asked for X tickets</clause>
      <question>How many tickets do you need?</question>
    </slot>
    <slot name="price" aliases="train-price" type="money" less="cheap" noun="price">
      <predicate>cost X</predicate>
      <clause>the price is X</clause>
    </slot>
    <slot name="ref" aliases="train-ref" noun="reference number">
      <clause>your reference number is X</clause>
      <question>What is your reference number?</question>
    </slot>
  </domain>

  <domain name="bus" extends="journey-base" thing="bus">
    <intent name="find_bus">
      <goal>find a bus</goal>
    </intent>

    <slot name="departure" aliases="bus-departure"/>
    <slot name="destination" aliases="bus-destination"/>
    <slot name="day" aliases="bus-day"/>
    <slot name="leaveat" aliases="bus-leaveat"/>
  </domain>

  <domain name="taxi" extends="journey-base" thing="taxi" mention="your taxi">
    <intent name="book_taxi" transactional="true">
      <goal>book a taxi</goal>
      <success>your taxi is booked</success>
    </intent>

    <slot name="type" aliases="taxi-type" type="category" noun="type of car" before="departure">
      <clause>the car is a X</clause>
      <question>What type of car would you like?</question>
    </slot>
    <slot name="departure" aliases="taxi-departure"/>
    <slot name="destination" aliases="taxi-destination"/>
    <slot name="leaveat" aliases="taxi-leaveat"/>
    <slot name="arriveby" aliases="taxi-arriveby"/>
    <slot name="phone" aliases="taxi-phone" type="phone" noun="contact number"/>
  </domain>
</grammar>

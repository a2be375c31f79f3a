<?xml version="1.0" encoding="UTF-8"?>
<!-- Concerts and games in the Schema-Guided Dialogue corpus. -->
<grammar version="1">
  <domain name="event-base" abstract="true" thing="event">
    <intent name="FindEvents">
      <goal>find an event</goal>
    </intent>
    <intent name="BuyEventTickets" transactional="true">
      <goal weight="2">buy tickets</goal>
      <goal>book tickets</goal>
      <success weight="2">your purchase was successful</success>
      <success>your booking has been confirmed</success>
    </intent>

    <slot name="number_of_tickets" type="count" noun="number of tickets">
      <object>X tickets</object>
      <clause>the booking is for X tickets</clause>
      <question>How many tickets would you like?</question>
    </slot>
    <slot name="event_name" type="name" identifies="true" noun="name of the event" wh="which event">
      <modifier about="task">for X</modifier>
      <clause>the event is X</clause>
      <question>Which event would you like to attend?</question>
    </slot>
    <slot name="event_type" type="category" noun="type of event">
      <adjective>X</adjective>
      <predicate acts="statement">be a X event</predicate>
      <question>What type of event are you interested in?</question>
    </slot>
    <slot name="genre" type="category" noun="category">
      <adjective>X</adjective>
      <predicate acts="statement">be a X event</predicate>
      <question>What kind of music or sport do you like?</question>
    </slot>
    <slot name="venue" type="place" noun="venue">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
      <predicate acts="statement">take place at X</predicate>
      <question>Which venue would you prefer?</question>
    </slot>
    <slot name="city" type="place" noun="city">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
      <question>Which city should I search in?</question>
      <question>Which city are you interested in?</question>
    </slot>
    <slot name="date" type="date" noun="date">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
      <action acts="request implicit-confirm explicit-confirm">go on X</action>
    </slot>
    <slot name="time" type="time" noun="start time">
      <modifier>at X</modifier>
      <predicate>start at X</predicate>
      <action acts="request implicit-confirm explicit-confirm">go at X</action>
    </slot>
    <slot name="venue_address" type="place" noun="address">
      <clause weight="2">the address is X</clause>
      <clause>the venue is located at X</clause>
    </slot>
  </domain>

  <domain name="Events_1" extends="event-base">
    <slot name="number_of_seats" renames="number_of_tickets"/>
    <slot name="category" renames="event_type"/>
    <slot name="subcategory" renames="genre"/>
    <slot name="event_location" renames="venue"/>
    <slot name="city_of_event" renames="city"/>
    <slot name="address_of_location" renames="venue_address"/>
  </domain>

  <domain name="Events_2" extends="event-base">
    <intent name="GetEventDates">
      <goal>find dates for the event</goal>
    </intent>

    <slot name="category" renames="genre"/>
  </domain>
</grammar>

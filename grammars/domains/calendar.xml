<?xml version="1.0" encoding="UTF-8"?>
<!-- The user's calendar in the Schema-Guided Dialogue corpus. Events are reported, and free time is offered. -->
<grammar version="1">
  <domain name="Calendar_1" thing="event">
    <intent name="GetEvents" reports="true">
      <goal>check your calendar</goal>
    </intent>
    <intent name="GetAvailableTime" thing="free slot">
      <goal>find a free slot</goal>
    </intent>
    <intent name="AddEvent" transactional="true">
      <goal acts="confirmation request offer">schedule an event</goal>
      <goal acts="follow-up outcome">add an event to your calendar</goal>
      <success>the event has been added to your calendar</success>
    </intent>

    <!-- A title such as "Lunch" is no proper name, so it does not stand in for the event. -->
    <slot name="event_name" type="name" noun="name of the event">
      <modifier>called X</modifier>
      <predicate>be called X</predicate>
      <clause acts="offer" intents="GetEvents" weight="3" prior="1">you have X on your calendar</clause>
      <question>What is the name of the event?</question>
      <question>What should I call the event?</question>
    </slot>
    <slot name="event_location" type="place" noun="location">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
      <question>Where will the event take place?</question>
    </slot>
    <slot name="event_date" type="date" noun="date">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
      <question intents="AddEvent">What day is the event on?</question>
      <question intents="GetEvents GetAvailableTime">Which date should I check?</question>
    </slot>
    <slot name="event_time" type="time" noun="start time">
      <modifier>at X</modifier>
      <predicate>start at X</predicate>
      <question>What time does the event start?</question>
    </slot>
    <slot name="available_start_time" type="time" noun="start of the free slot">
      <modifier>from X</modifier>
      <clause>you are free from X</clause>
    </slot>
    <slot name="available_end_time" type="time" noun="end of the free slot">
      <modifier>until X</modifier>
      <clause>you are free until X</clause>
    </slot>
  </domain>
</grammar>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Times of day and lengths of time -->
<grammar version="1">
  <inference>

    <!-- The time of the thing or task itself -->
    <concept name="time" type="time" broad="true" noun="time" otherwise="event-time">
      <names>time, appointment time, scheduled time, time of day, hour, reservation time, booking time, preferred time,
        at time, show time, event time, session time, clock time</names>
      <modifier>at X</modifier>
      <predicate if="thing:@happening">be at X</predicate>
      <clause if="task:@happening" unless="thing:@happening">the {task} is at X</clause>
      <question>What time would you like?</question>
      <question>What time works for you?</question>
    </concept>

    <!-- When it starts -->
    <concept name="start-time" type="time" broad="true" noun="start time">
      <names>start time, starts at, begin time, starting time, beginning time, kickoff, begins at, commencement time,
        from time, start hour, commencement, start of event, starting hour, curtain time, showtime</names>
      <modifier>at X</modifier>
      <predicate>start at X</predicate>
      <question>What time should it start?</question>
    </concept>

    <!-- When it ends -->
    <concept name="end-time" type="time" noun="end time" order="62">
      <names>end time, ends at, finish time, ending time, finishes at, until time, to time, end hour</names>
      <modifier>until X</modifier>
      <predicate>end at X</predicate>
      <question>What time should it end?</question>
    </concept>

    <!-- When it opens -->
    <concept name="opening-time" type="time" noun="opening time">
      <names>opening time, opens at, open time, opens, doors open</names>
      <modifier>opening at X</modifier>
      <predicate>open at X</predicate>
    </concept>

    <!-- When it closes -->
    <concept name="closing-time" type="time" noun="closing time">
      <names>closing time, closes at, close time, closes</names>
      <modifier>closing at X</modifier>
      <predicate>close at X</predicate>
    </concept>

    <!-- The hours that it is open, as a range -->
    <concept name="opening-hours" type="text" noun="opening hours">
      <names>opening hours, hours, business hours, hours of operation, operating hours, open hours, office hours,
        opening times</names>
      <modifier>open X</modifier>
      <predicate>be open X</predicate>
    </concept>

    <!-- A range of times that it is booked for -->
    <concept name="time-window" type="text" noun="time slot">
      <names>time slot, slot, time window, window, timeslot, time range</names>
      <modifier>in the X slot</modifier>
      <predicate>be in the X slot</predicate>
      <question>Which time slot would you like?</question>
    </concept>

    <!-- When a journey starts -->
    <concept name="departure-time" type="time" broad="true" noun="departure time">
      <names>departure time, leaving time, departs at, leave at, depart time, time of departure, outbound departure
        time, takeoff time, leaves at, sailing time, departing time, departure hour, leaving hour, outgoing departure
        time, outbound leaving time, journey start time, trip start time, outward departure time, embarkation
        time</names>
      <modifier acts="confirm">at X</modifier>
      <predicate>leave at X</predicate>
      <action>leave at X</action>
    </concept>

    <!-- When it arrives -->
    <concept name="arrival-time" type="time" broad="true" noun="arrival time" order="62">
      <names>arrival time, arrives at, time of arrival, outbound arrival time, arrive time, landing time, arriving time,
        arrival hour, outgoing arrival time, outbound landing time, journey end time, touchdown time, outward arrival
        time</names>
      <modifier>arriving at X</modifier>
      <predicate>arrive at X</predicate>
      <action>arrive at X</action>
    </concept>

    <!-- When the journey back starts -->
    <concept name="return-departure-time" type="time" broad="true" noun="return departure time" if="name:inbound_…|return_… head:time cue:departure thing:@vehicle" order="98">
      <names>return departure time, inbound departure time, return time, return leg departure time, return leaving time,
        incoming departure time, homeward departure time, returning departure time, return takeoff time, inbound leaving
        time</names>
      <clause>the return {thing} leaves at X</clause>
      <question>What time would you like the return {thing} to leave?</question>
    </concept>

    <!-- When the journey back ends -->
    <concept name="return-arrival-time" type="time" broad="true" noun="return arrival time" if="name:inbound_…|return_… head:time cue:arrival thing:@vehicle" order="99">
      <names>return arrival time, inbound arrival time, return leg arrival time, return landing time, incoming arrival
        time, homeward arrival time, returning arrival time, inbound landing time</names>
      <clause>the return {thing} arrives at X</clause>
    </concept>

    <!-- When it is collected -->
    <concept name="pickup-time" type="time" broad="true" noun="pickup time">
      <names>pickup time, collection time, pick up time, collect at, retrieval time, pickup hour, collection hour,
        rental start time</names>
      <modifier>with pickup at X</modifier>
      <clause>pickup is at X</clause>
      <question>What time would you like the pickup to be?</question>
    </concept>

    <!-- When it will be ready -->
    <concept name="ready-time" type="time" noun="ready time">
      <names>ready time, ready at, time ready</names>
      <modifier>ready at X</modifier>
      <predicate>be ready at X</predicate>
    </concept>

    <!-- When it is expected, as an estimate -->
    <concept name="expected-time" type="time" noun="expected time">
      <names>expected time, estimated time, estimated arrival time, expected at, ETA time, expected arrival time</names>
      <modifier>expected at X</modifier>
      <predicate>be expected at X</predicate>
    </concept>

    <!-- The time that something is moved to -->
    <concept name="new-time" type="time" noun="new time">
      <names>new time, rescheduled time, new start time</names>
      <modifier intents="{change-intents}">to X</modifier>
      <modifier if="verb:@create" unless="verb:@undo|@existing" intents="{task-intents}">for X</modifier>
      <question if="verb:@undo|@existing">What time would you like instead?</question>
      <question unless="verb:@undo|@existing">What time would you like?</question>
    </concept>

    <!-- The time of some other event, named by `of`: "boarding is at X" -->
    <concept name="event-time" type="time" noun="time" order="89">
      <names>boarding time, check-in time, check-out time, next run time, breakfast time, drop-off time, feeding time,
        briefing time, sunrise, sunset, reminder time</names>
      <clause if="is:of-event">the {label} is at X</clause>
      <modifier if="is:of-event">with the {label} at X</modifier>
      <question if="is:of-event">What time is the {label}?</question>
    </concept>

    <!-- Any other time of day -->
    <concept name="other-time" type="time" noun="time" general="true" order="89">
      <names>cutoff time, local time, current time, curfew, best time, latest time, earliest time</names>
    </concept>

    <!-- Its time zone -->
    <concept name="time-zone" type="text" noun="time zone">
      <names>time zone, timezone, tz, UTC offset</names>
      <modifier>in the X time zone</modifier>
      <predicate>be in the X time zone</predicate>
      <question>Which time zone?</question>
    </concept>

    <!-- How long it lasts -->
    <concept name="duration" type="duration" noun="duration" less="short" more="long">
      <names>duration, length, running time, runtime, run time, how long, length in minutes, duration minutes, lasts,
        total duration, time length</names>
      <modifier>lasting X {unit}</modifier>
      <predicate>last X {unit}</predicate>
      <question>How long should it be?</question>
    </concept>

    <!-- How long it takes to do or to arrive -->
    <concept name="time-taken" type="duration" noun="processing time" less="fast" more="slow">
      <names>processing time, travel time, transit time, lead time, turnaround, turnaround time, delivery time, journey
        time, time taken, time required, transit days, processing days, time needed, elapsed time, completion time,
        shipping time, preparation time, prep time, cooking time, setup time, repair time, clearing time, build time,
        drive time, walking time, charging time, trip duration, ride duration, ride time, trip length, journey length,
        trip time, journey duration</names>
      <predicate>take X {unit}</predicate>
      <clause if="head:time">{activity} takes X {unit}</clause>
      <modifier>taking X {unit}</modifier>
    </concept>

    <!-- How long it is booked, hired or agreed for -->
    <concept name="term" type="duration" broad="true" noun="term" order="66">
      <names>term, length of stay, number of nights, nights, number of days, rental period, contract length, term
        months, hire period, stay length, rental days, tenure, lease length, term years, booking length, days, months,
        stay duration, duration of stay, days of stay, days booked, nights booked, total days, total nights, number of
        years, years, weeks, number of months</names>
      <modifier>for X {unit}</modifier>
      <predicate>be for X {unit}</predicate>
      <question if="thing:@lodging">How many {measure} will you be staying?</question>
      <question unless="thing:@lodging">How long do you need it for?</question>
    </concept>

    <!-- How long it stays valid -->
    <concept name="validity" type="duration" noun="validity">
      <names>validity, validity period, valid for, days valid, lifetime, validity days</names>
      <modifier>valid for X {unit}</modifier>
      <predicate>be valid for X {unit}</predicate>
    </concept>

    <!-- How long the user waits -->
    <concept name="wait" type="duration" noun="wait">
      <names>wait, wait time, waiting time, queue time, estimated wait, hold time, expected wait, wait minutes</names>
      <clause>there is a wait of X {unit}</clause>
      <modifier>with a wait of X {unit}</modifier>
    </concept>

    <!-- How soon it arrives -->
    <concept name="time-away" type="duration" noun="arrival time">
      <names>ETA minutes, minutes away, arrives in, time to arrival, time until arrival, arrival in minutes</names>
      <predicate>arrive in X {unit}</predicate>
      <modifier>arriving in X {unit}</modifier>
    </concept>

    <!-- How late it is -->
    <concept name="delay" type="duration" noun="delay">
      <names>delay, delay minutes, minutes late, late by, delayed by, lateness</names>
      <predicate>be delayed by X {unit}</predicate>
      <modifier>delayed by X {unit}</modifier>
    </concept>

    <!-- Any other length of time, with its noun: notice period, timeout, warranty -->
    <concept name="time-span" type="duration" noun="notice period" general="true">
      <names>notice period, timeout, grace period, warranty period, retention period, cooling-off period, trial period,
        interval, battery life, minimum stay, shelf life, probation period, response time, minimum term, refund time,
        recovery time, retention, warranty, warranty length, lock-in period, deferral period, waiting period, lead
        period, cooldown, rest period, buffer</names>
      <clause if="head:time">{activity} takes X {unit}</clause>
      <predicate unless="is:of-activity">have a {noun} of X {unit}</predicate>
      <modifier>with a {noun} of X {unit}</modifier>
    </concept>

    <!-- How often it happens: weekly, every 2 hours -->
    <concept name="frequency" type="text" noun="frequency">
      <names>frequency, recurrence, repeat, how often, cadence, repeats, schedule, periodicity, interval name, repeat
        pattern, recurrence rule</names>
      <predicate>repeat X</predicate>
      <modifier>repeating X</modifier>
      <question>How often should it be?</question>
    </concept>

    <!-- How often it is billed or paid -->
    <concept name="billing-cycle" type="text" noun="billing cycle">
      <names>billing cycle, billing frequency, billing interval, payment frequency, billed</names>
      <predicate>be billed X</predicate>
      <modifier>billed X</modifier>
      <question>How often would you like to be billed?</question>
    </concept>

    <!-- How old it or someone is -->
    <concept name="age" type="measure" noun="age">
      <names>age, age in years, years old, how old</names>
      <predicate>be X years old</predicate>
      <modifier>aged X</modifier>
    </concept>

    <!-- The age that one must have reached -->
    <concept name="minimum-age" type="measure" noun="minimum age">
      <names>minimum age, age limit, age requirement, age restriction</names>
      <clause>you must be at least X years old</clause>
      <modifier>with a minimum age of X</modifier>
    </concept>
  </inference>
</grammar>

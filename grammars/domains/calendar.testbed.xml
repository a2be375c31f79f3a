<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Calendar_1">
  <case acts="offer(event_name=Lunch)" intent="GetEvents">
    <can>You have Lunch on your calendar.</can>
    <never>How about</never>
  </case>
  <case acts='offer(available_start_time="9 am", available_end_time="2 pm")' intent="GetAvailableTime">
    <can>There is a free slot from 9 am until 2 pm.</can>
  </case>
  <case acts="notify-success()" intent="AddEvent">
    <can>The event has been added to your calendar.</can>
  </case>
</testbed>

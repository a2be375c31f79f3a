<?xml version="1.0" encoding="UTF-8"?>
<!-- What the template realizer uses when it is given no file. The first saying is the usual one. -->
<templates version="1">
  <template acts="greet">
    <say>Hello.</say>
  </template>
  <template acts="req-more">
    <say>Is there anything else I can help you with?</say>
    <say style="short">Anything else?</say>
  </template>
  <template acts="goodbye">
    <say>Have a great day.</say>
    <say>Goodbye.</say>
  </template>

  <template domain="travel" acts="request(orig-city)">
    <say>Where are you leaving from?</say>
    <say>Which city would you like to fly out of?</say>
  </template>
  <template domain="travel" acts="request(dest-city)">
    <say>Where would you like to go?</say>
    <say>Which city are you flying to?</say>
  </template>
  <template domain="travel" acts="request(depart-date)">
    <say>What date would you like to leave?</say>
    <say>Which day are you traveling?</say>
  </template>
  <template domain="travel" acts="request(depart-time)">
    <say>What time would you like to leave?</say>
    <say>What time of day suits you?</say>
  </template>

  <template domain="travel" acts="implicit-confirm(orig-city)">
    <say>Leaving from {orig-city}.</say>
  </template>
  <template domain="travel" acts="implicit-confirm(dest-city)">
    <say>Flying to {dest-city}.</say>
  </template>
  <template domain="travel" acts="implicit-confirm(orig-city, dest-city)">
    <say>Flying from {orig-city} to {dest-city}.</say>
  </template>
  <template domain="travel" acts="implicit-confirm(month, day-number)">
    <say>Leaving on {month} the {day-number}.</say>
  </template>
  <template domain="travel" acts="implicit-confirm(dest-city) request(depart-time)">
    <say>What time would you like to fly to {dest-city}?</say>
  </template>
  <template domain="travel" acts="implicit-confirm(orig-city, dest-city, month, day-number) request(depart-time)">
    <say>What time would you like to fly from {orig-city} to {dest-city} on {month} the {day-number}?</say>
  </template>
  <template domain="travel" acts="explicit-confirm(orig-city)">
    <say>Did you say you are leaving from {orig-city}?</say>
  </template>
  <template domain="travel" acts="explicit-confirm(dest-city)">
    <say>Did you say you are going to {dest-city}?</say>
  </template>

  <template domain="travel" acts="inform-count(count=one)">
    <say>I found {count} flight.</say>
  </template>
  <template domain="travel" acts="inform-count(count=many)">
    <say>I found {count} flights.</say>
  </template>
  <template domain="travel" acts="offer(airline, depart-time)">
    <say>How about a {airline} flight at {depart-time}?</say>
  </template>
  <template domain="travel" acts="inform(nonstop=yes)">
    <say>The flight is nonstop.</say>
  </template>
  <template domain="travel" acts="inform(nonstop=no)">
    <say>The flight isn't nonstop.</say>
  </template>
</templates>

<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Flights_1">
  <case acts='offer(airlines="Air Canada", outbound_departure_time="9 am", price=$210)' intent="SearchOnewayFlight">
    <can>There is an Air Canada flight at 9 am for $210.</can>
  </case>
  <case acts="inform(number_stops=0)">
    <can>The flight is nonstop.</can>
    <never>0 stops</never>
  </case>
  <case acts="inform(inbound_departure_time=17:30)">
    <can>The return flight leaves at 17:30.</can>
    <never>5:30</never>
  </case>
  <case acts="inform(is_redeye=False)" domain="Flights_2">
    <can>The flight isn't a red-eye.</can>
  </case>
</testbed>

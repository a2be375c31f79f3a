<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Buses_1">
  <case acts="confirm(travelers=2, from_location=Reno, to_location=Boise, leaving_date=today)" intent="BuyBusTicket">
    <can>Please confirm: you would like to book 2 tickets from Reno to Boise today.</can>
  </case>
  <case acts="inform(transfers=0)">
    <can>The bus has no transfers.</can>
  </case>
  <case acts="confirm(group_size=1, fare_type=Flexible)" domain="Buses_2" intent="BuyBusTicket">
    <can>Please confirm: you would like to book 1 Flexible ticket.</can>
  </case>
  <case acts="notify-success()" intent="BuyBusTicket">
    <can>Your booking has been confirmed.</can>
    <never>ticket</never>
  </case>
</testbed>

<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Events_1">
  <case acts="confirm(number_of_seats=3, event_name=Tosca, city_of_event=Denver, date=tomorrow)"
        intent="BuyEventTickets">
    <can>Please confirm: you would like to buy 3 tickets for Tosca in Denver tomorrow.</can>
  </case>
  <case acts="request(event_type=Music, event_type=Sports)" domain="Events_2" intent="FindEvents">
    <can>Would you like a Music or Sports event?</can>
    <never>event that is</never>
  </case>
  <case acts='inform(time="8 pm")'>
    <can>The event starts at 8 pm.</can>
  </case>
</testbed>

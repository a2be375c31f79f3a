<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Hotels_1">
  <case acts='inform(street_address="4 Mill Lane")'>
    <can>The address is 4 Mill Lane.</can>
    <can>The hotel is located at 4 Mill Lane.</can>
  </case>
  <case acts="inform(phone_number=555-0100)" domain="Services_2">
    <can>You can reach them at 555-0100.</can>
  </case>
</testbed>

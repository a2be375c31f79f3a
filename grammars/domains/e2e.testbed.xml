<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="e2e">
  <case acts='inform(name="The Old Mill", eatType=pub, familyFriendly=yes, near="the station")'>
    <can>The Old Mill is a family-friendly pub near the station.</can>
    <never>restaurant</never>
  </case>
  <case acts='inform(name="The Old Mill", customer-rating="3 out of 5")'>
    <can>The Old Mill has a customer rating of 3 out of 5.</can>
  </case>
  <case acts='inform(name="The Old Mill", area=riverside)'>
    <can>The Old Mill is in the riverside area.</can>
  </case>
</testbed>

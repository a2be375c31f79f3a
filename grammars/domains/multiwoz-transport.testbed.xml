<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="train">
  <case acts="inform(train-trainid=TR1, train-leaveat=17:30, train-arriveby=18:45)">
    <can>TR1 leaves at 17:30 and arrives by 18:45.</can>
  </case>
  <case acts='inform(duration="79 minutes")'>
    <can>The journey takes 79 minutes.</can>
    <never>minutes minutes</never>
  </case>
  <case acts='inform(type="red Toyota")' domain="taxi">
    <can>The car is a red Toyota.</can>
  </case>
  <case acts="request(bus-departure)" domain="bus">
    <can>Where are you leaving from?</can>
  </case>
</testbed>

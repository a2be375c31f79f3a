<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="RideSharing_1">
  <case acts='confirm(shared_ride=True, number_of_riders=1, destination="4 Mill Lane")' intent="GetRide">
    <can>Please confirm: you would like to book a shared ride for 1 person to 4 Mill Lane.</can>
  </case>
  <case acts="confirm(shared_ride=False)" intent="GetRide">
    <can>Please confirm: you would like to book a ride that isn't shared.</can>
    <never>a shared ride</never>
  </case>
  <case acts="inform(wait_time=1)" domain="RideSharing_2">
    <can>The expected wait is 1 minute.</can>
  </case>
</testbed>

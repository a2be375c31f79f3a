<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="RentalCars_1">
  <case acts='offer(type=Compact, car_name=Corolla, pickup_location="Union Station")' intent="GetCarsAvailable">
    <can>There is a Compact Corolla at Union Station.</can>
  </case>
  <case acts='confirm(car_type=Standard, pickup_date="May 2nd", dropoff_date="May 5th")'
        domain="RentalCars_2" intent="ReserveCar">
    <can>Please confirm: you would like to reserve a Standard car from May 2nd until May 5th.</can>
    <never>car that is</never>
  </case>
  <case acts="request(pickup_city)">
    <can>Which city would you like to pick up the car in?</can>
  </case>
</testbed>

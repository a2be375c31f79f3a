<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Restaurants_1">
  <case acts='confirm(restaurant_name=Sipan, city=Saratoga, time="11:30 am", party_size=1, date=today)'
        intent="ReserveRestaurant">
    <can>Please confirm: you would like to reserve a table for 1 at Sipan in Saratoga today at 11:30 am.</can>
    <never>1 people</never>
    <never>on today</never>
  </case>
  <case acts="offer(restaurant_name=Sipan, city=Saratoga)" intent="FindRestaurants">
    <can>How about Sipan in Saratoga?</can>
    <never>table</never>
  </case>
  <case acts="notify-failure() offer(time=17:30, party_size=4)" intent="ReserveRestaurant">
    <can>Sorry, I couldn't book the table. How about a table for 4 at 17:30?</can>
  </case>
  <case acts="inform(price_range=moderate)">
    <can>The restaurant has moderate prices.</can>
    <never>moderate restaurant</never>
  </case>
  <case acts="inform(serves_alcohol=False)">
    <can>The restaurant doesn't serve alcohol.</can>
  </case>
</testbed>

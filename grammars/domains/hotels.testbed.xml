<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Hotels_1">
  <case acts='confirm(hotel_name="Hotel Zoe", number_of_rooms=2, check_in_date=tomorrow, check_out_date="May 5th")'
        domain="Hotels_3" intent="ReserveHotel">
    <can>Please confirm: you would like to book 2 rooms at Hotel Zoe, checking in tomorrow and checking out on May 5th.</can>
  </case>
  <case acts="confirm(number_of_rooms=1, number_of_days=1)" intent="ReserveHotel">
    <can>Please confirm: you would like to book 1 room for 1 day.</can>
    <never>1 rooms</never>
    <never>1 days</never>
  </case>
  <case acts='offer(hotel_name="Hotel Zoe", star_rating=4)' intent="SearchHotel">
    <can>How about Hotel Zoe, a 4-star hotel?</can>
  </case>
  <case acts="request(check_out_date)" domain="Hotels_2">
    <can>When would you like to check out?</can>
  </case>
  <case acts="inform(pets_welcome=False)" domain="Hotels_3">
    <can>Pets aren't allowed.</can>
  </case>
</testbed>

<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="hotel">
  <case acts='recommend(hotel-name="Mill House", hotel-type=guesthouse, hotel-area=north)'>
    <can>I recommend Mill House, a guesthouse in the north.</can>
  </case>
  <case acts="inform(parking=free)">
    <can>The hotel has free parking.</can>
  </case>
  <case acts='inform(name="Mill House", phone=555-0100)'>
    <can>Mill House's phone number is 555-0100.</can>
  </case>
  <case acts="notify-booking-failure(bookstay=3)">
    <never>stay is for</never>
  </case>
  <case acts="inform-no-match(food=Thai, pricerange=cheap)" domain="restaurant">
    <can>Sorry, I couldn't find any cheap Thai restaurants.</can>
  </case>
  <case acts="inform(type=architecture)" domain="attraction">
    <can>The attraction is an architecture attraction.</can>
    <never>an architecture.</never>
  </case>
</testbed>

<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="restaurant">
  <case acts="inform(food=Thai)">
    <can>The restaurant serves Thai food.</can>
  </case>
  <case acts='inform(food="soul food")'>
    <can>The restaurant serves soul food.</can>
    <never>food food</never>
  </case>
  <case acts="inform(type=museums)" domain="attraction">
    <can>The attraction is one of the museums.</can>
    <never>a museums</never>
  </case>
  <case acts='inform(pricerange="less than $15")'>
    <can>The restaurant has a price range of less than $15.</can>
  </case>
</testbed>

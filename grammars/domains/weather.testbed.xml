<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Weather_1">
  <case acts="offer(temperature=71, precipitation=8)" intent="GetWeather">
    <can>It will be 71 degrees. There is an 8 percent chance of rain.</can>
    <never>How about</never>
  </case>
  <case acts="inform(wind=1)">
    <can>The wind speed will be 1 mile per hour.</can>
  </case>
  <case acts="inform(date=tomorrow)">
    <can>The forecast is for tomorrow.</can>
  </case>
</testbed>

<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Media_1">
  <case acts="confirm(title=Vertigo, subtitles=False)" intent="PlayMovie">
    <can>Please confirm: you would like to watch Vertigo without subtitles.</can>
  </case>
  <case acts='offer(theater_name="the Roxy", show_time="9 pm")' domain="Movies_1" intent="GetTimesForMovie">
    <can>There is a showing at the Roxy at 9 pm.</can>
  </case>
  <case acts="request(title)" intent="PlayMovie">
    <can>Which movie would you like to watch?</can>
    <never>are you watching</never>
  </case>
</testbed>

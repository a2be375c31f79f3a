<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Music_1">
  <case acts='offer(song_name=Blue, artist="Ana Ray", album=Colors)' intent="LookupSong">
    <can>How about Blue by Ana Ray from the album Colors?</can>
  </case>
  <case acts="confirm(song_name=Blue, playback_device=TV)" domain="Music_2" intent="PlayMedia">
    <can>Please confirm: you would like to play Blue on the TV.</can>
  </case>
  <case acts="inform(year=2014)">
    <can>The song was released in 2014.</can>
  </case>
</testbed>

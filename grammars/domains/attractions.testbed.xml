<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Travel_1">
  <case acts='offer(attraction_name="Fort Ross", category="Historical Landmark")' intent="FindAttractions">
    <can>How about Fort Ross, a Historical Landmark?</can>
  </case>
  <case acts="inform(free_entry=False)">
    <can>Entry isn't free.</can>
  </case>
  <case acts="inform(good_for_kids=True)">
    <can>The attraction is good for kids.</can>
  </case>
</testbed>

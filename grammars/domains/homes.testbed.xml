<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Homes_1">
  <case acts='confirm(property_name="Elm Court", visit_date="next Monday")' intent="ScheduleVisit">
    <can>Please confirm: you would like to schedule a visit to Elm Court next Monday.</can>
  </case>
  <case acts="inform(number_of_beds=2, number_of_baths=1)">
    <can>The apartment has 2 bedrooms and 1 bathroom.</can>
  </case>
  <case acts="inform(furnished=False)">
    <can>The apartment isn't furnished.</can>
  </case>
</testbed>

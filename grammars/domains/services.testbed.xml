<?xml version="1.0" encoding="UTF-8"?>
<testbed version="1" domain="Services_3">
  <case acts='offer(doctor_name="Dr. Lin", type=Ophthalmologist, city=Napa)' intent="FindProvider">
    <can>Dr. Lin is an Ophthalmologist in Napa.</can>
  </case>
  <case acts='confirm(stylist_name=Snips, appointment_date=today, appointment_time="4 pm")'
        domain="Services_1" intent="BookAppointment">
    <can>Please confirm: you would like to book an appointment at Snips today at 4 pm.</can>
  </case>
  <case acts="inform(offers_cosmetic_services=False)" domain="Services_2">
    <can>The dentist doesn't offer cosmetic services.</can>
  </case>
</testbed>

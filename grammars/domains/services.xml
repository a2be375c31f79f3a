<?xml version="1.0" encoding="UTF-8"?>
<!-- Salons, dentists and doctors in the Schema-Guided Dialogue corpus. -->
<grammar version="1">
  <domain name="appointment-base" abstract="true">
    <intent name="BookAppointment" transactional="true">
      <goal weight="2">book an appointment</goal>
      <goal>make an appointment</goal>
      <success weight="2">your appointment has been booked</success>
      <success>your appointment is confirmed</success>
    </intent>

    <slot name="provider_name" type="name" identifies="true" noun="name">
      <modifier about="task">with X</modifier>
      <clause about="task">the appointment is with X</clause>
      <question>Who would you like to see?</question>
    </slot>
    <slot name="city" type="place" noun="city">
      <modifier>in X</modifier>
      <predicate>be located in X</predicate>
      <question>Which city should I search in?</question>
      <question>Which city are you in?</question>
    </slot>
    <slot name="appointment_date" type="date" noun="date of the appointment">
      <modifier about="task">on X</modifier>
      <clause>the appointment is on X</clause>
      <question>What day would you like the appointment?</question>
      <action acts="request implicit-confirm explicit-confirm">go on X</action>
    </slot>
    <slot name="appointment_time" type="time" noun="time of the appointment">
      <modifier about="task">at X</modifier>
      <clause>the appointment is at X</clause>
      <question>What time would you like the appointment?</question>
      <action acts="request implicit-confirm explicit-confirm">go at X</action>
    </slot>
  </domain>

  <domain name="reviewed-base" abstract="true">
    <slot name="average_rating" type="rating" noun="average rating">
      <predicate>have a X rating</predicate>
      <clause acts="statement">the average rating is X</clause>
      <question>What rating are you looking for?</question>
    </slot>
  </domain>

  <domain name="Services_1" extends="appointment-base reviewed-base contact-base" thing="salon">
    <intent name="FindProvider">
      <goal>find a salon</goal>
    </intent>

    <slot name="stylist_name" renames="provider_name" noun="name of the salon" wh="which salon">
      <modifier about="task">at X</modifier>
      <clause about="task">the appointment is at X</clause>
      <question>Which salon would you like to go to?</question>
    </slot>
    <slot name="is_unisex" type="boolean" noun="unisex salon" before="city">
      <adjective>unisex</adjective>
      <predicate>be unisex</predicate>
    </slot>
    <slot name="street_address" renames="address"/>
  </domain>

  <domain name="Services_2" extends="appointment-base contact-base" thing="dentist">
    <intent name="FindProvider">
      <goal>find a dentist</goal>
    </intent>

    <slot name="dentist_name" renames="provider_name" noun="name of the dentist" wh="which dentist"/>
    <slot name="offers_cosmetic_services" type="boolean" noun="cosmetic services" before="address">
      <predicate>offer cosmetic services</predicate>
    </slot>
  </domain>

  <domain name="Services_3" extends="appointment-base reviewed-base contact-base" thing="doctor">
    <intent name="FindProvider">
      <goal>find a doctor</goal>
    </intent>

    <slot name="doctor_name" renames="provider_name" noun="name of the doctor" wh="which doctor"/>
    <slot name="type" type="category" noun="specialty" before="city">
      <object about="thing">a X</object>
      <predicate acts="statement offer">be a X</predicate>
      <question>What type of doctor do you need?</question>
    </slot>
    <slot name="street_address" renames="address"/>
  </domain>
</grammar>

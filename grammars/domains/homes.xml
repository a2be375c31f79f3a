<?xml version="1.0" encoding="UTF-8"?>
<!-- Apartments to rent in the Schema-Guided Dialogue corpus. -->
<grammar version="1">
  <domain name="Homes_1" extends="contact-base" thing="apartment">
    <intent name="FindApartment">
      <goal>find an apartment</goal>
    </intent>
    <intent name="ScheduleVisit" transactional="true">
      <goal>schedule a visit</goal>
      <success weight="2">your visit has been scheduled</success>
      <success>your visit is confirmed</success>
    </intent>

    <slot name="property_name" type="name" identifies="true" noun="name of the property" wh="which property"
          before="address">
      <modifier about="task">to X</modifier>
      <clause>the property is X</clause>
      <question>Which property would you like to visit?</question>
    </slot>
    <slot name="area" type="place" noun="city" before="phone_number">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
      <question>Which city should I search in?</question>
      <question>Where would you like to live?</question>
    </slot>
    <slot name="visit_date" type="date" noun="date of the visit" before="phone_number">
      <modifier about="task">on X</modifier>
      <clause>the visit is on X</clause>
      <action acts="request implicit-confirm explicit-confirm">visit on X</action>
    </slot>
    <slot name="number_of_beds" type="count" noun="number of bedrooms" before="phone_number">
      <predicate>have X bedrooms</predicate>
      <question>How many bedrooms do you need?</question>
    </slot>
    <slot name="number_of_baths" type="count" noun="number of bathrooms" before="phone_number">
      <predicate>have X bathrooms</predicate>
      <question>How many bathrooms do you need?</question>
    </slot>
    <slot name="furnished" type="boolean" noun="furniture" before="phone_number">
      <adjective acts="confirmation request offer result">furnished</adjective>
      <predicate>be furnished</predicate>
    </slot>
    <slot name="pets_allowed" type="boolean" noun="pet policy" before="phone_number">
      <predicate>allow pets</predicate>
      <clause acts="statement">pets are allowed</clause>
    </slot>
    <slot name="rent" type="money" less="cheap" noun="rent" before="phone_number">
      <predicate>cost X per month</predicate>
      <clause weight="2">the rent is X per month</clause>
      <question>How much rent would you like to pay?</question>
    </slot>
  </domain>
</grammar>

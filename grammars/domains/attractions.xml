<?xml version="1.0" encoding="UTF-8"?>
<!-- Sights in the Schema-Guided Dialogue corpus. -->
<grammar version="1">
  <domain name="Travel_1" thing="attraction">
    <intent name="FindAttractions">
      <goal>find attractions</goal>
    </intent>

    <slot name="attraction_name" type="name" identifies="true" noun="name of the attraction" wh="which attraction">
      <question>Which attraction would you like to visit?</question>
    </slot>
    <slot name="category" type="category" noun="category">
      <object about="thing">a X</object>
      <predicate acts="statement offer">be a X</predicate>
      <question>What kind of attraction are you interested in?</question>
    </slot>
    <slot name="location" type="place" noun="city">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
      <question>Which city should I search in?</question>
      <question>Which city are you visiting?</question>
    </slot>
    <slot name="free_entry" type="boolean" noun="free entry">
      <predicate>have free entry</predicate>
      <clause acts="statement">entry is free</clause>
    </slot>
    <slot name="good_for_kids" type="boolean" noun="suitability for kids">
      <predicate>be good for kids</predicate>
    </slot>
    <slot name="phone_number" type="phone" noun="phone number">
      <clause>the phone number is X</clause>
    </slot>
  </domain>
</grammar>

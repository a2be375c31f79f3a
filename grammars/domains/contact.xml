<?xml version="1.0" encoding="UTF-8"?>
<!-- How to reach a place. A domain lists this last among its parents, so that these facts come last. -->
<grammar version="1">
  <domain name="contact-base" abstract="true">
    <slot name="address" type="place" noun="address">
      <modifier about="thing" acts="offer outcome result">at X</modifier>
      <predicate>be located at X</predicate>
      <clause acts="statement" weight="2" prior="0.5">the address is X</clause>
      <question>What is the address?</question>
    </slot>
    <slot name="phone_number" type="phone" noun="phone number">
      <clause weight="3" prior="0.5">the phone number is X</clause>
      <clause acts="statement">you can reach them at X</clause>
    </slot>
  </domain>
</grammar>

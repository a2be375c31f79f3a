<?xml version="1.0" encoding="UTF-8"?>
<!-- The E2E challenge. What it describes may be a pub or a coffee shop, so without an eatType it is only a place. -->
<grammar version="1">
  <domain name="e2e" extends="restaurant" thing="place">
    <slot name="postcode">
      <clause>the postcode is X</clause>
    </slot>
    <slot name="phone">
      <clause>the phone number is X</clause>
    </slot>
  </domain>
</grammar>

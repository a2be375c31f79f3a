<?xml version="1.0" encoding="UTF-8"?>
<!-- The slots that every domain has, and the noun for the thing of a domain that names none. -->
<grammar version="1">
  <domain name="general" abstract="true" thing="option">
    <slot name="count" aliases="choice" type="result-count" noun="number of matches"/>
    <slot name="intent" type="intent" noun="task"/>
  </domain>
</grammar>

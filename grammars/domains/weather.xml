<?xml version="1.0" encoding="UTF-8"?>
<!-- Forecasts in the Schema-Guided Dialogue corpus. Its values are bare numbers, so the phrases supply the units. -->
<grammar version="1">
  <domain name="Weather_1" thing="forecast">
    <intent name="GetWeather" reports="true">
      <goal>check the weather</goal>
    </intent>

    <slot name="city" type="place" noun="city">
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
      <question>Which city would you like the weather for?</question>
      <question>Which city should I check?</question>
    </slot>
    <slot name="date" type="date" noun="date">
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
      <question>Which day would you like the weather for?</question>
    </slot>
    <slot name="temperature" type="measure" noun="temperature" unit="degrees">
      <clause weight="2">the temperature will be X degrees</clause>
      <clause>it will be X degrees</clause>
    </slot>
    <slot name="precipitation" type="measure" noun="chance of rain" unit="percent">
      <clause weight="2">there is a X percent chance of rain</clause>
      <clause>the chance of precipitation is X percent</clause>
    </slot>
    <slot name="humidity" type="measure" noun="humidity" unit="percent">
      <clause>the humidity will be X percent</clause>
    </slot>
    <slot name="wind" type="measure" noun="wind speed" unit="miles per hour">
      <clause>the wind speed will be X miles per hour</clause>
    </slot>
  </domain>
</grammar>

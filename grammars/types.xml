<?xml version="1.0" encoding="UTF-8"?>
<!-- Slot types. A value belongs to the first class whose pattern matches all of it, in any letter case. -->
<grammar version="1">
  <type name="text" order="95"/>
  <type name="phone" order="96"/>
  <type name="boolean" order="85"/>
  <type name="intent"/>

  <type name="name" order="20">
    <wh>which {noun}</wh>
  </type>

  <type name="category" order="30">
    <!-- A noun whose plural only adds an s: "3 guesthouses". -->
    <class name="regular">(?-i:[a-z]+( [a-z]+){0,2})(?&lt;![sxzhy])</class>
    <wh>which {noun}</wh>
  </type>

  <type name="place" order="40">
    <class name="deictic" drops="at in to">here|there|downtown|nearby</class>
    <class name="region" definite="true">(?-i:north|south|east|west|centre|center|city cent(re|er)|riverside)</class>
    <wh drops="at in to" keeps="from">where</wh>
    <wh>which {noun}</wh>
  </type>

  <type name="date" order="50" format="date">
    <class name="relative" drops="on">
      (later |earlier )?(today|tonight|tomorrow|yesterday)\b.*|(this|next|last|coming|every|in|on|within|before|after|by) .*|
      the day (after|before) .*|now|asap|anytime|any day|.* (ago|from (now|today))
    </class>
    <class name="day-after" drops="on" definite="true">day (after|before) .*</class>
    <class name="day-of" definite="true">\d\d?(st|nd|rd|th)( of .*)?</class>
    <wh drops="on" keeps="" not-beside="time">when</wh>
    <wh drops="on">what date</wh>
  </type>

  <type name="month" order="50" format="month">
    <class name="relative" drops="in">(this|next|last) .*</class>
    <class name="other" plain="true">\d+</class>
    <wh>which month</wh>
  </type>

  <type name="day" order="51" format="ordinal">
    <class name="ordinal" definite="true">\d+(st|nd|rd|th)</class>
    <class name="relative" drops="on">today|tomorrow|(this|next) .*</class>
    <wh drops="on">which day</wh>
  </type>

  <type name="time" order="60" format="time">
    <class name="relative" drops="at">
      (right )?now|asap|immediately|soon|later|anytime|(today|tonight|tomorrow)\b.*|
      (at|in|this|next|starting|before|after|by|around|between|from|until|as) .*
    </class>
    <class name="dated" drops="at">[a-z]+ \d\d?, \d{4}( at .*)?</class>
    <class name="part-of-day" plain="true">(early |late )?(morning|afternoon|evening)</class>
    <wh drops="at">what time</wh>
  </type>

  <!-- A value that is no number, such as "free", is plain: it gets the plain statement "The price is free". -->
  <type name="measure" order="75" numeric="true">
    <class name="zero">0|zero</class>
    <class name="one" singular="true">1|one</class>
    <class name="many">
      ((over|under|about|around|more than|less than|fewer than|at least|at most|up to) )?
      ([-+]?\d[\d,]*(\.\d+)?(\+|\s?(-|–|to) ?\d[\d,.]*)?|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|
      (thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty([- ][a-z]+)?)|
      several|many|some|multiple|numerous|(quite )?a few|a (couple|lot|number) of|lots of|plenty of
    </class>
    <class name="unit" has-unit="true">
      ((over|under|about|around|between|more than|less than|up to) )?([a-z]{0,3} ?[$£€¥₹]|(?-i:[A-Z]{3}) |[-+])?\d.*|
      (an?|one|two|three|four|five|six|seven|eight|nine|ten|half an?) [a-z]+
    </class>
    <class name="other" plain="true">.*</class>
  </type>

  <type name="count" like="measure" order="10" counts="true">
    <wh>how many</wh>
  </type>
  <type name="result-count" like="count" order="0"/>
  <type name="rating" like="measure" order="70"/>
  <type name="duration" like="measure" order="65">
    <wh drops="for">how long</wh>
  </type>
  <type name="money" like="measure" order="80">
    <wh>how much</wh>
  </type>
</grammar>

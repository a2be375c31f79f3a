<?xml version="1.0" encoding="UTF-8"?>
<!-- Slot types. A value belongs to the first class whose pattern matches all of it, in any letter case. -->
<grammar version="1">
  <type name="text" order="95" less="low"/>
  <!-- A guessed slot whose name does not tell its type. A value may still show that it is an amount. -->
  <type name="unknown" like="text">
    <class name="amount">[$£€¥₹]\d[\d,.]*( [mb]illion)?|\d[\d,.]*%</class>
  </type>
  <type name="phone" order="96" speak="phone"/>
  <type name="boolean" order="85"/>
  <type name="intent"/>
  <!-- A code is never put into words, and a record's list is said whole. -->
  <type name="code" order="15" speak="code">
    <class name="word">(?-i:[a-z]{4,}( [a-z]{3,})*)</class>
    <class name="title">(?-i:[A-Z][a-z]{2,}( \w+)*)</class>
  </type>
  <type name="entries" order="97"/>

  <type name="status" order="22" format="words">
    <class name="happened">expired|lapsed|failed|arrived|ended|succeeded|departed|landed|matured|crashed|stalled|bounced|timed out</class>
    <class name="done">((partially|partly|fully) )?([a-z-]{2,}[^e]ed|paid|sent|sold|lost|held|withdrawn|stolen)</class>
    <class name="state">
      (not )?([a-z-]+(ing|ive|able|ible|ful|less|line)|on|off|up|down|open|idle|ready|new|late|due|overdue|busy|free|
      complete|incomplete|valid|invalid|full|empty|low|high|live|healthy|unhealthy|public|private|unpaid|frozen|away|
      paid up|sold out|dormant|void|current|final|absent|present|vacant|stable|critical|overdrawn|delinquent)|
      (in|on|out|under|at|ready|awaiting|waiting|pending|being|not) [a-z ]+
    </class>
    <class name="other" plain="true">.*</class>
  </type>

  <!-- What follows "because" or "because of". Any other text follows a colon. -->
  <type name="reason" order="98" format="words">
    <class name="other">.*[.?!:;](\s.*)?|(?-i:(?!I\b)[A-Z]).*</class>
    <class name="clause">
      (it|they|you|we|i|he|she|there|someone|nobody)(['’]\w+)? \w.*|
      (the|your|our|its|their|this|that|an?) \w.* \w{2,}[^e]ed( (on|at|in|yesterday|today|last)\b.*)?|
      \w.* ((is|are|was|were|has|have|had|does|do|did|could|would|must)(n['’]t)?|can|can['’]t|cannot|will|won['’]t) \w.*
    </class>
    <class name="noun">
      (?!(no|not|out|too|already|in|on|under|over|unable)\b)(an?|the|your|severe|bad|heavy|high|low|insufficient|
      suspected|scheduled|planned|unusual|missing|[a-z]+al)( [a-z-]+){1,3}(?&lt;!ed)(?&lt;!ble)(?&lt;!found)|maintenance|weather|traffic
    </class>
  </type>

  <type name="name" order="20">
    <wh>which {noun}</wh>
  </type>

  <type name="category" order="30" format="words">
    <!-- A noun whose plural only adds an s: "3 guesthouses". -->
    <class name="regular">(?-i:[a-z]+( [a-z]+){0,2})(?&lt;![sxzhy])</class>
    <wh>which {noun}</wh>
  </type>

  <type name="place" order="40">
    <class name="number">\d{1,3}[a-z]?</class>
    <class name="deictic" drops="at in to">here|there|downtown|nearby</class>
    <class name="region" definite="true">(?-i:north|south|east|west|centre|center|city cent(re|er)|riverside)</class>
    <wh drops="at in to" keeps="from">where</wh>
    <wh>which {noun}</wh>
  </type>

  <type name="date" order="50" format="date" less="early" speak="date">
    <class name="relative" drops="on">
      (later |earlier )?(today|tonight|tomorrow|yesterday)\b.*|(this|next|last|coming|every|in|on|within|before|after|by) .*|
      the day (after|before) .*|now|asap|anytime|any day|.* (ago|from (now|today))
    </class>
    <class name="day-after" drops="on" definite="true">day (after|before) .*</class>
    <class name="clock" drops="on" instead="at">\d\d?(:\d\d)?\s?[ap]\.?m\.?|\d\d?:\d\d|noon|midnight</class>
    <class name="day-of" definite="true">\d\d?(st|nd|rd|th)( of .*)?</class>
    <wh drops="on" keeps="" not-beside="time">when</wh>
    <wh drops="on">what date</wh>
  </type>

  <type name="month" order="50" format="month" speak="date">
    <class name="relative" drops="in">(this|next|last) .*</class>
    <class name="other" plain="true">\d+</class>
    <wh>which month</wh>
  </type>

  <type name="day" order="51" format="ordinal" speak="date">
    <class name="ordinal" definite="true">\d+(st|nd|rd|th)</class>
    <class name="relative" drops="on">today|tomorrow|(this|next) .*</class>
    <wh drops="on">which day</wh>
  </type>

  <type name="time" order="60" format="time" less="early" speak="date">
    <class name="relative" drops="at">
      (right )?now|asap|immediately|soon|later|anytime|(today|tonight|tomorrow)\b.*|
      (at|in|this|next|starting|before|after|by|around|between|from|until|as) .*
    </class>
    <class name="dated" drops="at">[a-z]+ \d\d?, \d{4}( at .*)?</class>
    <class name="weekday" drops="at">(yesterday|[a-z]+day|[a-z]+ \d\d?) at .*</class>
    <class name="day" drops="at" instead="on">[a-z]{3,6}day|(?-i:[A-Z][a-z]{2,8} \d\d?|\d\d? [A-Z][a-z]{2,8})</class>
    <class name="part-of-day" plain="true">(early |late )?(morning|afternoon|evening)</class>
    <wh drops="at">what time</wh>
  </type>

  <!-- A value that is no number, such as "free", is plain: it gets the plain statement "The price is free". -->
  <type name="measure" order="75" numeric="true" less="low" speak="number">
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
  <type name="rating" like="measure" order="70" more="high"/>
  <type name="duration" like="measure" order="65" less="short">
    <wh drops="for">how long</wh>
  </type>
  <type name="money" like="measure" order="80">
    <wh>how much</wh>
  </type>
</grammar>

<?xml version="1.0" encoding="UTF-8"?>
<!-- How records are read and said. In a word list, _ joins the words of a phrase. A user's grammar adds to each list. -->
<grammar version="1">
  <records>
    <!-- Fields that name a thing, the best first. The thing's own noun may come before: "order_id", "productName". -->
    <words name="names">name full_name display_name title label subject headline username nickname login</words>
    <words name="numbers">number id identifier reference ref code no key sku</words>
    <!-- Fields whose value says what a nameless thing is: "a refund", "a credit card". -->
    <words name="kinds">type kind source category method</words>
    <!-- Entries that have one of these get sentences of their own, so that they can be grouped by it. -->
    <words name="states">status state</words>
    <words name="quantities">quantity qty count units</words>
    <!-- Things whose name is a common noun: "the Porch Light", "a Kettle". -->
    <words name="goods">
      item product device article good line line_item content appliance sensor light lock accessory part dish tool
      equipment variant purchase gift supply material cart basket
    </words>
    <!-- Things that go by the number of an item or a product. -->
    <words name="variants">variant</words>
    <!-- Objects that only group their parent's fields, and words for a list that are not the name of its entries. -->
    <words name="containers">
      option detail attribute property data metadata meta info information spec specification field profile result
    </words>
    <!-- Containers whose fields are said plainly, and as details of a named thing: "a Mug (blue, size M)". -->
    <words name="attributes">option attribute property spec specification</words>
    <!-- Fields that go before their parent's name, as participles do: "the minimum payment", "the skipped tests". -->
    <words name="qualifiers">
      min minimum max maximum average total current previous next last first daily weekly monthly yearly annual weekday
      weekend monday tuesday wednesday thursday friday saturday sunday
    </words>
    <!-- Parts of an address: those that it is in, and those that need no "address" before them. -->
    <words name="areas">city town state province country</words>
    <words name="self-placed">city town state province country zip postal postcode street</words>
    <!-- What a thing contains, and not only has. -->
    <words name="contained">item product content article line</words>
    <words name="collections">history list log array set collection</words>
    <!-- Fields whose text is never put into words, and fields whose text is a category: IN_STOCK is "in stock". -->
    <words name="codes">
      id identifier code key ref reference sku number no slug name username login handle tag file filename path url
      uri email branch version hash currency country symbol ticker locale timezone zone region
    </words>
    <words name="currencies">currency currency_code</words>
    <words name="amounts">amount price total subtotal cost fee balance tax tip refund charge value</words>
    <!-- On a failure, or after "because", these slots are the cause. -->
    <words name="causes">reason cause error failure_reason error_reason error_message failure_cause</words>

    <!-- A field is secret if its name, with its parent's, has one of these phrases and none of the next two lists'. -->
    <words name="secrets">
      password passwd pwd pass_phrase passphrase passcode pass_code pin pin_code pin_number secret token credential
      credentials cvv cvc cvv_2 cvc_2 csc otp totp one_time_code verification_code security_code security_answer
      recovery_code backup_code auth_code authorization_code mfa_code fa_code authorization bearer cookie
      session_id card_number card_no card_num cc_number cc_num pan api_key apikey access_key private_key secret_key
      license_key licence_key encryption_key signing_key ssh_key auth_key app_key subscription_key master_key
      account_key client_key consumer_key service_key session_key recovery_key seed_phrase mnemonic ssn
      social_security_number connection_string
    </words>
    <words name="not-secrets">page_token next_token max_token maximum_token token_count token_limit token_symbol map_pin</words>
    <words name="about-secrets">
      type kind name label count length status expiry expiration date at time policy hint strength changed updated
      required enabled scope
    </words>
    <!-- Text that is a secret whatever its field is called. A card number is also known by its check digit. -->
    <secret>\b(sk|rk)[-_](live|test|proj|ant)?[-_]?[a-z0-9_-]{16,}|\b(gh[pousr]|github_pat|glpat|xox[abprs]|hf|whsec)[-_][\w-]{16,}</secret>
    <secret>\b(?-i:A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30,})|\beyJ[\w-]{8,}\.[\w-]{8,}\.|-----BEGIN [a-z ]*PRIVATE KEY</secret>
    <secret>\bbearer [\w.~+/-]{16,}|://[^/\s:@]+:[^/\s@]+@|(password|passwd|secret|token|api_?key)=[^\s&amp;]{4,}</secret>
    <secret>(password|passwd|secret|token|api_?key)": ?"[^"\s]{4,}|password: (?=\S{0,99}\d)[\w@#!*.+-]{4,}</secret>
    <secret>(?&lt;=--)(password|token) (?!-)[\w@#!*.+-]{4,}|(?&lt;=authorization: )basic [\w+/]{8,}</secret>
    <!-- Long numbers in these fields are no card's. -->
    <words name="not-cards">tracking imei timestamp isbn barcode ean gtin phone time</words>

    <!-- Fields that are said as one value. A part lists its names; one with ? may be missing, and its comma too. -->
    <compound slot="name">{title|honorific|salutation?} {first_name|given_name|forename} {middle_name?} {last_name|family_name|surname}</compound>
    <compound slot="address">
      {street_number|house_number?} {address_1|address_line_1|line_1|street_1|street_address|street|address},
      {address_2|address_line_2|line_2|street_2|unit|apartment|suite?}, {city|town|locality},
      {state|province|region|county?} {zip|zip_code|postal_code|postcode|post_code?}, {country|country_code?}
    </compound>
    <compound slot="address">
      {address_1|address_line_1|line_1|street_1}, {address_2|address_line_2|line_2|street_2}
    </compound>
    <compound slot="area" within="address">{city|town}, {state|province|region}, {country?}</compound>
    <compound slot="area" within="address">{city|town}, {country}</compound>
    <compound slot="location" within="location">{city|town}, {state|province|region}, {country?}</compound>
    <compound slot="location" within="location">{city|town}, {country}</compound>
    <compound slot="range" values="number">{min|minimum|low|lowest|from} to {max|maximum|high|highest|to}</compound>
    <compound slot="period" values="date">{start|starts|from|begin|begins} to {end|ends|to|until}</compound>
    <compound slot="route" values="text">{origin|from} to {destination|to}</compound>

    <!-- The slots of those values and of a record's own structure. {noun} is the field's, and {thing} its owner's. -->
    <slot name="name" type="name" noun="{noun}"/>
    <slot name="address" type="place" noun="{noun}"/>
    <slot name="location" type="place" noun="{noun}"/>
    <slot name="area" type="place" noun="{noun}">
      <clause>the {thing}'s {noun} is in X</clause>
    </slot>
    <slot name="attribute" noun="{noun}"/>
    <slot name="kind" noun="{noun}">
      <predicate>be X</predicate>
    </slot>
    <slot name="ending" type="code" noun="{noun}">
      <predicate>end in X</predicate>
    </slot>
    <slot name="range" noun="{noun}">
      <clause>the {noun} ranges from X</clause>
    </slot>
    <slot name="period" noun="period">
      <predicate>run from X</predicate>
      <modifier>from X</modifier>
    </slot>
    <slot name="route" noun="route">
      <predicate>go from X</predicate>
      <modifier>from X</modifier>
    </slot>
    <slot name="proper-name" type="name" noun="name" identifies="true" mention="X"/>
    <slot name="common-name" type="name" noun="name" identifies="true" mention="the X"/>
    <slot name="number" type="code" noun="{noun}" identifies="true" mention="{thing} X"/>
    <slot name="entries" type="entries" noun="{noun}"/>
    <slot name="contents" type="entries" noun="{noun}">
      <predicate>have X</predicate>
      <modifier>with X</modifier>
    </slot>
    <slot name="contained" type="entries" noun="{noun}">
      <predicate>contain X</predicate>
      <modifier>with X</modifier>
    </slot>
    <slot name="collection" type="entries" noun="{noun}">
      <clause>the {thing}'s {noun} shows X</clause>
    </slot>
    <slot name="size" type="count" noun="number of {nouns}">
      <predicate>have X {nouns}</predicate>
    </slot>
    <slot name="cause" type="reason" noun="reason"/>

    <!-- A nested thing is said as a noun phrase: "2 Blue Mugs (ceramic, size M) at $9.50 each". -->
    <pattern name="one">a {thing}</pattern>
    <pattern name="counted">{count} {things}</pattern>
    <pattern name="numbered">{noun} {number}</pattern>
    <pattern name="modified">{thing} {modifier}</pattern>
    <pattern name="priced">{thing} for {price}</pattern>
    <words name="unit-prices">unit_price unit_cost price_each price_per_unit price_per_item</words>
    <pattern name="priced-each">{thing} at {price} each</pattern>
    <pattern name="amounting">{thing} of {amount}</pattern>
    <pattern name="detailed">{thing} ({details})</pattern>
    <pattern name="group">({entries})</pattern>
    <pattern name="details">{first}, {next}</pattern>
    <pattern name="and">{first} and {last}</pattern>
    <pattern name="or">{first} or {last}</pattern>
    <pattern name="rest">{count} more</pattern>
    <!-- A detail: "blue", "fixed armrest", "size 8", "ending in 4242", "note: ring the bell", "no lid". -->
    <words name="self-evident">color colour material brand make status state flavor flavour role cuisine genre source</words>
    <words name="last-digits">last_four last_4 last_digits</words>
    <pattern name="quality">{value} {noun}</pattern>
    <pattern name="figure">{noun} {value}</pattern>
    <pattern name="label">{noun}: {value}</pattern>
    <pattern name="ending">ending in {value}</pattern>
    <pattern name="is-not">not {noun}</pattern>
    <pattern name="has-no">no {noun}</pattern>
    <pattern name="unknown">{noun} unknown</pattern>

    <!-- Dates near a turn's "now". -->
    <pattern name="yesterday">yesterday</pattern>
    <pattern name="today">today</pattern>
    <pattern name="tomorrow">tomorrow</pattern>
    <pattern name="day-and-time">{day} at {time}</pattern>
  </records>

  <!-- How many entries a list has, and how many are past its limit. -->
  <act name="inform-total" class="summary" head="things">
    <form name="you-have" weight="3" prior="1">have.v(I: you, II: $yours)</form>
    <form name="there-are">be.v(I: there, II: $counted)</form>
  </act>

  <act name="inform-rest" class="summary" head="things">
    <form name="there-are-more">be.v(I: there, II: $counted(ATTR: more.a))</form>
  </act>

  <operation name="enumeration" weight="1000" prior="3">
    <rule>
      <first acts="inform-total call-found">?count.v</first>
      <second acts="inform">be.v(I: ?entries.n, II: ?values)</second>
      <when>holds-value(?values)</when>
      <when>type(?values, entries)</when>
      <result>?count(COLON: ?values)</result>
    </rule>
    <example turn='[{"act": "inform", "thing": "order", "record": [{"id": "A1"}, {"id": "A2"}]}]'>
      There are 2 orders: A1 and A2.
    </example>
  </operation>

  <!-- All that a record holds is secret. -->
  <act name="inform-withheld" class="summary">
    <form name="cannot-share">share.v[can, negated](I: I, II: information.n(DET: that.det))</form>
  </act>

  <!-- Ways to refer to named things and to several at once. -->
  <macro name="both-things">
    <form name="both">$head(DET: "both of these".det)</form>
  </macro>
  <macro name="all-things">
    <form name="all">$head(DET: "all of these".det)</form>
  </macro>
  <macro name="these-things">
    <form name="these">$head(DET: these)</form>
  </macro>
  <macro name="concerning">
    <form name="for">for(II: $thing)</form>
  </macro>
</grammar>

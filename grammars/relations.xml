<?xml version="1.0" encoding="UTF-8"?>
<!-- Relations and comparisons. In a relation's operation, <first> is always the left side and <second> the right. -->
<grammar version="1">

  <!-- A failure's reason. Its value may be a clause, a noun phrase, or text that only a colon can introduce. -->
  <act name="cause" class="statement">
    <form name="clause" value="clause">$value</form>
    <form name="noun" value="noun">of(II: $value)</form>
    <form name="text" value="other text several">""(II: $value)</form>
    <form name="statement" value="valued" fallback="true">$statement</form>
  </act>

  <operation name="because" relation="because" weight="10" prior="1">
    <rule>
      <first>?effect</first>
      <second>?cause</second>
      <when>statement(?effect)</when>
      <when>statement(?cause)</when>
      <unless>holds-word(?effect, because)</unless>
      <result>?effect(ATTR: because(II: ?cause))</result>
    </rule>
    <rule>
      <first>?effect</first>
      <second>of(II: ?noun)</second>
      <when>statement(?effect)</when>
      <result>?effect(ATTR: because(II: ?second))</result>
    </rule>
    <example domain="travel" first="inform(price=$90)" second="inform(stops=2)">
      Your flight costs $90 because it has 2 stops.
    </example>
    <example turn='notify-failure(reason="bad weather")'>
      Sorry, I couldn't do that because of bad weather.
    </example>
  </operation>

  <operation name="so" relation="because" weight="4" support-first="true">
    <rule>
      <first>?effect</first>
      <second>?cause</second>
      <when>statement(?cause)</when>
      <unless>type(?cause, reason)</unless>
      <unless>has(?effect, FRONT)</unless>
      <result>so.conj(COORD: ?cause, COORD: ?effect)</result>
    </rule>
    <rule>
      <first>?effect(FRONT: ?apology, ?rest...)</first>
      <second>?cause</second>
      <when>statement(?cause)</when>
      <unless>type(?cause, reason)</unless>
      <unless>has(?cause, FRONT)</unless>
      <result>so.conj(FRONT: ?apology, COORD: ?cause, COORD: ?effect(?rest...))</result>
    </rule>
    <example domain="travel" first="request(depart-date)" second="inform(stops=2)">
      Your flight has 2 stops, so what date would you like to leave?
    </example>
    <example domain="travel" turn="notify-failure because inform(stops=2)">
      Sorry, your flight has 2 stops, so I couldn't do that.
    </example>
  </operation>

  <operation name="that-is-because" relation="because" weight="1" prior="-1.5">
    <rule>
      <first>?effect</first>
      <second>?cause</second>
      <when>statement(?cause)</when>
      <result>period(COORD: ?effect, COORD: be.v(I: that.pro, ATTR: because(II: ?cause)))</result>
    </rule>
    <rule>
      <first>?effect</first>
      <second>of(II: ?noun)</second>
      <result>period(COORD: ?effect, COORD: be.v(I: that.pro, ATTR: because(II: ?second)))</result>
    </rule>
    <example domain="travel" first="inform(price=$90)" second="inform(stops=2)">
      Your flight costs $90. That is because it has 2 stops.
    </example>
    <example turn='notify-failure(reason="bad weather")'>
      Sorry, I couldn't do that. That is because of bad weather.
    </example>
  </operation>

  <operation name="reason-after-colon" relation="because">
    <rule>
      <first>?effect</first>
      <second>""(II: ?text)</second>
      <when>statement(?effect)</when>
      <result>?effect(COLON: ?text)</result>
    </rule>
    <rule prior="-1">
      <first>?effect</first>
      <second>""(II: ?text)</second>
      <result>period(COORD: ?effect, COORD: be.v(I: reason.n[definite], COLON: ?text))</result>
    </rule>
    <example turn='notify-failure(reason="Error 503")'>
      Sorry, I couldn't do that: Error 503.
    </example>
  </operation>

  <operation name="but" relation="but" weight="10" prior="1">
    <rule weight="3" prior="0.5">
      <first>?one.v[declarative](I: ?x, ?these...)</first>
      <second>?two.v[declarative](I: ?y, ?those...)</second>
      <when>corefer(?x, ?y)</when>
      <when>refers(?y)</when>
      <unless>has(?one, FRONT)</unless>
      <unless>has(?second, FRONT)</unless>
      <unless>has(?first, negated)</unless>
      <result>but(I: ?x, COORD: ?one(?these...), COORD: ?two(?those...))</result>
    </rule>
    <rule>
      <first>?one</first>
      <second>?two</second>
      <when>statement(?one)</when>
      <unless>holds-word(?one, but)</unless>
      <unless>holds-word(?two, but)</unless>
      <unless>has(?two, FRONT)</unless>
      <result>but(COORD: ?one, COORD: ?two)</result>
    </rule>
    <example domain="travel" first="inform(price=$90)" second="inform(stops=2)">
      Your flight costs $90 but has 2 stops.
    </example>
  </operation>

  <operation name="however" relation="but" weight="2" prior="-0.5">
    <rule>
      <first>?one</first>
      <second>?two</second>
      <unless>has(?two, FRONT)</unless>
      <result>period(COORD: ?one, COORD: ?two(FRONT: however.adv))</result>
    </rule>
    <!-- An apology gives way: "However, I couldn't…". -->
    <rule>
      <first>?one</first>
      <second>?two(FRONT: ?apology, ?rest...)</second>
      <unless>holds-word(?apology, if)</unless>
      <result>period(COORD: ?one, COORD: ?two(FRONT: however.adv, ?rest...))</result>
    </rule>
    <rule prior="-2">
      <first>?one</first>
      <second>?two</second>
      <when>has(?two, FRONT)</when>
      <result>period(COORD: ?one, COORD: ""(FRONT: however.adv, II: ?two))</result>
    </rule>
    <example domain="travel" first="inform(price=$90)" second="inform(stops=2)">
      Your flight costs $90. However, it has 2 stops.
    </example>
    <example domain="travel" turn="inform(price=$90) but notify-failure">
      Your flight costs $90. However, I couldn't do that.
    </example>
  </operation>

  <operation name="although" relation="although" weight="6" prior="0.5">
    <rule>
      <first>?main</first>
      <second>?concession</second>
      <when>statement(?main)</when>
      <when>statement(?concession)</when>
      <result>?main(APPEND: although(II: ?concession))</result>
    </rule>
    <example domain="travel" first="inform(price=$900)" second="inform(stops=2)">
      Your flight costs $900, although it has 2 stops.
    </example>
  </operation>

  <operation name="although-first" relation="although" weight="4" support-first="true">
    <rule>
      <first>?main</first>
      <second>?concession</second>
      <when>statement(?concession)</when>
      <result>?main(FRONT: although(II: ?concession))</result>
    </rule>
    <example domain="travel" first="inform(price=$900)" second="inform(stops=2)">
      Although your flight has 2 stops, it costs $900.
    </example>
  </operation>

  <operation name="if" relation="if" weight="6" prior="0.5">
    <rule>
      <first>?consequence.v</first>
      <second>?condition</second>
      <when>statement(?condition)</when>
      <unless>has(?consequence, COLON)</unless>
      <unless>holds-word(?consequence, because)</unless>
      <result>?consequence(ATTR: if(II: ?condition))</result>
    </rule>
    <example domain="travel" first="inform(price=$90)" second="inform(stops=2)">
      Your flight costs $90 if it has 2 stops.
    </example>
  </operation>

  <operation name="if-first" relation="if" weight="6" support-first="true">
    <rule>
      <first>?consequence</first>
      <second>?condition</second>
      <when>statement(?condition)</when>
      <result>?consequence(FRONT: if(II: ?condition))</result>
    </rule>
    <example domain="travel" first="inform(price=$90)" second="inform(stops=2)">
      If your flight has 2 stops, it costs $90.
    </example>
  </operation>

  <!-- A further sentence under the same condition. -->
  <operation name="in-that-case" stage="continuation" relation="if">
    <rule>
      <first>?sentence</first>
      <result>?sentence(FRONT: "in that case".adv)</result>
    </rule>
    <example domain="travel" turn="{inform(price=$90) request(depart-date)} if inform(refundable=no)">
      If your flight isn't refundable, it costs $90. In that case, what date would you like to leave?
    </example>
  </operation>

  <operation name="and-then" relation="then" weight="6" prior="0.5">
    <rule>
      <first>?before</first>
      <second>?after</second>
      <when>statement(?before)</when>
      <when>statement(?after)</when>
      <unless>holds-word(?before, and then)</unless>
      <unless>has(?after, FRONT)</unless>
      <result>"and then".conj(COORD: ?before, COORD: ?after)</result>
    </rule>
    <example domain="travel" first="inform(depart-time=5)" second="inform(arrive-time=9)">
      Your flight leaves at 5, and then it arrives at 9.
    </example>
  </operation>

  <operation name="after-that" relation="then" weight="4">
    <rule>
      <first>?before</first>
      <second>?after</second>
      <result>period(COORD: ?before, COORD: ?after(FRONT: "after that".adv))</result>
    </rule>
    <example domain="travel" first="inform(depart-time=5)" second="inform(arrive-time=9)">
      Your flight leaves at 5. After that, it arrives at 9.
    </example>
  </operation>

  <!-- The text planner relates parallel facts of two things by "and". A side of several sentences is joined so too. -->
  <operation name="and" relation="and" weight="6" prior="0.5">
    <rule>
      <first>?one</first>
      <second>?two</second>
      <when>statement(?one)</when>
      <when>statement(?two)</when>
      <unless>has(?two, FRONT)</unless>
      <unless>has(?one, COLON)</unless>
      <result>and(COORD: ?one, COORD: ?two)</result>
    </rule>
    <rule weight="10" prior="1">
      <first>and(COORD: ?clauses...)</first>
      <second>?next.v</second>
      <when>statement(?first)</when>
      <when>statement(?next)</when>
      <unless>has(?next, FRONT)</unless>
      <result>and(?clauses..., COORD: ?next)</result>
    </rule>
    <example domain="travel" first="inform(depart-time=5)" second="inform(price=$90)">
      Your flight leaves at 5 and it costs $90.
    </example>
    <example domain="travel" turn="notify-failure because inform(depart-time=5, seat=window, airline=Delta, price=$90)">
      Sorry, I couldn't do that because your flight is operated by Delta and leaves at 5, you have a window seat, and your flight costs $90.
    </example>
  </operation>

  <operation name="side-by-side" relation="and" weight="2">
    <rule>
      <first>?one</first>
      <second>?two</second>
      <result>period(COORD: ?one, COORD: ?two)</result>
    </rule>
    <example domain="travel" first="inform(depart-time=5)" second="inform(price=$90)">
      Your flight leaves at 5. It costs $90.
    </example>
  </operation>

  <!-- $degree is the slot's own adjective ("cheaper"), and $measure its noun with its type's ("a lower rating"). -->
  <act name="compare" class="comparison" compares="true">
    <form name="more" value="comparative" weight="3" prior="1.5">be.v(I: $thing, II: $degree)</form>
    <form name="than" value="comparative">be.v(I: $thing, II: $degree, ATTR: than(II: $other))</form>
    <form name="most" value="superlative">be.v(FRONT: of(II: these.pro), I: $thing, II: $degree)</form>
    <form name="same" value="same">have.v(I: $thing, II: $noun[definite](ATTR: same.a))</form>
    <form name="has-more" value="comparative" fallback="true">have.v(I: $thing, II: $measure)</form>
    <form name="has-most" value="superlative" fallback="true">have.v(FRONT: of(II: these.pro), I: $thing, II: $measure)</form>
  </act>
</grammar>

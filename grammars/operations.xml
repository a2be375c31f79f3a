<?xml version="1.0" encoding="UTF-8"?>
<!-- The nine operations of SPoT's Figure 5. Each example is run by "nlgpipe grammar test". -->
<grammar version="1">

  <operation name="merge" weight="40" prior="0.5">
    <rule>
      <first acts="confirmation statement offer result">?verb.v[affirmative](I: ?x, ?core..., ATTR: ?these...)</first>
      <second>?verb.v(I: ?y, ?core..., ATTR: ?those...)</second>
      <when>same-act</when>
      <when>corefer(?x, ?y)</when>
      <result>?verb(I: ?x, ?core..., ?these..., ?those...)</result>
    </rule>
    <!-- Into a relative clause: "a bus that leaves on Monday at 5". -->
    <rule>
      <first>?s{?noun(REL: ?verb.v[affirmative](?core..., ATTR: ?these...), ?rest...)}</first>
      <second>?verb.v(I: ?y, ?core..., ATTR: ?those...)</second>
      <when>same-act</when>
      <when>corefer(?noun, ?y)</when>
      <result>?s{?noun(REL: ?verb(?core..., ?these..., ?those...), ?rest...)}</result>
    </rule>
    <example domain="travel" first="implicit-confirm(depart-time=5)" second="implicit-confirm(orig-city=Newark)">
      You are leaving at 5 from Newark.
    </example>
  </operation>

  <operation name="merge-general" weight="30" prior="0.75" either-order="true">
    <rule prior="0.5">
      <first acts="request confirmation">?s{?verb.v[affirmative](I: ?subject..., ?core..., ATTR: ?these...)}</first>
      <second acts="implicit-confirm">?other.v[affirmative, progressive](I: you, ?core..., ATTR: ?those...)</second>
      <when>same-word(?verb, ?other)</when>
      <when>user-does(?s)</when>
      <unless>tensed(?verb)</unless>
      <unless>tensed(?other)</unless>
      <unless>same-act</unless>
      <unless>strands(?first)</unless>
      <result>?s{?verb(?subject..., ?core..., ?these..., ?those...)}</result>
    </rule>
    <!-- Into a verb below the main one: "a flight, leaving on Monday at 5". -->
    <rule>
      <first acts="confirmation offer">?s{?verb.v[affirmative](I: ?subject..., ?core..., ATTR: ?these...)}</first>
      <second>?other.v[affirmative, progressive](I: you, ?core..., ATTR: ?those...)</second>
      <when>same-word(?verb, ?other)</when>
      <when>user-does(?s)</when>
      <unless>tensed(?verb)</unless>
      <unless>tensed(?other)</unless>
      <when>same-act</when>
      <unless>same-word(?verb, ?first)</unless>
      <result>?s{?verb(?subject..., ?core..., ?these..., ?those...)}</result>
    </rule>
    <!-- Two suggestions are checked in one question. -->
    <rule>
      <first acts="request">?ask.v[question](I: you, II: ?verb.v(?core..., ATTR: ?these...))</first>
      <second acts="request">?ask.v(I: you, II: ?verb.v(?core..., ATTR: ?those...))</second>
      <unless>wh(?first)</unless>
      <unless>wh(?second)</unless>
      <result>?ask(I: you, II: ?verb(?core..., ?these..., ?those...))</result>
    </rule>
    <example domain="travel" first="request(depart-date=Monday)" second="request(depart-time=5)">
      Would you like to leave on Monday at 5?
    </example>
    <example domain="travel" first="request(depart-time)" second="implicit-confirm(orig-city=Newark)">
      What time would you like to leave from Newark?
    </example>
  </operation>

  <operation name="soft-merge" weight="25" prior="0.5">
    <rule>
      <first acts="confirmation statement offer">?verb.v[affirmative](I: ?x, ?core..., ATTR: ?these...)</first>
      <second>?other.v[affirmative](I: ?y, ?core..., ATTR: ?those...)</second>
      <when>same-act</when>
      <when>corefer(?x, ?y)</when>
      <when>same-tense(?verb, ?other)</when>
      <when>common-verb(?verb, ?other, ?general)</when>
      <result>?general(I: ?x, ?core..., ?these..., ?those...)</result>
    </rule>
    <example domain="travel" first="implicit-confirm(orig-city=Newark)" second="implicit-confirm(dest-city=Dallas)">
      You are traveling from Newark to Dallas.
    </example>
  </operation>

  <operation name="soft-merge-general" weight="25" prior="0.75" either-order="true">
    <rule prior="0.5">
      <first acts="request confirmation">?s{?verb.v[affirmative](I: ?subject..., ATTR: ?these...)}</first>
      <second acts="implicit-confirm">?other.v[affirmative, progressive](I: you, ATTR: ?those...)</second>
      <when>common-verb(?verb, ?other, ?general)</when>
      <when>user-does(?s)</when>
      <unless>tensed(?verb)</unless>
      <unless>tensed(?other)</unless>
      <unless>same-act</unless>
      <unless>strands(?first)</unless>
      <result>?s{?general(?subject..., ?these..., ?those...)}</result>
    </rule>
    <rule>
      <first acts="confirmation offer">?s{?verb.v[affirmative](I: ?subject..., ATTR: ?these...)}</first>
      <second>?other.v[affirmative, progressive](I: you, ATTR: ?those...)</second>
      <when>common-verb(?verb, ?other, ?general)</when>
      <when>user-does(?s)</when>
      <unless>tensed(?verb)</unless>
      <unless>tensed(?other)</unless>
      <when>same-act</when>
      <unless>same-word(?verb, ?first)</unless>
      <result>?s{?general(?subject..., ?these..., ?those...)}</result>
    </rule>
    <example domain="travel" first="request(depart-time)" second="implicit-confirm(dest-city=Dallas)">
      What time would you like to fly to Dallas?
    </example>
  </operation>

  <operation name="conjunction" weight="3">
    <rule>
      <first acts="confirmation statement offer no-info">?one.v[declarative]</first>
      <second>?two.v[declarative]</second>
      <when>same-act</when>
      <when>alike(?one, ?two)</when>
      <when>at-most(?one, 2)</when>
      <when>at-most(?two, 2)</when>
      <unless>has(?one, APPEND)</unless>
      <unless>has(?two, APPEND)</unless>
      <unless>repeats</unless>
      <unless>is-a(?one, like)</unless>
      <unless>introduces(?one)</unless>
      <result>and(COORD: ?one, COORD: ?two)</result>
    </rule>
    <rule>
      <first acts="request">?one.v[question]</first>
      <second acts="request">?two.v[question]</second>
      <when>wh(?one)</when>
      <when>wh(?two)</when>
      <unless>repeats</unless>
      <result>and(COORD: ?one, COORD: ?two)</result>
    </rule>
    <rule>
      <first acts="request">?one.v[question]</first>
      <second acts="request">?two.v[question]{?thing.n}</second>
      <when>wh(?one)</when>
      <when>wh(?two)</when>
      <when>type(?thing, mention)</when>
      <when>mentions(?one, ?thing)</when>
      <result>and(COORD: ?one, COORD: ?two{?thing[pronominal]})</result>
    </rule>
    <example domain="travel" first="implicit-confirm(orig-city=Newark)" second="implicit-confirm(dest-city=Dallas)">
      You are leaving from Newark and you are going to Dallas.
    </example>
    <example domain="RentalCars_1" first="request(pickup_city)" second="request(pickup_time)">
      Which city would you like to pick up the car in, and what time would you like to pick it up?
    </example>
  </operation>

  <operation name="relative-clause" weight="5">
    <rule weight="0.2" prior="-1">
      <first acts="statement">?verb.v[declarative](I: ?x.n[nominal](POSS: ?owner...), ?rest...)</first>
      <second>?other.v[declarative](I: ?y, ?more...)</second>
      <when>same-act</when>
      <when>type(?x, mention)</when>
      <when>corefer(?x, ?y)</when>
      <unless>same-word(?verb, ?other)</unless>
      <result>?other(I: ?x(?owner..., APPEND: ?verb(?rest...)), ?more...)</result>
    </rule>
    <rule>
      <first acts="offer statement confirmation">?s{?noun.n[indefinite]}</first>
      <second>?verb.v[declarative](I: ?y, ?rest...)</second>
      <when>same-act</when>
      <when>corefer(?noun, ?y)</when>
      <unless>has(?noun, APPEND)</unless>
      <unless>says(?noun, ?verb)</unless>
      <unless>classifies(?second)</unless>
      <unless>ends-in-noun(?noun)</unless>
      <unless>same-word(?verb, ?first)</unless>
      <result>?s{?noun(REL: ?verb(?rest...))}</result>
    </rule>
    <rule weight="0.5">
      <first acts="offer">?s{?name.value()}</first>
      <second>?verb.v[declarative](I: ?y, ?rest...)</second>
      <when>same-act</when>
      <when>corefer(?name, ?y)</when>
      <unless>described(?name)</unless>
      <result>?s{?name(APPEND: ?verb(?rest...))}</result>
    </rule>
    <example domain="travel" first="inform(depart-time=5)" second="inform(arrive-time=9)">
      Your flight, which leaves at 5, arrives at 9.
    </example>
  </operation>

  <operation name="adjective" weight="12" either-order="true">
    <rule>
      <first acts="statement offer confirmation">?s{?noun.n[nominal]}</first>
      <second>be.v[affirmative, declarative, present, no-modal, non-perfect, simple](I: ?y, II: ?adjective.a())</second>
      <when>same-act</when>
      <when>corefer(?noun, ?y)</when>
      <unless>has(?first, negated)</unless>
      <unless>named(?noun)</unless>
      <unless>ranked(?noun)</unless>
      <result>?s{?noun(ATTR: ?adjective)}</result>
    </rule>
    <example domain="travel" first="inform(depart-time=5)" second="inform(nonstop=yes)">
      Your nonstop flight leaves at 5.
    </example>
  </operation>

  <operation name="period" stage="join" weight="4">
    <rule>
      <first>?one</first>
      <second>?two</second>
      <result>period(COORD: ?one, COORD: ?two)</result>
    </rule>
    <example domain="travel" first="implicit-confirm(orig-city=Newark)" second="implicit-confirm(dest-city=Dallas)">
      You are leaving from Newark. You are going to Dallas.
    </example>
  </operation>

  <operation name="random-cueword" stage="sentence" weight="1" prior="-0.5" avoid="formal short">
    <rule>
      <first acts="request implicit-confirm explicit-confirm">?s</first>
      <unless>has(?s, FRONT)</unless>
      <unless>has(?s, COORD)</unless>
      <result>?s(FRONT: now)</result>
    </rule>
    <rule weight="0.5">
      <first acts="request implicit-confirm">?s</first>
      <when>opening</when>
      <unless>has(?s, FRONT)</unless>
      <unless>has(?s, COORD)</unless>
      <result>?s(FRONT: okay.adv)</result>
    </rule>
    <example domain="travel" first="request(depart-time)">Now, what time would you like to leave?</example>
  </operation>
</grammar>

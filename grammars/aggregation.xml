<?xml version="1.0" encoding="UTF-8"?>
<!-- Operations beyond SPoT's nine: those that build noun phrases, lists and frames, and those that shorten a sentence. -->
<grammar version="1">

  <operation name="date" stage="unit">
    <rule>
      <first>?s{in(II: ?month.value)}</first>
      <second>?t{on(II: ?day.value)}</second>
      <when>type(?month, month)</when>
      <result>?s{on(II: ?month(ATTR: ""(II: ?day)))}</result>
    </rule>
    <example domain="travel" first="implicit-confirm(month=9)" second="implicit-confirm(day-number=1)">
      You are leaving on September the 1st.
    </example>
  </operation>

  <!-- The second argument is a bound noun phrase, such as "a table at 7"; its modifiers move to the first. -->
  <operation name="modifier" weight="40" prior="0.5">
    <rule>
      <first>?s{?noun.n}</first>
      <second>?other.n(ATTR: ?modifiers..., REL: ?relatives..., APPEND: ?appended...)</second>
      <when>same-act</when>
      <when>corefer(?noun, ?other)</when>
      <unless>type(?noun, mention)</unless>
      <result>?s{?noun(?modifiers..., ?relatives..., ?appended...)}</result>
    </rule>
    <rule>
      <first acts="offer confirmation">?s{?name.value}</first>
      <second>?other.n(ATTR: ?modifier)</second>
      <when>same-act</when>
      <when>corefer(?name, ?other)</when>
      <when>follows-noun(?modifier)</when>
      <unless>described(?name)</unless>
      <result>?s{?name(ATTR: ?modifier)}</result>
    </rule>
    <example domain="travel" first="offer(orig-city=Newark)" second="offer(dest-city=Dallas)">
      How about a flight from Newark to Dallas?
    </example>
  </operation>

  <!-- A counted or more specific noun takes the place of the general one: "2 rooms", "a guesthouse". -->
  <operation name="head" weight="40" prior="0.5">
    <rule>
      <first>?s{?noun.n(ATTR: ?modifiers..., REL: ?relatives..., APPEND: ?appended...)}</first>
      <second>?counted.n(DET: ?count, ?own...)</second>
      <when>same-act</when>
      <when>corefer(?noun, ?counted)</when>
      <unless>type(?noun, mention)</unless>
      <result>?s{?counted(DET: ?count, ?modifiers..., ?own..., ?relatives..., ?appended...)}</result>
    </rule>
    <rule>
      <first>?s{?noun.n}</first>
      <second>?kind.n[indefinite]</second>
      <when>same-act</when>
      <when>corefer(?noun, ?kind)</when>
      <when>marked(?kind)</when>
      <when>reword(?noun, ?kind, ?specific)</when>
      <unless>type(?noun, mention)</unless>
      <result>?s{?specific}</result>
    </rule>
    <example domain="travel" intent="book-flight" first="offer(dest-city=Dallas)" second="offer(tickets=2)">
      How about 2 tickets to Dallas?
    </example>
    <example domain="restaurant" first="offer(food=Thai)" second="offer(type=pub)">
      How about a Thai pub?
    </example>
  </operation>

  <operation name="naming" weight="40" prior="0.5">
    <rule>
      <first acts="inform">?name.value</first>
      <second>?s{?thing.n}</second>
      <when>same-act</when>
      <when>type(?thing, mention)</when>
      <when>corefer(?name, ?thing)</when>
      <when>topic(?thing, ?second)</when>
      <result>?s{?name}</result>
    </rule>
    <rule weight="0.1" prior="-1">
      <first acts="inform">?name.value</first>
      <second>?clause.v[declarative]</second>
      <when>same-act</when>
      <unless>mentions(?clause, ?name)</unless>
      <unless>has(?clause, FRONT)</unless>
      <result>?clause(FRONT: for(II: ?name))</result>
    </rule>
    <example domain="travel" first='inform(flight-number="UA 90")' second="inform(depart-time=5)">
      UA 90 leaves at 5.
    </example>
  </operation>

  <operation name="apposition" weight="15" prior="0.3">
    <rule>
      <first acts="offer confirmation">?s{?name.value(ATTR: ?modifiers...)}</first>
      <second>?description.n[indefinite]</second>
      <when>same-act</when>
      <when>corefer(?name, ?description)</when>
      <unless>described(?name)</unless>
      <result>?s{?name(?modifiers..., APPEND: ?description)}</result>
    </rule>
    <example domain="travel" first='offer(flight-number="UA 90")' second="offer(nonstop=yes)">
      How about UA 90, a nonstop flight?
    </example>
  </operation>

  <operation name="with-reduction" weight="10" prior="0.3">
    <rule>
      <first acts="offer statement confirmation">?s{?noun.n[indefinite]}</first>
      <second>have.v[affirmative, declarative, present, no-modal, non-perfect](I: ?y, II: ?possession)</second>
      <when>same-act</when>
      <when>corefer(?noun, ?y)</when>
      <unless>has(?noun, REL)</unless>
      <result>?s{?noun(ATTR: with(II: ?possession))}</result>
    </rule>
    <rule>
      <first acts="offer">?s{?name.value()}</first>
      <second>have.v[affirmative, declarative, present, no-modal, non-perfect](I: ?y, II: ?possession)</second>
      <when>same-act</when>
      <when>corefer(?name, ?y)</when>
      <unless>described(?name)</unless>
      <result>?s{?name(APPEND: with(II: ?possession))}</result>
    </rule>
    <example domain="travel" first="offer(dest-city=Dallas)" second="offer(wifi=yes)">
      There is a flight to Dallas with wifi.
    </example>
    <example domain="Hotels_1" first="offer(hotel_name=Ritz)" second="offer(has_wifi=True)">
      How about Ritz, with wifi?
    </example>
  </operation>

  <operation name="participle" weight="12" prior="0.4">
    <rule>
      <first acts="confirm offer">?s{?task}</first>
      <second>?verb.v[progressive, affirmative](I: you, ?rest...)</second>
      <when>same-act</when>
      <when>refers(?task)</when>
      <unless>type(?task, mention)</unless>
      <unless>has(?task, REL)</unless>
      <unless>says(?task, ?verb)</unless>
      <unless>tensed(?verb)</unless>
      <result>?s{?task(APPEND: ?verb[participle, no-modal](?rest...))}</result>
    </rule>
    <rule weight="0.7">
      <first acts="implicit-confirm explicit-confirm">?one.v[progressive, affirmative](I: you, ATTR: ?these...)</first>
      <second>?two.v[progressive, affirmative](I: you, ATTR: ?those...)</second>
      <when>same-act</when>
      <unless>same-word(?one, ?two)</unless>
      <unless>is-a(?two, travel)</unless>
      <unless>tensed(?two)</unless>
      <result>?one(I: you, ?these..., APPEND: ?two[participle, declarative](?those...))</result>
    </rule>
    <example domain="travel" intent="book-flight" first="offer(dest-city=Dallas)" second="offer(return-date=Friday)">
      How about a flight to Dallas, returning on Friday?
    </example>
  </operation>

  <!-- An offer as one of the matches just counted. -->
  <operation name="instance" weight="5" prior="-0.2">
    <rule weight="3" prior="1">
      <first acts="inform-count">?count.v(II: ?match.n[singular](DET: ?one.value), ?rest...)</first>
      <second acts="offer">"how about".p(II: ?offer)</second>
      <unless>has(?offer, COORD)</unless>
      <result>?count(II: ?match(DET: ?one), ?rest..., COLON: ?offer)</result>
    </rule>
    <rule>
      <first acts="inform-count">?count.v(II: ?matches.n[plural](DET: ?many.value), ?rest...)</first>
      <second acts="offer">"how about".p(II: ?offer)</second>
      <unless>has(?offer, COORD)</unless>
      <result>?count(II: ?matches(DET: ?many), ?rest..., APPEND: including.p(II: ?offer))</result>
    </rule>
    <example domain="travel" first="inform-count(count=3)" second="offer(depart-time=5)">
      I found 3 flights, including a flight at 5.
    </example>
    <example domain="travel" first="inform-count(count=1)" second="offer(depart-time=5)">
      I found 1 flight: a flight at 5.
    </example>
  </operation>

  <operation name="list" weight="20" prior="0.3">
    <rule>
      <first>?verb.v[affirmative](I: ?x, II: and(COORD: ?items...), ?core...)</first>
      <second>?verb.v(I: ?y, II: ?item.n, ?core...)</second>
      <when>same-act</when>
      <when>corefer(?x, ?y)</when>
      <unless>is-a(?verb, be)</unless>
      <unless>wh(?second)</unless>
      <unless>wh(?first)</unless>
      <result>?verb(I: ?x, II: and(?items..., COORD: ?item), ?core...)</result>
    </rule>
    <rule>
      <first>?verb.v[affirmative](I: ?x, II: ?one.n, ?core...)</first>
      <second>?verb.v(I: ?y, II: ?two.n, ?core...)</second>
      <when>same-act</when>
      <when>corefer(?x, ?y)</when>
      <unless>is-a(?verb, be)</unless>
      <when>alike(?one, ?two)</when>
      <unless>refers(?two)</unless>
      <unless>holds-word(?one, no)</unless>
      <unless>wh(?second)</unless>
      <unless>wh(?first)</unless>
      <result>?verb(I: ?x, II: and(COORD: ?one, COORD: ?two), ?core...)</result>
    </rule>
    <rule>
      <first>?verb.v[negated, declarative](I: ?x, II: ?one.n)</first>
      <second>?verb.v(I: ?y, II: ?two.n)</second>
      <when>same-act</when>
      <when>corefer(?x, ?y)</when>
      <result>?verb(I: ?x, II: or(COORD: ?one, COORD: ?two))</result>
    </rule>
    <rule>
      <first>?verb=be.v[affirmative, declarative](I: ?x, II: ?one.a)</first>
      <second>?verb.v(I: ?y, II: ?two.a)</second>
      <when>same-act</when>
      <when>corefer(?x, ?y)</when>
      <result>?verb(I: ?x, II: and(COORD: ?one, COORD: ?two))</result>
    </rule>
    <rule>
      <first acts="request">?verb=be.v[question](I: ?one.n, II: ?what=what)</first>
      <second acts="request">?verb.v(I: ?two.n, II: ?what)</second>
      <result>?verb(I: and(COORD: ?one, COORD: ?two), II: ?what)</result>
    </rule>
    <example domain="travel" first="inform(wifi=yes)" second="inform(meal=yes)">
      Your flight has wifi and meal service.
    </example>
    <example domain="travel" first="inform(wifi=yes, meal=yes)" second="inform(stops=2)">
      Your flight has wifi, meal service and 2 stops.
    </example>
    <example domain="travel" first="inform(refundable=yes)" second="inform(stops=0)">
      Your flight is refundable and nonstop.
    </example>
    <example domain="travel" first="request(price)" second="request(seat)">
      What are the price and the seat?
    </example>
  </operation>

  <!-- Two facts with one verb, of which the second only adds where, when or how. -->
  <operation name="same-verb" weight="40" prior="1">
    <rule>
      <first acts="statement">?one.v[affirmative, declarative](I: ?x, II: ?object, ATTR: ?these...)</first>
      <second>?two.v[affirmative](I: ?y, ATTR: ?phrase.p, ATTR: ?those...)</second>
      <when>same-act</when>
      <when>same-word(?one, ?two)</when>
      <when>same-tense(?one, ?two)</when>
      <when>corefer(?x, ?y)</when>
      <unless>is-a(?one, be)</unless>
      <unless>marked(?two)</unless>
      <result>?one(I: ?x, II: ?object, ?these..., ATTR: ?phrase, ?those...)</result>
    </rule>
    <rule>
      <first acts="statement">?one.v[affirmative, declarative](I: ?x)</first>
      <second>?two.v[affirmative](I: ?y, ATTR: ?those...)</second>
      <when>same-act</when>
      <when>marked(?one)</when>
      <when>same-word(?one, ?two)</when>
      <when>same-tense(?one, ?two)</when>
      <when>corefer(?x, ?y)</when>
      <unless>marked(?two)</unless>
      <result>?one(I: ?x, ?those...)</result>
    </rule>
    <rule>
      <first acts="statement">?one.v[affirmative, imperative](II: ?object, ATTR: ?these...)</first>
      <second>?two.v[affirmative, imperative](II: it, ATTR: ?those...)</second>
      <when>same-word(?one, ?two)</when>
      <unless>marked(?two)</unless>
      <result>?one(II: ?object, ?these..., ?those...)</result>
    </rule>
  </operation>

  <!-- Values as the objects of one verb: "likes hay, carrots and rope". -->
  <operation name="value-list" weight="40" prior="1">
    <rule>
      <first acts="statement">?verb.v[affirmative, declarative](I: ?x, II: ?one.value())</first>
      <second>?verb.v(I: ?y, II: ?two.value())</second>
      <when>corefer(?x, ?y)</when>
      <when>type(?one, text)</when>
      <when>type(?two, text)</when>
      <unless>is-a(?verb, be)</unless>
      <result>?verb(I: ?x, II: and(COORD: ?one, COORD: ?two))</result>
    </rule>
    <rule>
      <first acts="statement">?verb.v[affirmative, declarative](I: ?x, II: and(COORD: ?one.value(), COORD: ?more...))</first>
      <second>?verb.v(I: ?y, II: ?two.value())</second>
      <when>corefer(?x, ?y)</when>
      <when>type(?one, text)</when>
      <when>type(?two, text)</when>
      <unless>is-a(?verb, be)</unless>
      <result>?verb(I: ?x, II: and(COORD: ?one, ?more..., COORD: ?two))</result>
    </rule>
  </operation>

  <!-- Attributes of one named thing are parallel clauses. -->
  <operation name="attributes" weight="30" prior="1">
    <rule>
      <first acts="statement">be.v[affirmative, declarative](I: ?one.n(POSS: ?x, ?these...), ?rest...)</first>
      <second>?is=be.v[affirmative, declarative](I: ?two.n(POSS: ?y, ?those...), ?value...)</second>
      <when>corefer(?x, ?y)</when>
      <when>of-record</when>
      <unless>holds-word(?first, and)</unless>
      <result>and(COORD: ?first, COORD: ?is(I: ?two(POSS: ?y[pronominal], ?those...), ?value...))</result>
    </rule>
    <rule>
      <first acts="statement">and(COORD: be.v(I: ?one.n(POSS: ?x, ?these...), ?rest...), COORD: ?more...)</first>
      <second>?is=be.v[affirmative, declarative](I: ?two.n(POSS: ?y, ?those...), ?value...)</second>
      <when>corefer(?x, ?y)</when>
      <when>of-record</when>
      <when>at-most(?first, 3)</when>
      <result>?first(COORD: ?is(I: ?two(POSS: ?y[pronominal], ?those...), ?value...))</result>
    </rule>
    <rule prior="-0.5">
      <first acts="statement">?verb.v[declarative](I: ?x, ?rest...)</first>
      <second>?is=be.v[affirmative, declarative](I: ?two.n(POSS: ?y, ?those...), ?value...)</second>
      <when>corefer(?x, ?y)</when>
      <when>of-record</when>
      <unless>holds-word(?first, and)</unless>
      <result>and(COORD: ?first, COORD: ?is(I: ?two(POSS: ?y[pronominal], ?those...), ?value...))</result>
    </rule>
    <example turn='[{"act": "inform", "thing": "shirt",
                     "record": {"name": "Oxford", "available": true, "fit": "slim", "collar": "round"}}]'>
      Oxford is available, its fit is slim and its collar is round.
    </example>
  </operation>

  <operation name="unknowns" weight="200" prior="2">
    <rule>
      <first acts="no-info">?s{about(II: ?one.n)}</first>
      <second acts="no-info">have.v(I: I, II: ?information(DET: any, ATTR: about(II: ?two)))</second>
      <result>?s{about(II: or(COORD: ?one, COORD: ?two))}</result>
    </rule>
    <rule>
      <first acts="no-info">?s{about(II: or(COORD: ?some...))}</first>
      <second acts="no-info">have.v(I: I, II: ?information(DET: any, ATTR: about(II: ?two)))</second>
      <result>?s{about(II: or(?some..., COORD: ?two))}</result>
    </rule>
    <example domain="travel" first="inform-no-info(price)" second="inform-no-info(airline)">
      I don't have any information about the price or the airline.
    </example>
    <example domain="travel" first="inform-no-info(price, stops)" second="inform-no-info(airline)">
      I don't have any information about the price, the number of stops or the airline.
    </example>
  </operation>

  <operation name="wh-list" weight="20" prior="0.3">
    <rule>
      <first acts="request">?s{?verb.v(ATTR: ""(II: ?one), ?core...)}</first>
      <second acts="request">?t{?verb.v(ATTR: ""(II: ?two), ?core...)}</second>
      <when>wh(?one)</when>
      <when>wh(?two)</when>
      <when>same-word(?first, ?second)</when>
      <unless>same-word(?one, ?two)</unless>
      <unless>has(?one, COORD)</unless>
      <unless>is-a(?one, when)</unless>
      <unless>is-a(?two, when)</unless>
      <result>?s{?verb(?core..., ATTR: ""(II: and(COORD: ?one, COORD: ?two)))}</result>
    </rule>
    <!-- "When" covers both date and time, so it is listed with "where" alone. -->
    <rule>
      <first acts="request">?s{?verb.v(ATTR: ""(II: ?one=where), ?core...)}</first>
      <second acts="request">?t{?verb.v(ATTR: ""(II: ?two=when), ?core...)}</second>
      <when>same-word(?first, ?second)</when>
      <result>?s{?verb(?core..., ATTR: ""(II: and(COORD: ?one, COORD: ?two)))}</result>
    </rule>
    <example domain="travel" first="request(depart-date)" second="request(depart-time)">
      What date and what time would you like to leave?
    </example>
    <example domain="RentalCars_1" first="request(pickup_location)" second="request(pickup_date)">
      Where and when would you like to pick up the car?
    </example>
  </operation>

  <operation name="vp-conjunction" weight="10" prior="0.3">
    <rule>
      <first acts="statement offer confirmation result">?one.v[declarative](I: ?x, ?these...)</first>
      <second>?two.v[declarative](I: ?y, ?those...)</second>
      <when>same-act</when>
      <when>corefer(?x, ?y)</when>
      <when>refers(?y)</when>
      <unless>same-word(?one, ?two)</unless>
      <unless>bound</unless>
      <result>and(I: ?x, COORD: ?one(?these...), COORD: ?two(?those...))</result>
    </rule>
    <rule weight="0.5">
      <first>and(I: ?x, COORD: ?one.v, COORD: ?two.v)</first>
      <second>?three.v[declarative](I: ?y, ?rest...)</second>
      <when>same-act</when>
      <when>corefer(?x, ?y)</when>
      <when>at-most(?first, 3)</when>
      <unless>same-word(?one, ?three)</unless>
      <unless>same-word(?two, ?three)</unless>
      <result>and(I: ?x, COORD: ?one, COORD: ?two, COORD: ?three(?rest...))</result>
    </rule>
    <example domain="travel" first="inform(depart-time=5)" second="inform(arrive-time=9)">
      Your flight leaves at 5 and arrives at 9.
    </example>
    <example domain="travel" first="inform(price=$90, stops=2)" second="inform(depart-time=5)">
      Your flight costs $90, has 2 stops and leaves at 5.
    </example>
  </operation>

  <operation name="contrast" weight="20" prior="0.5" either-order="true">
    <rule weight="4" prior="0.5">
      <first acts="statement offer">?have=have.v[affirmative, declarative](I: ?x, II: ?present)</first>
      <second>?lack=have.v[negated, declarative](I: ?y, II: ?absent.n)</second>
      <when>same-act</when>
      <when>same-tense(?have, ?lack)</when>
      <when>corefer(?x, ?y)</when>
      <unless>has(?absent, DET)</unless>
      <unless>has(?present, COORD)</unless>
      <unless>holds-value(?present)</unless>
      <result>?have(I: ?x, II: but(COORD: ?present, COORD: ?absent[no-article](DET: no)))</result>
    </rule>
    <rule>
      <first acts="statement offer">?one.v[affirmative, declarative](I: ?x, ?these...)</first>
      <second>?two.v[negated, declarative](I: ?y, ?those...)</second>
      <when>same-act</when>
      <when>corefer(?x, ?y)</when>
      <when>refers(?y)</when>
      <unless>bound</unless>
      <unless>holds-value(?first)</unless>
      <result>but(I: ?x, COORD: ?one(?these...), COORD: ?two(?those...))</result>
    </rule>
    <example domain="travel" first="inform(wifi=yes)" second="inform(meal=no)">
      Your flight has wifi but no meal service.
    </example>
  </operation>

  <!-- Optional changes to a finished sentence, in the order in which they get their chance. -->

  <!-- "For the second order, …" is not said again while that is still the topic. -->
  <operation name="same-topic" stage="sentence" embedded="true" weight="1000000">
    <rule>
      <first>?sentence(FRONT: for(II: ?thing), ?rest...)</first>
      <when>type(?thing, mention)</when>
      <when>given(?thing)</when>
      <result>?sentence(?rest...)</result>
    </rule>
    <example domain="travel" turn="inform(orig-city=Rome, tickets=2, seat=window) inform(orig-city=Oslo, wifi=yes)">
      The number of tickets for the flight from Rome is 2. You have a window seat. The flight from Oslo has wifi.
    </example>
  </operation>

  <operation name="pronoun" stage="sentence" embedded="true" weight="1000000">
    <rule>
      <first>?s{?thing.n[nominal]}</first>
      <when>type(?thing, mention)</when>
      <when>given(?thing)</when>
      <when>topic(?thing, ?first)</when>
      <result>?s{?thing[pronominal]}</result>
    </rule>
    <example domain="travel" first="inform(depart-time=5)" second="inform(price=$90)">
      Your flight leaves at 5. It costs $90.
    </example>
  </operation>

  <operation name="fragment" stage="sentence" weight="6" avoid="formal">
    <rule>
      <first acts="implicit-confirm">?verb.v[progressive, declarative, affirmative](I: you, ?rest...)</first>
      <unless>tensed(?verb)</unless>
      <result>?verb[participle](?rest...)</result>
    </rule>
    <example domain="travel" first="implicit-confirm(dest-city=Dallas)">Going to Dallas.</example>
  </operation>

  <!-- One of these must frame the sentences of a confirm. -->

  <operation name="please-confirm" stage="group" weight="10">
    <rule>
      <first acts="confirm">?s</first>
      <result>confirm.v[imperative](ATTR: please, COLON: ?s)</result>
    </rule>
    <rule weight="2">
      <first acts="confirm">?s.v</first>
      <result>confirm.v[imperative](ATTR: please, II: that(II: ?s))</result>
    </rule>
    <example domain="travel" first="confirm(dest-city=Dallas)">Please confirm: you would like to book a flight to Dallas.</example>
  </operation>

  <operation name="is-that-correct" stage="group" weight="5">
    <rule>
      <first acts="confirm">?s</first>
      <result>period(COORD: ?s, COORD: be.v[question](I: that.pro, II: correct.a))</result>
    </rule>
    <example domain="travel" first="confirm(dest-city=Dallas)">
      You would like to book a flight to Dallas. Is that correct?
    </example>
  </operation>
</grammar>

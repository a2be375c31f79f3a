<?xml version="1.0" encoding="UTF-8"?>
<!-- Variants that take part only when one of their styles is asked for. They speak of the conversation, never of the
     thing, so that a style adds no fact. Their negative priors keep them out where the style is met without them. -->
<grammar version="1">

  <!-- Forms -->

  <act name="request">
    <form name="bare-noun" value="missing" style="short" avoid="formal" prior="-2">$noun[question]</form>
    <form name="bare-values" value="literal" style="short" prior="-2">$value[question](FRONT: $noun)</form>
  </act>

  <act name="inform">
    <form name="label" value="literal" style="short" prior="-3">$attribute[no-article](COLON: $value)</form>
  </act>

  <act name="inform-count">
    <form name="bare-count" style="short" prior="-2">$counted(ATTR: find.v[passive, participle])</form>
    <form name="count-alone" style="short" prior="-3">$counted</form>
    <form name="for-you" style="second-person" prior="-0.5">find.v[past](I: I, II: $counted, ATTR: for(II: you))</form>
  </act>

  <act name="offer">
    <form name="bare-offer" position="first alone" style="short" prior="-2">$described[question]</form>
    <form name="suggest" position="first alone" style="first-person formal" prior="-0.5">
      suggest.v[can](I: I, II: $described)
    </form>
    <form name="propose" position="first alone" style="rare-word formal" prior="-0.5">
      propose.v[may, question](I: I, II: $described)
    </form>
    <form name="might-like" position="first alone" style="second-person" prior="-0.5">
      like.v[might](I: you, II: $described)
    </form>
    <form name="happy-to-suggest" position="first alone" style="positive" prior="-0.5">
      be.v(I: I, II: happy.a(II: suggest.v[infinitive](II: $described)))
    </form>
    <form name="wondering" position="first alone" style="long" prior="-1">
      wonder.v[past, progressive](I: I, II: be.v[would, indirect](
        I: you, II: interested.a, ATTR: in(II: take.v[participle](II: look.n[indefinite], ATTR: at(II: $described)))))
    </form>
    <form name="could-consider" position="first alone" style="long" prior="-1">
      think.v(FRONT: "based on what you have told me".adv, I: I,
        II: want.v[might](I: you, II: consider.v[infinitive](II: $described)))
    </form>
  </act>

  <act name="recommend">
    <form name="happy-to-recommend" position="first alone" style="positive" prior="-0.5">
      be.v(I: I, II: happy.a(II: recommend.v[infinitive](II: $described)))
    </form>
  </act>

  <act name="offer-intent">
    <form name="bare-goal" style="short" prior="-1">$goal[base, question, active]</form>
    <form name="go-ahead-and" style="long" prior="-1">
      like.v[would, question](I: you, III: I,
        II: and(COORD: "go ahead".v[infinitive], COORD: $goal[base, active](ATTR: for(II: you))),
        ATTR: at(II: time.n(DET: this)))
    </form>
    <form name="care-to" style="rare-word formal" prior="-0.5">
      be.v[would, question](I: you, II: inclined.a(II: $goal[infinitive]))
    </form>
    <form name="glad-to" style="positive descriptive" prior="-1">
      period(COORD: be.v(I: I, II: and(COORD: ready.a, COORD: happy.a(II: help.v[infinitive]))),
        COORD: like.v[would, question](I: you, II: $goal[infinitive]))
    </form>
  </act>

  <act name="req-more">
    <form name="anything-else" style="short">anything[question](ATTR: ""(II: else))</form>
    <form name="before-we-finish" style="long">
      be.v[question](FRONT: before(II: finish.v(I: we)), I: there,
        II: anything(ATTR: ""(II: else), REL: like.v[would](I: you, III: I, II: help.v[infinitive](II: you, ATTR: with))))
    </form>
    <form name="further-assistance" style="formal">
      be.v[may, question](I: I, ATTR: of(II: assistance.n(ATTR: further.a, ATTR: to(II: you))))
    </form>
    <form name="whatsoever" style="rare-word">
      need.v[question](I: you, II: anything(ATTR: ""(II: else), ATTR: whatsoever.adv))
    </form>
    <form name="other-specific" style="descriptive">
      be.v[question](I: there,
        II: thing.n(DET: any, ATTR: other.a, ATTR: specific.a, ATTR: that(II: help.v[can](I: I, II: you, ATTR: with))))
    </form>
  </act>

  <act name="notify-success">
    <form name="done" style="short" prior="-2">done.canned</form>
    <form name="have-done-for-you" intent="task" style="first-person second-person" prior="-0.5">
      $deed[perfect, active](I: I, ATTR: for(II: you))
    </form>
  </act>

  <macro name="failed">
    <form name="afraid" intent="task report" style="negative">
      be.v(I: I, II: afraid.a(II: $deed[could, negated, active](I: I)))
    </form>
    <form name="afraid-none" intent="search" style="negative">
      be.v(I: I, II: afraid.a(II: find.v[could, negated](I: I, II: $head[plural](DET: any, ATTR: matching.a))))
    </form>
    <form name="afraid-that" intent="none" style="negative">
      be.v(I: I, II: afraid.a(II: do.v[could, negated](I: I, II: that.pro)))
    </form>
    <form name="regret" intent="task report" style="formal rare-word">
      regret.v(I: I, II: that(II: $deed[could, negated, active](I: I)))
    </form>
    <form name="regret-none" intent="search" style="formal rare-word">
      regret.v(I: I, II: that(II: find.v[could, negated](I: I, II: $head[plural](DET: any, ATTR: matching.a))))
    </form>
    <form name="regret-that" intent="none" style="formal rare-word">
      regret.v(I: I, II: that(II: do.v[could, negated](I: I, II: that.pro)))
    </form>
    <form name="for-you" intent="task report" style="second-person">
      $deed[could, negated, active](FRONT: sorry.a, I: I, ATTR: for(II: you))
    </form>
    <form name="none-for-you" intent="search" style="second-person">
      find.v[could, negated](FRONT: sorry.a, I: I, II: $head[plural](DET: any), ATTR: for(II: you))
    </form>
    <form name="that-for-you" intent="none" style="second-person">
      do.v[could, negated](FRONT: sorry.a, I: I, II: that.pro, ATTR: for(II: you))
    </form>
    <form name="did-not-work" style="short" prior="-2">work.v[past, negated](I: that.pro)</form>
  </macro>

  <act name="inform-no-match">
    <form name="afraid" position="first alone" value="valued open missing" style="negative">
      find.v[could, negated](FRONT: regrettably.adv, I: I, II: $constrained(DET: any))
    </form>
    <form name="afraid-nothing" value="bare" style="negative">
      be.v(I: I, II: afraid.a(II: find.v[could, negated](I: I, II: $head(DET: any, ATTR: matching.a))))
    </form>
  </act>

  <act name="greet">
    <form name="good-day" style="formal second-person">"good day to you".canned</form>
    <form name="greetings" style="rare-word">greetings.canned</form>
    <form name="glad" style="positive first-person descriptive">
      period(COORD: hello.canned, COORD: be.v(I: I, II: and(COORD: ready.a, COORD: happy.a(II: help.v[infinitive]))))
    </form>
    <form name="here-for-you" style="empathy long">
      period(COORD: hello.canned, COORD: "I am here to help you with whatever it is that you need".canned)
    </form>
    <form name="kept-waiting" style="negative">period(COORD: hello.canned, COORD: "I am sorry to trouble you".canned)</form>
  </act>

  <act name="thank">
    <form name="very-much" style="formal positive">"thank you very much".canned</form>
    <form name="appreciate" style="first-person empathy rare-word">appreciate.v(I: I, II: that.pro)</form>
  </act>

  <act name="goodbye">
    <form name="hope" style="first-person">hope.v(I: I, II: have.v(I: you, II: day.n[indefinite](ATTR: great.a)))</form>
    <form name="thanks-and-hope" style="long positive">
      and(COORD: "thank you for talking with me".canned,
        COORD: hope.v(I: I, II: enjoy.v(I: you, II: rest.n[definite](ATTR: of(II: day.n(POSS: you))))))
    </form>
    <form name="splendid" style="rare-word positive">have.v[imperative](II: day.n[indefinite](ATTR: splendid.a))</form>
    <form name="nice-pleasant" style="descriptive positive">
      have.v[imperative](II: day.n[indefinite](ATTR: and(COORD: happy.a, COORD: pleasant.a)))
    </form>
    <form name="wish" style="formal">wish.v(I: I, III: you, II: day.n[indefinite](ATTR: pleasant.a))</form>
    <form name="take-care" style="empathy">"take care of yourself".canned</form>
    <form name="sorry-to" style="negative">be.v(I: I, II: sorry.a(II: see.v[infinitive](II: you, ATTR: go.v[base])))</form>
  </act>

  <!-- A question inside another sentence -->

  <operation name="embed-question" stage="sentence" weight="15" prior="-1.5"
             style="first-person second-person long formal rare-word">
    <rule style="first-person second-person">
      <first acts="request explicit-confirm">?q.v[question]</first>
      <when>embeddable(?q)</when>
      <result>tell.v[could, question](I: you, III: I, II: ?q[indirect])</result>
    </rule>
    <rule style="formal rare-word">
      <first acts="request explicit-confirm">?q.v[question]</first>
      <when>embeddable(?q)</when>
      <result>inquire.v[may, question](I: I, II: ?q[indirect])</result>
    </rule>
    <rule style="long">
      <first acts="request explicit-confirm">?q.v[question]</first>
      <when>embeddable(?q)</when>
      <result>
        let.v[could, question](FRONT: before(II: go.v(I: we, ATTR: "any further".adv)), I: you, ATTR: please, III: I,
          II: know.v[base](II: ?q[indirect]))
      </result>
    </rule>
    <rule style="long">
      <first acts="request explicit-confirm">?q.v[question]</first>
      <when>embeddable(?q)</when>
      <result>
        mind.v[would, question](FRONT: "so that".p(II: help.v[can](I: I, II: you, ATTR: with(II: this.pro))), I: you,
          II: tell.v[participle](III: I, II: ?q[indirect]))
      </result>
    </rule>
    <example domain="travel" first="request(depart-time)">Could you tell me what time you would like to leave?</example>
  </operation>

  <!-- A statement inside another sentence -->

  <operation name="embed-statement" stage="sentence" weight="8" prior="-1.5"
             style="first-person second-person long formal rare-word negative">
    <rule style="first-person">
      <first acts="statement result">?s[declarative]</first>
      <when>embeddable(?s)</when>
      <result>see.v(I: I, II: that(II: ?s))</result>
    </rule>
    <rule style="second-person">
      <first acts="statement result">?s[declarative]</first>
      <when>embeddable(?s)</when>
      <result>find.v[future](I: you, II: that(II: ?s))</result>
    </rule>
    <rule style="first-person">
      <first acts="implicit-confirm">?s[declarative]</first>
      <when>embeddable(?s)</when>
      <result>understand.v(I: I, II: that(II: ?s))</result>
    </rule>
    <rule style="first-person">
      <first acts="notify-success">?s[declarative]</first>
      <when>embeddable(?s)</when>
      <result>confirm.v[can](I: I, II: that(II: ?s))</result>
    </rule>
    <rule style="formal rare-word">
      <first acts="no-info">?s[declarative]</first>
      <when>embeddable(?s)</when>
      <result>regret.v(I: I, II: that(II: ?s))</result>
    </rule>
    <rule style="formal">
      <first acts="notify-success">?s[declarative]</first>
      <when>embeddable(?s)</when>
      <when>opening</when>
      <result>be.v(I: I, II: pleased.a(II: confirm.v[infinitive](II: that(II: ?s))))</result>
    </rule>
    <rule style="long">
      <first acts="statement result offer no-info">?s[declarative]</first>
      <when>embeddable(?s)</when>
      <result>
        see.v[can](FRONT: from(II: information.n[definite](ATTR: that(II: have.v(I: I, ATTR: here)))), I: I,
          II: that(II: ?s))
      </result>
    </rule>
    <rule style="long">
      <first acts="notify-success">?s[declarative]</first>
      <when>embeddable(?s)</when>
      <when>opening</when>
      <result>
        be.v(I: I, II: glad.a(II: be.v[infinitive](II: able.a(II: let.v[infinitive](III: you,
          II: know.v[base](II: that(II: ?s)))))))
      </result>
    </rule>
    <rule style="negative">
      <first acts="no-info">?s[declarative]</first>
      <when>embeddable(?s)</when>
      <result>be.v(I: I, II: afraid.a(II: that(II: ?s)))</result>
    </rule>
    <example domain="travel" first="inform(price=$90)">I see that your flight costs $90.</example>
  </operation>

  <!-- Other frames for a confirm -->

  <operation name="styled-confirm" stage="group" weight="10"
             style="short long first-person second-person rare-word formal descriptive">
    <rule style="short" weight="4">
      <first acts="confirm">like.v[would](I: you, II: ?verb.v(II: ?wanted))</first>
      <result>?verb[base, question](II: ?wanted)</result>
    </rule>
    <rule style="short" weight="2" prior="-1">
      <first acts="confirm">like.v[would](I: you, II: ?verb.v(II: ?wanted))</first>
      <result>?wanted[question]</result>
    </rule>
    <rule style="first-person">
      <first acts="confirm">?s</first>
      <result>let.v[imperative](III: I, II: confirm.v[base], COLON: ?s)</result>
    </rule>
    <rule style="second-person">
      <first acts="confirm">?s</first>
      <result>period(COORD: ?s, COORD: confirm.v[could, question](I: you, II: that.pro))</result>
    </rule>
    <rule style="rare-word formal">
      <first acts="confirm">?s</first>
      <result>verify.v[imperative](ATTR: kindly, II: particular.n[definite, plural], COLON: ?s)</result>
    </rule>
    <rule style="long descriptive">
      <first acts="confirm">?s</first>
      <result>
        confirm.v[imperative](ATTR: please,
          II: that(II: be.v(I: detail.n[plural](DET: these), II: and(COORD: complete.a, COORD: correct.a))), COLON: ?s)
      </result>
    </rule>
    <example domain="travel" first="confirm(dest-city=Dallas)">Book a flight to Dallas?</example>
  </operation>

  <operation name="short-list" weight="40" prior="2.5" style="short">
    <rule>
      <first acts="request">?one.n[question]</first>
      <second acts="request">?two.n[question]</second>
      <result>and(COORD: ?one, COORD: ?two)</result>
    </rule>
    <rule>
      <first acts="request">and(COORD: ?one.n[question], COORD: ?more...)</first>
      <second acts="request">?last.n[question]</second>
      <result>and(COORD: ?one, ?more..., COORD: ?last)</result>
    </rule>
    <example domain="travel" first="request(depart-date)" second="request(cabin)">Departure date and cabin?</example>
  </operation>

  <!-- Words before or after the whole turn. The most general rules score lowest. None goes before a greeting,
       so the social acts have forms of their own. A feeling must fit the news, so a plain statement gets none. -->

  <operation name="descriptive-lead" stage="utterance" weight="15" prior="-1" style="descriptive">
    <rule>
      <first acts="request explicit-confirm">?s</first>
      <result>have.v(I: I, II: question.n[indefinite](ATTR: quick.a, ATTR: simple.a), COLON: ?s)</result>
    </rule>
    <rule>
      <first acts="offer result statement">?s</first>
      <result>"here is a short, simple summary".canned(COLON: ?s)</result>
    </rule>
    <rule weight="0.3" prior="-2">
      <first acts="request confirmation statement offer result no-info follow-up outcome">?s</first>
      <result>"here is a quick, brief update".canned(COLON: ?s)</result>
    </rule>
    <example domain="travel" first="inform(price=$90)">Here is a short, simple summary: your flight costs $90.</example>
  </operation>

  <operation name="good-news" stage="sentence" weight="15" prior="-1" style="positive">
    <rule>
      <first acts="notify-success">?s[declarative]</first>
      <when>opening</when>
      <result>period(COORD: "good news".canned[exclamation], COORD: ?s)</result>
    </rule>
    <example domain="travel" first="notify-success">Good news! Your flight is booked.</example>
  </operation>

  <operation name="positive-lead" stage="utterance" weight="15" prior="-1" style="positive">
    <rule>
      <first acts="request confirmation">?s</first>
      <result>period(COORD: great.canned[exclamation], COORD: ?s)</result>
    </rule>
    <rule>
      <first acts="request follow-up">?s</first>
      <result>period(COORD: be.v(I: I, II: happy.a(II: help.v[infinitive])), COORD: ?s)</result>
    </rule>
    <example domain="travel" first="request(depart-time)">Great! What time would you like to leave?</example>
  </operation>

  <operation name="negative-lead" stage="utterance" weight="15" prior="-1" style="negative">
    <rule>
      <first acts="request confirmation follow-up">?s</first>
      <result>period(COORD: be.v(I: I, II: sorry.a(II: bother.v[infinitive](II: you))), COORD: ?s)</result>
    </rule>
    <example domain="travel" first="request(depart-time)">
      I am sorry to bother you. What time would you like to leave?
    </example>
  </operation>

  <operation name="sympathy" stage="sentence" weight="15" prior="-1" style="empathy">
    <rule>
      <first acts="notify-failure notify-booking-failure">?s.v[negated]</first>
      <result>period(COORD: ?s, COORD: know.v(I: I, II: be.v[must](I: that.pro, II: disappointing.a)))</result>
    </rule>
    <rule>
      <first acts="inform-no-match">?s.v[negated]</first>
      <result>period(COORD: ?s, COORD: "I realize you were hoping for better news".canned)</result>
    </rule>
    <rule>
      <first acts="no-info">?s.v[negated]</first>
      <result>period(COORD: ?s, COORD: "I wish I could tell you".canned)</result>
    </rule>
    <example domain="travel" first="notify-failure">Sorry, I couldn't do that. I know that must be disappointing.</example>
  </operation>

  <operation name="empathic-lead" stage="utterance" weight="15" prior="-1" style="empathy">
    <rule>
      <first acts="request confirmation">?s</first>
      <result>period(COORD: want.v(I: I, II: get.v[infinitive](II: this.pro, ATTR: right.adv, ATTR: for(II: you))), COORD: ?s)</result>
    </rule>
    <example domain="travel" first="request(depart-time)">
      I want to get this right for you. What time would you like to leave?
    </example>
  </operation>

  <operation name="courteous-lead" stage="utterance" weight="5" prior="-4"
             style="first-person second-person formal rare-word">
    <rule style="first-person">
      <first acts="request confirmation statement offer result no-info follow-up outcome">?s</first>
      <result>period(COORD: "let me see".canned, COORD: ?s)</result>
    </rule>
    <rule style="formal">
      <first acts="request confirmation">?s</first>
      <result>period(COORD: "thank you".canned, COORD: ?s)</result>
    </rule>
    <rule style="second-person">
      <first acts="request confirmation statement offer result no-info follow-up outcome">?s</first>
      <result>period(COORD: "thank you".canned, COORD: ?s)</result>
    </rule>
    <rule style="rare-word formal">
      <first acts="request confirmation">?s</first>
      <result>period(COORD: "duly noted".canned, COORD: ?s)</result>
    </rule>
    <example domain="travel" first="request(depart-time)">Thank you. What time would you like to leave?</example>
  </operation>

  <operation name="long-lead" stage="utterance" weight="4" prior="-5" style="long">
    <rule>
      <first acts="request confirmation statement offer result no-info follow-up outcome">?s</first>
      <result>period(COORD: "thank you for your patience while I work through this with you".canned, COORD: ?s)</result>
    </rule>
    <example domain="travel" first="request(depart-time)">
      Thank you for your patience while I work through this with you. What time would you like to leave?
    </example>
  </operation>
</grammar>

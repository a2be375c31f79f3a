<?xml version="1.0" encoding="UTF-8"?>
<!-- What the checker "rules" lets a text say besides the grammar's own words, and how it knows an act when it reads one.
     Entries are parted by commas. An entry of several words is allowed only as a whole, and (a|b) gives choices. -->
<grammar version="1">
  <cues>

    <!-- Words that state no fact. No modal, tense, negation or connective may be listed for all acts. -->
    <neutral>
      a, the, it, its, they, their, this, that, which, is, have, do, with, of, to, in, on, at, for, per, also, please, 's,
      s, ", “, ”, currently, (as well|for you|at the moment|right now|at present|let me see|have got|has got)
    </neutral>
    <neutral acts="statement no-info comparison summary">there, any, located, called, named, listed, who, both</neutral>
    <neutral acts="statement">(comes|come) to, stands at, while, whereas</neutral>
    <neutral acts="request confirmation follow-up">
      you, there, would, will, can, could, may, shall, should, now, going to, planning (to|on)
    </neutral>
    <neutral acts="request">any, me know, tell me, give me, (may|can|could) I (have|ask|get), for example, for instance</neutral>
    <neutral acts="request" value="missing">
      what, want, need, looking, interested, in mind, kind, particular, specific, suit, work best, choose, use
    </neutral>
    <neutral acts="confirmation">want, need, looking, following, details, go ahead and, (did you say|do you mean|you mean)</neutral>
    <neutral acts="confirmation" type="place">go</neutral>
    <neutral acts="confirm offer-intent">I, me, your, we, want, go ahead and</neutral>
    <neutral acts="confirm-call">I, shall, should, may</neutral>
    <neutral acts="offer result">
      I, you, there, available, found, called, named, who, matching, (that|this) one, one option, (that|which) (match|matches)
    </neutral>
    <neutral acts="statement offer" value="yes no">include</neutral>
    <neutral acts="inform-no-info">know, name</neutral>
    <neutral acts="inform-no-match inform-no-info">I, we, there, any, can, could, was, able, find, found, see, available</neutral>
    <neutral acts="notify-success notify-failure notify-booking-failure">I, we, your, was, now, just</neutral>
    <neutral acts="notify-failure notify-booking-failure">can, could, able, at this time</neutral>
    <neutral acts="notify-failure notify-booking-failure inform-no-match inform-no-info">
      I am afraid, I am sorry but, I am sorry to say
    </neutral>
    <neutral acts="req-more">I, me, help, assist, need, want, know, today</neutral>
    <neutral acts="social">very, really, again, today</neutral>

    <!-- Words for a style. Praise is for what is offered; the rest speak of the conversation. -->
    <neutral style="long first-person formal rare-word empathy">
      I can tell you, according to (my|the) information, for your (information|reference)
    </neutral>
    <neutral style="formal rare-word">kindly, presently, situated, please note, please be advised</neutral>
    <neutral style="positive descriptive" acts="offer result">nice, good, great, lovely, wonderful, fine, pleasant</neutral>

    <!-- What says no act and stands between marks. One that ends in "?" must be asked. -->
    <aside>
      okay, ok, sure, alright, all right, certainly, of course, very well, got it, understood, right, well, now, oh, ah, hmm,
      arr, ahoy, thanks, thank you, just so you know, for your information
    </aside>
    <aside acts="request confirmation notify-success social">great, no problem</aside>
    <aside acts="statement" value="no">unfortunately, sorry, I am sorry, I am afraid</aside>
    <aside acts="repeat">sorry, I am sorry</aside>
    <aside acts="notify-success">good news, done, all done</aside>
    <aside acts="notify-failure notify-booking-failure inform-no-match inform-no-info">
      sorry, I am (|so |very )sorry, unfortunately, sadly, (|my )apologies, I apologize
    </aside>
    <aside acts="goodbye">you are welcome, my pleasure, (glad|happy) (to|I could) help</aside>
    <aside style="positive">
      great, wonderful, excellent, perfect, fantastic, lovely, with pleasure, (happy|glad|delighted|pleased) to help
    </aside>
    <aside style="negative">sorry, I am sorry, unfortunately, sadly, alas, I am afraid, regrettably, oh well</aside>
    <aside style="empathy">I understand, I hear you, I hope (that|this) helps, do not worry, no worries, take your time</aside>
    <aside style="formal rare-word long">thank you for (asking|waiting|your patience), noted, indeed</aside>

    <!-- Words that stand for each other. Verbs and nouns do so in any inflection but the past. -->
    <same>because, since, as (it|the|there|they), because of, due to, owing to</same>
    <same>so, therefore, which is why</same>
    <same>although, though, even though</same>
    <same>but, however</same>
    <same>if, provided, provided that, as long as</same>
    <same>then, and then, after that</same>
    <same>want, like, wish, prefer</same>
    <same>need, require</same>
    <same>leave, depart, departure</same>
    <same>arrive, arrival</same>
    <same>go, head, travel</same>
    <same>price, cost, fare, priced</same>
    <same>person, people, guest</same>
    <same>rating, rate, rated</same>
    <same>book, reserve, reservation, booking</same>
    <same>buy, purchase</same>
    <same>phone, telephone</same>
    <same>start, begin</same>
    <same>end, finish</same>
    <same>stop, layover</same>
    <same>outbound, onward</same>
    <same>return, inbound</same>
    <same>date, day</same>
    <same>bedroom, bed</same>
    <same>bathroom, bath</same>
    <same>cab, taxi</same>
    <same>movie, film</same>
    <same>song, track</same>
    <same>hear, listen</same>
    <same>allow, permit</same>
    <same>total, altogether</same>
    <same>month, monthly</same>
    <same>night, nightly</same>
    <same>kind, type, sort</same>
    <same>include, come with, comes with</same>
    <same>left, remaining</same>
    <same>car, vehicle</same>
    <same>km, kilometre, kilometer</same>
    <same>kg, kilo, kilogram</same>
    <same>information, details</same>
    <same>checkin, check in, check-in</same>
    <same>checkout, check out, check-out</same>
    <same>pickup, pick up, pick-up</same>
    <same>dropoff, drop off, drop-off</same>

    <!-- Words of a phrase that need not be said, if it has others. -->
    <light>your, number, kind, name, serve, offer, come, take, give, include, option, service, information, about</light>
    <!-- Other nouns for what a search finds. -->
    <things acts="offer result inform-no-match">option, result, choice</things>

    <!-- What may stand before a value in place of each other, unless the turn has another slot of its type. -->
    <links type="date">on, for</links>
    <links type="time">at, for</links>
    <links type="money rating duration measure count">is, of</links>
    <links type="money" acts="offer">at, for</links>

    <!-- More ways to say an act, beside its forms. For an act with slots, one of them must frame what it says.
         A lone "?" is a question that holds all of it. -->
    <act name="request">
      <asks>(please|kindly) (tell me|provide|specify|state|let me know|give me|indicate), let me know</asks>
    </act>
    <act name="confirm" mood="any">
      <cue>
        (please|kindly|let me|just to|to|can you|could you) (confirm|verify|check), (|just )(confirming|checking),
        let me make sure, ?, (|is that |is this |is that all )(correct|right|okay|ok)?, have I got (that|this) right(?|:)
      </cue>
    </act>
    <act name="explicit-confirm">
      <cue>(|is that )(correct|right)?, have I got (that|this) right?</cue>
    </act>
    <act name="confirm-call">
      <cue>(do you want|would you like) me to</cue>
    </act>
    <act name="implicit-confirm" mood="any"/>
    <act name="detail" mood="any"/>
    <act name="offer" mood="any">
      <cue>
        (how|what) about, would you (like|be interested in), (I|we) (can|could) offer(| you), you could (have|try|get),
        (does that|would that) (work|suit you|sound good)?, how does that sound?, (is|are) available, another option
      </cue>
    </act>
    <act name="offer" intent="search report none">
      <cue>
        there (is|are), I (|have )found, (I|we) have, (I|we) (recommend|suggest), including, one of (them|these|which) is
      </cue>
    </act>
    <act name="recommend">
      <cue>(I|we) (|would |can )(recommend|suggest), I would (pick|go for|go with|choose), my (pick|choice) (is|would be)</cue>
    </act>
    <act name="req-more">
      <cue>(anything|something|what) else, anything (more|further), (further|more) (help|assistance)</cue>
    </act>
    <act name="notify-success">
      <cue>successfully, (is|has been) (confirmed|complete|completed), you are all set</cue>
    </act>
    <act name="notify-failure">
      <cue>(was|were) unsuccessful, (|has )failed, did not (work|go through), was not successful</cue>
    </act>
    <act name="goodbye">
      <cue>
        goodbye, bye(| for now), take care, farewell, enjoy (your day|the rest of your day),
        have a (good|great|nice|wonderful|pleasant|lovely) (day|one|rest of your day)
      </cue>
    </act>
    <act name="greet">
      <cue>hello, hi(| there), greetings, good day</cue>
    </act>
    <act name="thank">
      <cue>thanks, thank you</cue>
    </act>
    <act name="apologize">
      <cue>(|I am )sorry, I apologize, (|my )apologies</cue>
    </act>
    <act name="acknowledge">
      <cue>okay, all right, alright, got it, understood, very well</cue>
    </act>
  </cues>
</grammar>

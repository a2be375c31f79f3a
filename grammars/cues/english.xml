<?xml version="1.0" encoding="UTF-8"?>
<!-- What a realizer may say besides the grammar's own words, and how the check knows an act when it reads one.
     Entries are parted by commas. An entry of several words is allowed only as a whole, and (a|b) gives choices. -->
<grammar version="1">
  <cues>

    <!-- Words that state no fact. -->
    <neutral>
      I, me, my, we, us, you, your, it, its, they, them, there, here, this, that, these, which, what, who, a, an, the,
      any, and, or, but, so, also, then, please, to, of, for, in, on, at, from, with, about, as, is, are, am, be, been,
      was, have, has, do, does, did, would, will, can, could, should, shall, let, like, want, need, wish,
      get, make, currently, following, details, as well, for you, let me see
    </neutral>
    <neutral acts="statement offer result confirmation">located</neutral>
    <neutral acts="request confirmation follow-up">
      may, if, see, prefer, preferred, preference, plan, planning, looking, look, wanting, interested, in mind, know, tell,
      ask, now, (before|so that) (I|we) (continue|proceed), go ahead, going to, help, require, desire, desired
    </neutral>
    <neutral acts="request">
      search, find, thinking, particular, specific, exact, exactly, suit, suits, works, work, best, convenient, choose,
      use, give, provide, specify, for example, for instance, such as, or something else, perhaps, maybe, something, kind, type, sort, other
    </neutral>
    <neutral acts="offer result">
      available, found, find, called, named, suggest, recommend, try, consider, interested, interest, may, might,
      how, (how|what) about, suitable, matching, match, matches, meet, meets, suit, suits, fit, fits, criteria, needs,
      requirements, search, request, think, if, (that|this) one, one option, such as
    </neutral>
    <neutral acts="inform-count" value="many">
      one of (them|these|those|which), one is, the first (one|is), among them, including, (that|which) are
    </neutral>
    <neutral acts="offer" intent="task">instead, however, another, alternative, try</neutral>
    <neutral acts="statement">their, reach, reached, listed, shows, found at, called, named, comes to</neutral>
    <neutral acts="outcome">now, just, made, request, were, able, at (this time|the moment)</neutral>
    <neutral acts="notify-failure notify-booking-failure inform-no-match">however, complete</neutral>
    <neutral acts="follow-up">assist, assistance, today, some</neutral>
    <neutral acts="social">very, really, again, today, help, assist, always, anytime, time, if, know, too</neutral>

    <!-- Words for a style. Praise is for what is offered; the rest speak of the conversation. -->
    <neutral style="long first-person formal rare-word empathy">
      know, tell, inform, information, understand, according to (my|the) information, if you would like, for your
      (information|reference)
    </neutral>
    <neutral style="formal rare-word">kindly, note, advise, advised, indicate, regarding, presently, situated, inquire</neutral>
    <neutral style="positive descriptive" acts="offer result">
      nice, good, great, lovely, wonderful, excellent, fine, pleasant, interesting, promising
    </neutral>
    <neutral style="positive">happy, glad, pleased, delighted, gladly, happily, love, enjoy, hope, help</neutral>
    <neutral style="descriptive">
      happy, glad, able, sure, specific, exact, particular, relevant, current, possible, quick, simple, ready, right,
      full, complete
    </neutral>
    <neutral style="descriptive" acts="request follow-up">other, ideal, favorite, suitable, good, further, additional</neutral>
    <neutral style="empathy">understand, hope, help, care, feel, appreciate, matters, important, really, comfortable</neutral>

    <!-- What can be a sentence of its own, although it says no act. One that ends in "?" must be asked. -->
    <aside>okay, ok, sure, alright, all right, certainly, absolutely, of course, very well, got it, understood</aside>
    <aside acts="request confirmation notify-success social">great, no problem, thanks, thank you</aside>
    <aside acts="statement" value="no">unfortunately</aside>
    <aside acts="notify-success">enjoy, good news</aside>
    <aside acts="notify-failure notify-booking-failure inform-no-match">
      sorry, unfortunately, apologize, apologies, afraid, regret, sadly
    </aside>
    <aside acts="goodbye">you are welcome, you're welcome, my pleasure, (glad|happy) (to|I could) help</aside>
    <aside acts="offer">
      sound?, sounds?, sound (good|okay)?, work?, works?, suit you?, interested?, interest you?, you think?,
      (that|this|it) (okay|ok|alright|suitable|acceptable)?, like (that|this|it)?
    </aside>
    <aside style="positive">
      great, wonderful, excellent, perfect, fantastic, lovely, with pleasure, (happy|glad|delighted|pleased) to help
    </aside>
    <aside style="negative">
      sorry, unfortunately, sadly, alas, afraid, apologize, apologies, regret, regrettably, sorry to (bother|trouble) you,
      (I hate|it is a shame) to (bother you|ask), sorry for (the|any) (trouble|bother|fuss|inconvenience), oh well
    </aside>
    <aside style="empathy">
      I understand, I hear you, I hope (that|this) helps, (don't|do not) worry, no worries, take your time,
      here to help, I care, (this|it) matters to you, important to you
    </aside>
    <aside style="formal rare-word long">thank you for (asking|waiting|your patience), noted, indeed</aside>

    <!-- Words that stand for each other. Listed forms of verbs and nouns are inflected as well. -->
    <same>leave, depart, departure, departing</same>
    <same>arrive, arrival</same>
    <same>go, head, travel</same>
    <same>price, cost, fare, priced</same>
    <same>person, people, guest</same>
    <same>rating, rate, rated</same>
    <same>book, reserve, reservation, booking</same>
    <same>buy, purchase</same>
    <same>phone, telephone</same>
    <same>start, begin</same>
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
    <same>allow, permit, welcome</same>
    <same>total, altogether</same>
    <same>month, monthly</same>
    <same>night, nightly</same>
    <same>type, kind, sort</same>
    <same>check in, check-in</same>
    <same>check out, check-out, checkout</same>
    <same>pick up, pickup, pick-up</same>
    <same>drop off, drop-off, dropoff</same>

    <!-- Words of a phrase that need not be said, if it has others. -->
    <light>number, type, name, serve, offer, come, take, give, average, chance, accept, option, service, per</light>
    <!-- Other nouns for what a search finds. -->
    <things acts="offer result">option, result, choice</things>

    <!-- What may stand before a value in place of each other, unless another slot of its type is told apart by it. -->
    <links type="date">on, for</links>
    <links type="time">at, for</links>
    <links type="money rating duration measure count">is, of</links>
    <links type="money">price, for</links>
    <links names="true" acts="offer">
      about, called, named, found, recommend, suggest, try, consider, like, including, as, is
    </links>
    <links acts="request">like, as, perhaps, maybe, want, prefer, for, example, instance</links>

    <!-- More ways to say an act, beside its forms. For an act with slots, one of them must frame what it says.
         A lone "?" is a question that holds all of it. -->
    <act name="request">
      <asks>(please|kindly) (tell me|provide|specify|let me know|give me|indicate|choose), let me know</asks>
    </act>
    <act name="confirm" mood="any">
      <cue>
        (please|kindly|let me|let's|just to) (confirm|verify), to confirm, confirm the following, confirming, confirm:,
        please (check|review), (let me|to) make sure, I (would like|want|need) to (confirm|verify), ?, correct?,
        right?, (that|this|everything) (okay|ok|alright)?, you (confirm|verify)?
      </cue>
    </act>
    <act name="implicit-confirm" mood="any"/>
    <act name="detail" mood="any"/>
    <act name="offer" mood="any"/>
    <act name="offer" intent="search">
      <cue>
        ?, (how|what) about, there (is|are), there's, found, (I|we) have, recommend, suggest, available, try, consider,
        (might|may) (like|enjoy|be interested), including, one of (them|these|those|which), (that|this|it) sound?
      </cue>
    </act>
    <act name="offer" intent="task">
      <cue>?, (is|are) available, another option, I can offer, (that|this|it) (work|okay|ok|alright|suit you)?</cue>
    </act>
    <act name="recommend">
      <cue>I (recommend|suggest), I (would|can) (recommend|suggest)</cue>
    </act>
    <act name="inform-only-match">
      <cue>the only</cue>
    </act>
    <act name="req-more">
      <cue>
        (anything|something|what) else?, anything (more|further)?, (further|more|additional|other) (help|assistance)?,
        (help|assist) you further?
      </cue>
    </act>
    <act name="notify-success">
      <cue>successfully, confirmed, (is|was|been) (complete|completed), all set</cue>
    </act>
    <act name="notify-failure">
      <cue>(was|were) unsuccessful, failed, (didn't|did not) (work|go through), (wasn't|was not) successful</cue>
    </act>
    <act name="goodbye">
      <cue>
        goodbye, bye, take care, farewell, enjoy (your day|the rest of your day|yourself),
        have a (good|great|nice|wonderful|pleasant|lovely|fantastic|splendid) (day|one|rest of your day),
        have a (nice|happy|great) and (pleasant|relaxing) day, wish you a (good|great|nice|wonderful|pleasant) day
      </cue>
    </act>
    <act name="greet">
      <cue>hello, hi, greetings, good day</cue>
    </act>
    <act name="thank">
      <cue>thanks, thank you</cue>
    </act>
    <act name="apologize">
      <cue>sorry, I apologize, my apologies</cue>
    </act>
    <act name="acknowledge">
      <cue>okay, all right, alright, got it, understood, very well</cue>
    </act>
  </cues>
</grammar>

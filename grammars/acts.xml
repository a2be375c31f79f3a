<?xml version="1.0" encoding="UTF-8"?>
<!-- The acts, and the elementary sentences that say them. A $part comes from the domain or from a macro. -->
<grammar version="1">

  <!-- The thing or task with one more trait: "a nonstop flight", "a table for 2", "3 rooms". -->
  <macro name="trait">
    <form name="adjective">$head(ATTR: $adjective)</form>
    <form name="modifier">$head(ATTR: $modifier)</form>
    <form name="object">$object</form>
  </macro>

  <macro name="common">
    <form name="trait" weight="2">$trait</form>
    <form name="relative">$head(REL: $relative)</form>
  </macro>

  <macro name="described">
    <form name="name" weight="4">$name</form>
    <form name="common">$common</form>
  </macro>

  <!-- A condition on matches. Said on its own it would mean something else, so there is always a phrase for it. -->
  <macro name="constrained">
    <form name="common" value="literal polar open">$common</form>
    <form name="any" value="dontcare">$head(APPEND: "regardless of"(II: $noun))</form>
    <form name="either" value="indifferent">$head(APPEND: "whether or not"(II: $claim))</form>
    <form name="none" value="none empty">$head(ATTR: with(II: $noun(DET: no)))</form>
    <form name="that" value="missing">$head(ATTR: for(II: $noun(DET: that.det)))</form>
    <form name="called" fallback="true">$head(ATTR: call.v[passive, participle](II: $called))</form>
    <form name="where" fallback="true">$head(REL: $clause)</form>
    <form name="whose" fallback="true">$head(REL: be.v(I: $noun(POSS: whose), II: $value))</form>
    <form name="with" value="yes open" fallback="true">$head(ATTR: with(II: $noun))</form>
    <form name="without" value="no" fallback="true">$head(ATTR: without(II: $noun))</form>
  </macro>

  <!-- Yes and no are both on offer. -->
  <macro name="either-way">
    <form name="your-choice">choose.v[can](I: you, ATTR: whether(II: $claim))</form>
  </macro>

  <macro name="claim">
    <form name="predicate" weight="3">$predicate(I: $thing)</form>
    <form name="clause" weight="3">$clause</form>
    <form name="is-a" value="literal">be.v(I: $it, II: $kind(ATTR: $adjective))</form>
    <form name="listed-as" value="blank">list.v[passive](I: $attribute, ATTR: as(II: $value))</form>
    <form name="is-that" type="reason" value="clause" fallback="true">be.v(I: $attribute, II: that(II: $value))</form>
    <form name="noun" fallback="true">be.v(I: $attribute, II: $value)</form>
    <form name="is" fallback="true">be.v(I: $thing, II: $adjective)</form>
    <form name="doing" fallback="true">$action[progressive](I: you)</form>
    <form name="comes" fallback="true">come.v(I: $thing, ATTR: $modifier)</form>
    <form name="has" value="yes open indifferent" fallback="true">have.v(I: $thing, II: $noun)</form>
    <form name="lacks" value="no" fallback="true">have.v[negated](I: $thing, II: $noun)</form>
  </macro>

  <!-- An empty list: "Ann has no allergies". -->
  <macro name="nothing">
    <form name="predicate">$predicate(I: $thing)</form>
    <form name="clause">$clause</form>
    <form name="has-no" fallback="true">have.v(I: $owner, II: $noun(DET: no))</form>
    <form name="there-is-no" fallback="true">be.v(I: there, II: $noun(DET: no))</form>
  </macro>

  <macro name="statement">
    <form name="claim" value="literal polar">$claim</form>
    <form name="none" value="none">be.v(I: there, II: $noun(DET: no))</form>
    <form name="empty" value="empty">$nothing</form>
    <form name="any" value="dontcare">be.v(I: $noun(DET: any), II: fine.a)</form>
    <form name="either" value="indifferent">be.v(I: it, II: fine.a, ATTR: "whether or not"(II: $claim))</form>
  </macro>

  <!-- A yes/no question about what the user wants. -->
  <macro name="proposal">
    <form name="like-to" weight="2">like.v[would, question](I: you, II: $action[infinitive])</form>
    <form name="doing" value="literal yes open" prior="-0.5">$action[progressive, question](I: you)</form>
    <form name="like">like.v[would, question](I: you, II: $described)</form>
    <form name="for-the" value="several" fallback="true">
      like.v[would, question](I: you, II: $value, ATTR: for(II: $attribute))
    </form>
    <form name="is-the" fallback="true">be.v[question](I: $attribute, II: $value)</form>
    <form name="should" value="yes open" fallback="true">$predicate[should, question](I: $thing)</form>
    <form name="whether" value="yes open" fallback="true">$claim[question]</form>
    <form name="is-it-fine" value="polar open" fallback="true">
      be.v[question](I: it, II: fine.a, ATTR: if(II: $claim))
    </form>
  </macro>

  <!-- Questions -->

  <act name="request" aliases="ask" head="task" asks="true" list="or">
    <form name="question" value="missing open" weight="6" prior="1">$question</form>
    <form name="like-to" value="missing" weight="4">like.v[would, question](I: you, II: $action[infinitive])</form>
    <form name="want-to" value="missing">want.v[question](I: you, II: $action[infinitive])</form>
    <form name="doing" value="missing" prior="-0.5">$action[progressive, question](I: you)</form>
    <form name="like-object" value="missing" weight="2">like.v[would, question](I: you, II: $object)</form>
    <form name="need-object" value="missing" type="count">need.v[question](I: you, II: $object)</form>
    <form name="what-is" value="missing" weight="0.5" prior="-1">be.v[question](I: $attribute, II: what)</form>
    <form name="tell-me" value="missing" weight="0.5" prior="-1">
      tell.v[could, question](I: you, III: I, II: $attribute)
    </form>
    <form name="proposal" value="literal polar open" weight="3">$proposal</form>
    <form name="is-the" value="single" weight="0.3" prior="-1">be.v[question](I: $attribute, II: $value)</form>
    <form name="for-example" value="several" weight="3">
      period(COORD: $question, COORD: $value[question](FRONT: "for example".adv))
    </form>
    <form name="how-help" value="bare">help.v[can, question](I: I, II: you, ATTR: ""(II: how))</form>
    <form name="what-like" value="bare">like.v[would, question](I: you, II: what)</form>
  </act>

  <act name="select" aliases="suggest" class="request" head="offer" list="or">
    <form name="proposal" value="literal polar open" weight="3">$proposal</form>
    <form name="prefer" value="literal">prefer.v[would, question](I: you, II: $described)</form>
    <form name="any" value="dontcare indifferent none">$statement[question]</form>
    <form name="which" value="missing">prefer.v[would, question](I: you, II: $noun(DET: which))</form>
    <form name="which-one" value="bare">prefer.v[would, question](I: you, II: one.n(DET: which))</form>
  </act>

  <act name="offer-intent" aliases="offerbook" class="follow-up" head="task" assumes-intent="true" lead="true" details="detail"
       after="offer statement outcome result">
    <form name="like-to" weight="3">like.v[would, question](I: you, II: $goal[infinitive])</form>
    <form name="want-to">want.v[question](I: you, II: $goal[infinitive])</form>
    <form name="like-me-to">like.v[would, question](I: you, III: I, II: $goal[infinitive, active])</form>
    <form name="shall-I" prior="-0.5">$goal[shall, question, active](I: I)</form>
    <form name="go-ahead" fallback="true">like.v[would, question](I: you, II: "go ahead".v[infinitive])</form>
  </act>

  <act name="req-more" aliases="request-more" class="follow-up" place="1">
    <form name="is-there" weight="3">
      be.v[question](I: there, II: anything(ATTR: ""(II: else), REL: help.v[can](I: I, II: you, ATTR: with)))
    </form>
    <form name="can-I">help.v[can, question](I: I, II: you, ATTR: with(II: anything(ATTR: ""(II: else))))</form>
    <form name="need">need.v[question](I: you, II: anything(ATTR: ""(II: else)))</form>
  </act>

  <act name="repeat" class="request">
    <form name="say-again">say.v[could, question](I: you, II: that.pro, ATTR: again)</form>
    <form name="repeat">repeat.v[could, question](I: you, ATTR: please, II: that.pro)</form>
  </act>

  <!-- Confirmations -->

  <act name="implicit-confirm" aliases="impl-conf" class="confirmation" head="offer"
       without-value="inform-no-info" implied-by="explicit-confirm confirm">
    <form name="doing" weight="6">$action[progressive](I: you)</form>
    <form name="want" position="first alone" intent="search report none" prior="-0.5">want.v(I: you, II: $described)</form>
    <form name="want-to" position="first alone" intent="task" prior="-0.5">
      want.v(I: you, II: $verb[infinitive](II: $described))
    </form>
    <form name="trait" position="later" bound="true">$trait</form>
    <form name="statement" value="valued" fallback="true">$statement</form>
  </act>

  <act name="explicit-confirm" aliases="expl-conf" class="confirmation" head="offer">
    <form name="doing" value="literal yes" weight="4">$action[progressive, question](I: you)</form>
    <form name="did-you-say" weight="2">say.v[past, question](I: you, II: $action[progressive](I: you))</form>
    <form name="right" avoid="formal">$action[progressive](I: you, APPEND: right.a[question])</form>
    <form name="want" position="first alone" intent="search report none">want.v[question](I: you, II: $described)</form>
    <form name="want-to" position="first alone" intent="task">
      want.v[question](I: you, II: $verb[infinitive](II: $described))
    </form>
    <form name="looking-for" position="first alone" intent="search none">
      look.v[progressive, question](I: you, ATTR: for(II: $described))
    </form>
    <form name="trait" position="later" bound="true" weight="2">$common</form>
    <form name="is-the" fallback="true">be.v[question](I: $attribute, II: $value)</form>
    <form name="any" value="dontcare indifferent">$statement[question]</form>
    <form name="is-it-correct" value="valued" fallback="true">
      be.v[question](I: it, II: correct.a(II: that(II: $statement)))
    </form>
    <form name="is-correct" value="missing">be.v[question](I: $attribute, II: correct.a)</form>
    <form name="proposal" value="open">$proposal</form>
    <form name="is-that-correct" value="bare">be.v[question](I: that.pro, II: correct.a)</form>
  </act>

  <!-- These sentences are framed together, as in "Please confirm: …". -->
  <act name="confirm" class="confirmation" head="task" assumes-intent="true" lead="true" framed="true"
       without-value="explicit-confirm" after="outcome">
    <form name="like-to" position="first alone" weight="4">
      like.v[would](I: you, II: $verb[infinitive](II: $described))
    </form>
    <form name="like-to-action" position="first alone" weight="0.5">
      like.v[would](I: you, II: $verb[infinitive](II: $head(APPEND: $action[participle])))
    </form>
    <form name="like" position="first alone" intent="none">like.v[would](I: you, II: $described)</form>
    <form name="trait" position="later" bound="true" weight="4">$trait</form>
    <form name="doing" position="later">$action[progressive](I: you)</form>
    <form name="statement" position="later" value="valued" weight="0.3" prior="-0.5">
      $statement
    </form>
    <form name="goal-with" position="first alone" fallback="true">
      like.v[would](I: you, II: $goal[infinitive](ATTR: $modifier))
    </form>
    <form name="goal-and-statement" position="first alone" value="valued" fallback="true">
      period(COORD: like.v[would](I: you, II: $goal[infinitive]), COORD: $statement)
    </form>
    <form name="only-statement" value="valued" fallback="true">$statement</form>
  </act>

  <!-- Statements and offers -->

  <act name="inform" class="statement" lead="true" groups="true" implied-by="offer recommend inform-only-match"
       without-value="inform-no-info" after="offer result outcome">
    <form name="name" position="first" value="single" bound="true" weight="3" prior="1">$name</form>
    <form name="name-is" position="first" value="single" bound="true" weight="2" prior="1">be.v(I: $name, II: $kind)</form>
    <form name="there-is" value="introduced">be.v(I: there, II: $name)</form>
    <form name="called" prior="0.6">call.v[passive](I: $thing, II: $called)</form>
    <form name="trait" position="later" bound="true">$trait</form>
    <form name="statement" value="valued">$statement</form>
  </act>

  <act name="mention" class="statement" implied-by="inform" after="offer result statement">
    <form name="claim" value="open">$claim</form>
    <form name="can-tell" value="missing">tell.v[can](I: I, III: you, II: $attribute)</form>
    <form name="statement" value="valued">$statement</form>
  </act>

  <act name="inform-no-info" class="no-info" after="offer statement">
    <form name="unknown" value="missing dontcare none">
      have.v[negated](I: I, II: information.n(DET: any, ATTR: about(II: $attribute)))
    </form>
    <form name="unknown-whether" value="literal polar open indifferent">
      know.v[negated](I: I, ATTR: whether(II: $claim))
    </form>
    <form name="nothing" value="bare">have.v[negated](I: I, II: information.n(DET: that.det))</form>
  </act>

  <act name="offer" head="offer" lead="true" list="or" without-value="inform-no-info" after="outcome result"
       several="offer-these">
    <form name="how-about" position="first alone" weight="3" prior="0.5" avoid="formal">
      "how about".p[question](II: $described)
    </form>
    <form name="there-is" position="first alone" intent="search none" weight="3">be.v(I: there, II: $common)</form>
    <form name="there-is-called" position="first alone" value="single" intent="search none">
      be.v(I: there, II: $kind(ATTR: call.v[passive, participle](II: $called)))
    </form>
    <form name="found" position="first alone" value="single polar" intent="search none" not-beside="result-count">
      find.v[past](I: I, II: $described)
    </form>
    <form name="name-is" position="first" value="single" intent="search none" bound="true" weight="2">
      be.v(I: $name, II: $kind)
    </form>
    <form name="would-you-like" position="first alone">like.v[would, question](I: you, II: $described)</form>
    <form name="trait" position="later" bound="true" weight="3">$trait</form>
    <form name="doing" position="later" intent="task" weight="0.5">$action[would, progressive](I: you)</form>
    <form name="statement" position="later" value="valued">$statement</form>
    <form name="found-one" position="first alone" value="valued" intent="search none"
          fallback="true">
      be.v(I: here, II: $head, COLON: $statement)
    </form>
    <form name="another" position="first alone" value="valued" intent="task"
          fallback="true">
      period(COORD: have.v(I: I, II: option.n(DET: another)), COORD: $statement)
    </form>
    <form name="only-statement" value="valued" fallback="true">$statement</form>
    <form name="either-way" value="open" fallback="true">$either-way</form>
  </act>

  <act name="offer-these" class="follow-up" after="statement comparison summary">
    <form name="would-you-like" weight="2">like.v[would, question](I: you, II: "one of these".pro)</form>
    <form name="would-work" avoid="formal">work.v[would, question](I: "one of these".pro, ATTR: for(II: you))</form>
  </act>

  <act name="recommend" class="offer" lead="true" list="or" without-value="inform-no-info" after="outcome result">
    <form name="recommend" position="first alone" weight="3">recommend.v(I: I, II: $described)</form>
    <form name="suggest" position="first alone">suggest.v[would](I: I, II: $described)</form>
    <form name="trait" position="later" bound="true" weight="3">$trait</form>
    <form name="statement" position="later" value="valued">$statement</form>
    <form name="this-one" position="first alone" value="valued" fallback="true">
      period(COORD: recommend.v(I: I, II: $head[no-article](DET: this)), COORD: $statement)
    </form>
    <form name="either-way" value="open" fallback="true">$either-way</form>
  </act>

  <!-- What a search found -->

  <act name="inform-count" class="result" head="things" lead="true" after="outcome">
    <form name="found" weight="3">find.v[past](I: I, II: $counted)</form>
    <form name="there-are" weight="2">be.v(I: there, II: $counted)</form>
    <form name="have-found">find.v[perfect](I: I, II: $counted)</form>
    <form name="found-some" value="bare">find.v[past](I: I, II: $head(DET: some))</form>
    <form name="constraint" position="later" value="valued open missing" bound="true">
      $constrained
    </form>
    <form name="number-is" type="result-count" fallback="true">
      be.v(I: number.n[definite](ATTR: of(II: $head)), II: $value)
    </form>
    <form name="found-with" position="first alone" value="valued open missing"
          fallback="true">
      find.v[past](I: I, II: $constrained(DET: some))
    </form>
  </act>

  <act name="inform-no-match" aliases="nooffer" class="outcome" head="things" lead="true" list="or">
    <form name="could-not-find" position="first alone" value="valued open missing"
          weight="2">
      find.v[could, negated](FRONT: sorry.a, I: I, II: $constrained(DET: any))
    </form>
    <form name="there-are-no" position="first alone" value="valued open missing">
      be.v(FRONT: unfortunately.adv, I: there, II: $constrained(DET: no))
    </form>
    <form name="constraint" position="later" value="valued open missing" bound="true">
      $constrained
    </form>
    <form name="nothing" value="bare">
      find.v[could, negated](FRONT: sorry.a, I: I, II: $head(DET: any, ATTR: matching.a))
    </form>
  </act>

  <act name="inform-only-match" class="offer" lead="true" after="outcome">
    <form name="is-the-only" position="first" weight="2">be.v(I: $name, II: $head[definite](ATTR: only.a))</form>
    <form name="is-the-only-match" position="alone">be.v(I: $name, II: match.n[definite](ATTR: only.a))</form>
    <form name="constraint" position="later" value="valued open missing" bound="true">
      $constrained
    </form>
    <form name="only-one" position="first alone" value="valued open missing"
          fallback="true">
      be.v(I: there, ATTR: only, II: $constrained(DET: one.det))
    </form>
    <form name="only-one-match" value="bare">be.v(I: there, ATTR: only, II: match.n(DET: one.det))</form>
  </act>

  <act name="inform-all" class="result" head="things" after="outcome inform-count">
    <form name="all" value="literal polar open">$predicate(I: $head(DET: "all the".det))</form>
    <form name="for-all" value="valued" fallback="true">
      $statement(FRONT: for(II: $head(DET: "all the".det)))
    </form>
    <form name="all-match" value="bare">match.v(I: $head(DET: "all the".det))</form>
  </act>

  <!-- How a task ended -->

  <act name="notify-success" aliases="book offerbooked" class="outcome" head="task" assumes-intent="true"
       lead="true" details="detail">
    <form name="success" intent="task">$success</form>
    <form name="have-done" intent="task" weight="0.5" prior="-1">$deed[perfect, active](I: I)</form>
    <form name="successful" fallback="true">be.v[past](I: request.n(POSS: you), II: successful.a)</form>
  </act>

  <macro name="failed">
    <form name="failure" weight="3" prior="1">$failure(FRONT: sorry.a)</form>
    <form name="could-not" intent="task report" weight="2">$deed[could, negated, active](FRONT: sorry.a, I: I)</form>
    <form name="unable" intent="task report">
      be.v[past](FRONT: sorry.a, I: I, II: unable.a(II: $deed[infinitive, active]))
    </form>
    <form name="found-none" intent="search">
      find.v[could, negated](FRONT: sorry.a, I: I, II: $head[plural](DET: any, ATTR: matching.a))
    </form>
    <form name="could-not-do" fallback="true">do.v[could, negated](FRONT: sorry.a, I: I, II: that.pro)</form>
  </macro>

  <!-- Without an intent, a failure may be that of a search, so it names no task. A failed booking does. -->
  <act name="notify-failure" caused="true" class="outcome" head="task" lead="true" details="detail">
    <form name="failed">$failed</form>
  </act>

  <act name="notify-booking-failure" aliases="nobook" caused="true" class="outcome" head="task" assumes-intent="true"
       lead="true" details="detail">
    <form name="failed">$failed</form>
  </act>

  <!-- A slot on one of the three acts above, or on offer-intent. -->
  <act name="detail" class="statement">
    <form name="trait" bound="true" weight="3">$trait</form>
    <form name="statement" value="valued">$statement</form>
  </act>

  <!-- Social acts -->

  <act name="greet" aliases="hello greeting" class="social" place="-2">
    <form name="hello">hello.canned</form>
    <form name="hi" avoid="formal" weight="0.5" prior="-1">"hi there".canned</form>
  </act>

  <act name="welcome" class="social" place="-1">
    <form name="welcome">be.v(I: you, II: welcome.a)</form>
    <form name="pleasure" weight="0.5" prior="-1">"my pleasure".canned</form>
  </act>

  <act name="acknowledge" aliases="ack okay" class="social" place="-1">
    <form name="all-right">"all right".canned</form>
    <form name="okay" avoid="formal">okay.canned</form>
  </act>

  <act name="apologize" aliases="apology sorry" class="social" place="-1" implied-by="notify-failure inform-no-match">
    <form name="sorry">be.v(I: I, II: sorry.a)</form>
    <form name="apologies" prior="-1">"my apologies".canned</form>
  </act>

  <act name="thank" aliases="thanks thank-you" class="social" place="-1">
    <form name="thank-you">"thank you".canned</form>
    <form name="thanks" avoid="formal" prior="-1">thanks.canned</form>
  </act>

  <act name="goodbye" aliases="bye" class="social" place="2">
    <form name="great-day" weight="2">have.v[imperative](II: day.n[indefinite](ATTR: great.a))</form>
    <form name="enjoy">enjoy.v[imperative](II: day.n(POSS: you))</form>
    <form name="goodbye">goodbye.canned</form>
  </act>
</grammar>

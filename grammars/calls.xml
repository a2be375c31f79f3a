<?xml version="1.0" encoding="UTF-8"?>
<!-- How a tool call is said: one sentence that has the action as its verb, and every argument inside it. -->
<grammar version="1">

  <!-- A number or code that follows its noun with no article: "port 80", "order ID A1". -->
  <type name="label" order="20"/>
  <!-- A slot whose name is no English noun, and so is quoted: with “enganche” set to 0.2. -->
  <type name="setting" order="90"/>
  <!-- A value that the list of the same name in tools.xml may put into words: "in ascending order", "in French (fr)". -->
  <type name="mode" order="91"/>
  <type name="language" order="91"/>
  <!-- These are said together, by the patterns of the same names: "(page 2, up to 10 results)". -->
  <type name="page" order="92"/>
  <type name="page-size" order="93"/>
  <type name="limit" order="94"/>

  <lexicon>
    <verb lemma="turn off, switch off, hand over, sign on, take over, start over"/>
    <verb lemma="geocode, upsert, unassign, unarchive, unsubscribe, unpublish, unstar, unpin, unmute, unfollow, unblock,
                 unlink, deactivate, deregister, reindex, dequeue, enqueue, sync, reboot, redeploy, rerun, revert"/>
    <verb lemma="cancel" past="canceled" past-participle="canceled"/>
    <verb lemma="unset" past="unset" past-participle="unset" present-participle="unsetting"/>
    <verb lemma="rerun" past="reran" past-participle="rerun" present-participle="rerunning"/>
    <verb lemma="resend" past="resent" past-participle="resent"/>
  </lexicon>

  <records>
    <!-- A key that only wraps a result, and keys that stand beside one -->
    <words name="wrappers">
      data items item results result records entries values value rows edges nodes node hits content body payload response
      output list embedded objects elements
    </words>
    <words name="envelope">success ok object kind meta metadata message request_id api_version took etag status code</words>
    <words name="messages">message msg detail text</words>
    <words name="paging">
      page pages per_page page_size page_number page_count total_pages offset limit skip cursor next prev previous has_more
      has_next starting_after ending_before has_next_page next_page next_cursor next_token next_page_token page_token pagination paging page_info
      incomplete_results start_at max_results is_last is_truncated
    </words>
    <words name="totals">total count total_count total_results total_items total_records total_size</words>
    <words name="links">link links href self url uri</words>
    <!-- A tool about one of these returns its link on purpose. -->
    <words name="linked">image photo picture download file upload webhook page invitation invite</words>
    <!-- By these keys a result tells that the call failed. -->
    <words name="errors">error errors error_message failed failure</words>
    <words name="statuses">status code status_code http_status</words>
    <!-- These give the reason, the best first. An error's body may have the next list's keys too. -->
    <words name="explanations">message detail msg reason failure_reason error_description description title</words>
    <words name="problem">type instance status_code http_status timestamp path trace_id documentation_url</words>
    <!-- A status or a message that starts with one of these does not show that a change was made. -->
    <words name="complaints">
      error failed failure not cannot could_not unable invalid denied declined rejected forbidden unauthorized no_such
    </words>
    <words name="doubts">pending queued requires awaiting already skipped nothing</words>
    <words name="reassurances">no_error no_errors without</words>
    <words name="affected">affected modified changed</words>
    <words name="successes">ok success succeeded successful</words>
    <words name="running">run execute perform process</words>
    <!-- What these return is a secret, whatever it is called. -->
    <words name="logging-in">log_in sign_in authenticate</words>
    <!-- In the name of a response's type, these say nothing of the thing: "OrderOut", "ApiResponse". -->
    <words name="type-words">api response out output read public dto schema model view resource result collection list get confirmation</words>
    <!-- To search or list one of these gives what is in it. -->
    <words name="searched">web internet database catalog index directory folder memory inbox</words>
    <!-- A name that has one of these words is quoted, as one that has a function word is. -->
    <words name="never-bare">a an the not is are was be do does then yes none shall</words>

    <!-- The entries of a list among the arguments -->
    <pattern name="times">{count} × {things}</pattern>
    <pattern name="entries">{count} entries</pattern>
    <pattern name="hidden">[withheld]</pattern>
    <pattern name="empty">empty</pattern>
    <pattern name="null">none</pattern>
    <pattern name="yes">yes</pattern>
    <pattern name="no">no</pattern>
    <pattern name="page">page {count}</pattern>
    <pattern name="page-size">{count} per page</pattern>
    <pattern name="limit">up to {count} results</pattern>
    <pattern name="limit-of-one">up to {count} result</pattern>
    <pattern name="owned">“{owner}/{thing}”</pattern>
    <words name="thousandths">millisecond</words>

    <!-- A result's field is said with its noun, unless its type is one of these, whose guessed phrases are kept. -->
    <words name="worded-types">boolean status money date time place</words>
    <slot name="plain" noun="{noun}"/>
    <slot name="owned" noun="{noun}">
      <clause>the {thing}'s {noun} is X</clause>
    </slot>
    <slot name="unowned" noun="{noun}">
      <clause>the {noun} is X</clause>
    </slot>
    <slot name="number-of" noun="number">
      <clause>the number of "{noun}" is X</clause>
    </slot>
    <slot name="title" type="name" noun="name" identifies="true" mention="the {thing} X"/>
    <slot name="marked" type="boolean" noun="mark">
      <predicate>be marked as {noun}</predicate>
    </slot>
    <slot name="called" noun="{noun}">
      <predicate>be called X</predicate>
    </slot>
    <slot name="tally" type="count" noun="number">
      <clause>X are {noun}</clause>
    </slot>
    <!-- Fields whose whole number is a Unix time -->
    <words name="moments">created updated at timestamp</words>
    <!-- Fields whose text is quoted, however short -->
    <words name="prose">message msg text description comment note summary snippet body content reason title subject</words>
  </records>

  <act name="confirm-call" class="call" head="call" framed="true" assumes-intent="true" details="argument">
    <form name="shall-I" weight="3" prior="3">$goal[shall, question](I: I)</form>
    <form name="should-I" prior="1.5" avoid="formal">$goal[should, question](I: I)</form>
    <form name="may-I">$goal[may, question](I: I)</form>
  </act>

  <act name="call-done" class="call" head="call" framed="true" assumes-intent="true" details="argument" place="-0.5">
    <form name="success" position="alone" prior="4">$success</form>
    <form name="have-done" intent="task" weight="3" prior="1">$goal[perfect](I: I)</form>
    <form name="did">$goal[past](I: I)</form>
  </act>

  <!-- For a change that its result does not show to be made. The operation `call` puts "I have asked" before it. -->
  <act name="call-requested" class="call" head="call" framed="true" assumes-intent="true" details="argument" place="-0.5">
    <form name="asked">$goal[infinitive]</form>
  </act>

  <act name="call-failed" class="call" head="call" framed="true" assumes-intent="true" details="argument" place="-0.5">
    <form name="failure" position="alone" prior="3">$failure(FRONT: sorry.a)</form>
    <form name="could-not">$goal[could, negated](FRONT: sorry.a, I: I)</form>
  </act>

  <!-- An argument takes the first of these forms that the operation below can attach. -->
  <act name="argument" class="argument" head="call">
    <form name="object" bound="true" value="literal">$object</form>
    <form name="modifier" bound="true" value="literal polar">$modifier</form>
    <form name="none" bound="true" value="none">with(II: $noun(DET: no))</form>
    <form name="withheld" bound="true" value="secret">with(II: $noun[definite](ATTR: ""(II: "(withheld)".adv)))</form>
    <form name="on" bound="true" value="yes">with(II: option.n[definite](ATTR: $noun, ATTR: ""(II: on.adv)))</form>
    <form name="off" bound="true" value="no">with(II: option.n[definite](ATTR: $noun, ATTR: ""(II: off.adv)))</form>
    <form name="paging" bound="true" value="paging">""(II: $value)</form>
    <form name="set-to" bound="true" value="literal" type="setting">with(II: $noun(ATTR: "set to".p(II: $value)))</form>
    <form name="label" bound="true" value="literal" type="label">with(II: $noun(ATTR: ""(II: $value)))</form>
    <form name="of" bound="true" value="one many unit">with(II: $noun[indefinite](ATTR: of(II: $value)))</form>
    <form name="the" bound="true" value="literal">with(II: $noun[definite](ATTR: ""(II: $value)))</form>
  </act>

  <!-- What follows the sentence about the call -->

  <act name="call-error" class="call-answer" head="call" framed="true" place="-0.4">
    <form name="reason">be.v[past](I: reason.n[definite](ATTR: ""(II: given.adv)), II: $value)</form>
  </act>

  <act name="call-result" class="call-answer" head="call" framed="true" place="-0.4">
    <form name="result" value="literal">be.v(I: $attribute, II: $value)</form>
    <form name="nothing" value="bare">find.v[past, negated](I: I, II: anything.n)</form>
  </act>

  <act name="call-one" class="call-answer" head="call" framed="true" place="-0.4">
    <form name="one-result">find.v[past](I: I, II: one.n)</form>
  </act>

  <act name="call-found" class="summary" head="things">
    <form name="found">find.v[past](I: I, II: $counted)</form>
  </act>

  <act name="call-total" class="call-answer" head="call" framed="true" place="0.5">
    <form name="in-all">be.v(I: there, II: $value[plural], ATTR: in(II: all.adv))</form>
  </act>

  <!-- It keeps these sentences from being combined with any other. -->
  <operation name="call" stage="group">
    <rule>
      <first acts="call">?s.v[infinitive]</first>
      <result>ask.v[perfect](I: I, II: ?s)</result>
    </rule>
    <rule>
      <first acts="call call-answer">?s</first>
      <unless>has(?first, infinitive)</unless>
      <result>?s</result>
    </rule>
    <example domain="call-examples" first="call-requested(id=R1)">I have asked to export report R1.</example>
    <example domain="call-examples" first="call-done(id=R1)">I have exported report R1.</example>
  </operation>

  <operation name="argument" stage="unit">
    <!-- "Delete the release" and "release X" -->
    <rule>
      <first acts="call">?verb.v(II: ?object.n, ?rest...)</first>
      <second acts="call">?named</second>
      <when>refers(?named)</when>
      <result>?verb(II: ?named, ?rest...)</result>
    </rule>
    <!-- "for team A, project B and release C" -->
    <rule>
      <first acts="call">?verb.v(ATTR: for(II: and(COORD: ?earlier...)), ?rest...)</first>
      <second acts="call">for(II: ?other)</second>
      <when>type(?other, label)</when>
      <result>?verb(?rest..., ATTR: for(II: and(?earlier..., COORD: ?other)))</result>
    </rule>
    <rule>
      <first acts="call">?verb.v(ATTR: for(II: ?one), ?rest...)</first>
      <second acts="call">for(II: ?other)</second>
      <when>type(?one, label)</when>
      <when>type(?other, label)</when>
      <result>?verb(?rest..., ATTR: for(II: and(COORD: ?one, COORD: ?other)))</result>
    </rule>
    <!-- "from May 1 to May 3" -->
    <rule>
      <first acts="call">?verb.v(ATTR: start.v(ATTR: on(II: ?one)), ?rest...)</first>
      <second acts="call">end.v(ATTR: on(II: ?other))</second>
      <result>?verb(?rest..., ATTR: from(II: ?one), ATTR: to(II: ?other))</result>
    </rule>
    <rule>
      <first acts="call">?verb.v(ATTR: depart.v(ATTR: ?out), ?rest...)</first>
      <second acts="call">return.v(ATTR: ?back)</second>
      <result>?verb(?rest..., ATTR: and(COORD: depart.v[participle](ATTR: ?out), COORD: return.v[participle](ATTR: ?back)))</result>
    </rule>
    <!-- A unit, a format or an order follows a comma: "for Paris, in metric units". -->
    <rule>
      <first acts="call">?verb.v(APPEND: ?earlier, ?rest...)</first>
      <second acts="call">in(II: ?mode)</second>
      <when>type(?mode, mode)</when>
      <result>?verb(?rest..., APPEND: and(COORD: ?earlier, COORD: in(II: ?mode)))</result>
    </rule>
    <rule>
      <first acts="call">?verb.v</first>
      <second acts="call">in(II: ?mode)</second>
      <when>type(?mode, mode)</when>
      <result>?verb(APPEND: in(II: ?mode))</result>
    </rule>
    <!-- A yes or no has no value, and follows a comma: "including charts and notes but without the summary". -->
    <rule>
      <first acts="call">?verb.v(APPEND: ?doing.v[affirmative](II: ?one), ?rest...)</first>
      <second acts="call">?again.v[affirmative](II: ?other)</second>
      <when>same-word(?doing, ?again)</when>
      <result>?verb(?rest..., APPEND: ?doing(II: and(COORD: ?one, COORD: ?other)))</result>
    </rule>
    <rule>
      <first acts="call">?verb.v(APPEND: ?doing.v, ?rest...)</first>
      <second acts="call">?flag</second>
      <when>is-a(?flag, without)</when>
      <result>?verb(?rest..., APPEND: but(COORD: ?doing, COORD: ?flag))</result>
    </rule>
    <rule>
      <first acts="call">?verb.v(APPEND: ?doing.v, ?rest...)</first>
      <second acts="call">?other.v</second>
      <unless>holds-value(?other)</unless>
      <result>?verb(?rest..., APPEND: and(COORD: ?doing, COORD: ?other))</result>
    </rule>
    <rule>
      <first acts="call">?verb.v</first>
      <second acts="call">?doing.v</second>
      <unless>holds-value(?doing)</unless>
      <result>?verb(APPEND: ?doing)</result>
    </rule>
    <rule>
      <first acts="call">?verb.v(APPEND: ?earlier, ?rest...)</first>
      <second acts="call">?flag</second>
      <unless>holds-value(?earlier)</unless>
      <unless>holds-value(?flag)</unless>
      <unless>is-a(?flag, with)</unless>
      <unless>refers(?flag)</unless>
      <result>?verb(?rest..., APPEND: and(COORD: ?earlier, COORD: ?flag))</result>
    </rule>
    <rule>
      <first acts="call">?verb.v</first>
      <second acts="call">?flag</second>
      <unless>holds-value(?flag)</unless>
      <unless>is-a(?flag, with)</unless>
      <unless>refers(?flag)</unless>
      <result>?verb(APPEND: ?flag)</result>
    </rule>
    <rule>
      <first acts="call">?verb.v</first>
      <second acts="call">?modifier</second>
      <unless>refers(?modifier)</unless>
      <result>?verb(ATTR: ?modifier)</result>
    </rule>
    <example domain="call-examples" first="confirm-call(format=PDF)" second="confirm-call(id=R1)">
      Shall I export report R1 with the format PDF?
    </example>
    <example domain="call-examples" first="confirm-call(team=T1)" second="confirm-call(project=P2)">
      Shall I export the report for team T1 and project P2?
    </example>
    <example domain="call-examples" first="confirm-call(team=T1, project=P2)" second="confirm-call(user=U3)">
      Shall I export the report for team T1, project P2 and user U3?
    </example>
    <example domain="call-examples" first="confirm-call(start=Monday)" second="confirm-call(end=Friday)">
      Shall I export the report from Monday to Friday?
    </example>
    <example domain="call-examples" first="confirm-call(out=Monday)" second="confirm-call(back=Friday)">
      Shall I export the report departing on Monday and returning on Friday?
    </example>
    <example domain="call-examples" first="confirm-call(id=R1)" second="confirm-call(units=Celsius)">
      Shall I export report R1, in Celsius?
    </example>
    <example domain="call-examples" first="confirm-call(units=Celsius)" second="confirm-call(style=CSV)">
      Shall I export the report, in Celsius and in CSV?
    </example>
    <example domain="call-examples" first="confirm-call(charts=no)" second="confirm-call(notes=no)">
      Shall I export the report, without charts and without notes?
    </example>
    <example domain="call-examples" first="confirm-call(charts=yes)" second="confirm-call(notes=yes)">
      Shall I export the report, including charts and notes?
    </example>
    <example domain="call-examples" first="confirm-call(charts=yes)" second="confirm-call(notes=no)">
      Shall I export the report, including charts but without notes?
    </example>
    <example domain="call-examples" first="confirm-call(charts=yes, notes=no)" second="confirm-call(notify=no)">
      Shall I export the report, including charts but without notes and without notifying the owner?
    </example>
    <example domain="call-examples" first="confirm-call(charts=yes)" second="confirm-call(notify=yes)">
      Shall I export the report, including charts and notifying the owner?
    </example>
  </operation>

  <!-- A tool for the examples above. -->
  <domain name="call-examples" abstract="true">
    <intent name="export" transactional="true"><goal>export the report</goal></intent>
    <slot name="id" type="label" noun="number"><object>report X</object></slot>
    <slot name="team" type="label" noun="team"><modifier>for team X</modifier></slot>
    <slot name="project" type="label" noun="project"><modifier>for project X</modifier></slot>
    <slot name="user" type="label" noun="user"><modifier>for user X</modifier></slot>
    <slot name="start" type="date" noun="start"><modifier>starting on X</modifier></slot>
    <slot name="end" type="date" noun="end"><modifier>ending on X</modifier></slot>
    <slot name="out" type="date" noun="departure"><modifier>departing on X</modifier></slot>
    <slot name="back" type="date" noun="return"><modifier>returning on X</modifier></slot>
    <slot name="units" type="mode" noun="unit"><modifier>in X</modifier></slot>
    <slot name="style" type="mode" noun="style"><modifier>in X</modifier></slot>
    <slot name="format" noun="format"/>
    <slot name="charts" type="boolean" noun="chart">
      <modifier when="yes">including charts</modifier>
      <modifier when="no">without charts</modifier>
    </slot>
    <slot name="notes" type="boolean" noun="note">
      <modifier when="yes">including notes</modifier>
      <modifier when="no">without notes</modifier>
    </slot>
    <slot name="notify" type="boolean" noun="notice">
      <modifier when="yes">notifying the owner</modifier>
      <modifier when="no">without "notifying the owner"</modifier>
    </slot>
  </domain>
</grammar>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Dates. With a time of day in the value too, a slot still takes a date's concept. -->
<grammar version="1">
  <inference>

    <!-- The date of the thing or task itself: an appointment, a class, a booking -->
    <concept name="date" type="date" broad="true" noun="date" otherwise="event-date">
      <names>date, day, scheduled date, appointment date, booking date, reservation date, event date, session date,
        visit date, when, on date, calendar date, preferred date, scheduled for, scheduled on, show date, occurrence
        date</names>
      <modifier>on X</modifier>
      <predicate if="thing:@happening">be on X</predicate>
      <clause if="task:@happening" unless="thing:@happening">the {task} is on X</clause>
      <question>What {head} would you like?</question>
      <question>What {head} works for you?</question>
    </concept>

    <!-- When it starts or takes effect -->
    <concept name="start-date" type="date" broad="true" noun="start date">
      <names>start date, starts on, begin date, beginning date, effective date, commencement date, starting date,
        effective from, first day, start, valid from, begins, activation date, inception date, start day</names>
      <modifier>starting on X</modifier>
      <predicate>start on X</predicate>
      <question>When should it start?</question>
    </concept>

    <!-- When it ends -->
    <concept name="end-date" type="date" broad="true" noun="end date" order="52">
      <names>end date, ends on, finish date, last day, ending date, termination date, end, final day, finishes, end
        day</names>
      <modifier>ending on X</modifier>
      <predicate>end on X</predicate>
      <question>When should it end?</question>
    </concept>

    <!-- The first day of a period that is searched or reported on -->
    <concept name="from-date" type="date" noun="start date">
      <names>from date, date from, since, period start, range start, after date, earliest date, after</names>
      <modifier>from X</modifier>
      <clause>the period starts on X</clause>
      <question>What date should I start from?</question>
    </concept>

    <!-- The last day of such a period -->
    <concept name="until-date" type="date" noun="end date" order="52">
      <names>to date, date to, until, period end, range end, before date, latest date, before</names>
      <modifier>until X</modifier>
      <clause>the period ends on X</clause>
      <question>What date should I go up to?</question>
    </concept>

    <!-- When it must be paid, returned or done -->
    <concept name="due-date" type="date" noun="due date" order="52">
      <names>due date, due, due on, due by, date due, pay by, payable by, due day, due at, deadline</names>
      <modifier>due on X</modifier>
      <predicate>be due on X</predicate>
      <question>When is it due?</question>
    </concept>

    <!-- The last day for doing something, with its noun: "application deadline" -->
    <concept name="deadline" type="date" noun="deadline" order="88">
      <names>application deadline, cancellation deadline, submission deadline, cutoff date, registration deadline,
        filing deadline, response deadline, appeal deadline</names>
      <modifier>with a {noun} of X</modifier>
      <predicate>have a {noun} of X</predicate>
      <question>When is the {noun}?</question>
    </concept>

    <!-- When it stops being valid -->
    <concept name="expiry-date" type="date" noun="expiry date" order="63">
      <names>expiry date, expiration date, expires, expires at, expires on, valid until, expiry, expiration, valid to,
        valid through, good until, date of expiry, lapse date, runs out, valid till</names>
      <modifier>expiring on X</modifier>
      <predicate>expire on X</predicate>
      <question>When does it expire?</question>
    </concept>

    <!-- When it renews -->
    <concept name="renewal-date" type="date" noun="renewal date" order="63">
      <names>renewal date, renews on, renews at, next renewal, renewal, next renewal date, renew date</names>
      <modifier>renewing on X</modifier>
      <predicate>renew on X</predicate>
    </concept>

    <!-- When it opens -->
    <concept name="opening-date" type="date" noun="opening date">
      <names>opening date, opens on, open date</names>
      <modifier>opening on X</modifier>
      <predicate>open on X</predicate>
    </concept>

    <!-- When it closes -->
    <concept name="closing-date" type="date" noun="closing date">
      <names>closing date, closes on, close date, closes at</names>
      <modifier>closing on X</modifier>
      <predicate>close on X</predicate>
    </concept>

    <!-- When a journey starts -->
    <concept name="departure-date" type="date" broad="true" noun="departure date">
      <names>departure date, leaving date, travel date, outbound date, depart date, date of departure, departs on,
        sailing date, journey date, leave date, trip date, departure day, date of travel, leaving day, day of departure,
        departing date, outgoing date, trip day, journey day, travel day, day of travel, trip start date, journey start
        date, embarkation date</names>
      <modifier>on X</modifier>
      <predicate unless="thing:@paperwork">leave on X</predicate>
      <clause if="thing:@paperwork">you leave on X</clause>
      <action>leave on X</action>
    </concept>

    <!-- When it arrives -->
    <concept name="arrival-date" type="date" noun="arrival date" order="63">
      <names>arrival date, arrives on, date of arrival, arrive date, arrival day</names>
      <modifier>arriving on X</modifier>
      <predicate>arrive on X</predicate>
      <question>When should it arrive?</question>
    </concept>

    <!-- When the user travels back -->
    <concept name="return-date" type="date" broad="true" noun="return date" order="97">
      <names>return date, returning date, inbound date, date of return, coming back, return day, return trip date,
        incoming date, homeward date, day of return, date back, return journey date, come back date</names>
      <modifier>returning on X</modifier>
      <action>return on X</action>
      <clause>the return {thing} leaves on X</clause>
    </concept>

    <!-- The first day of a stay -->
    <concept name="check-in-date" type="date" broad="true" noun="check-in date" if="head:@date cue:@beginning|@arriving thing:@lodging" unless="cue:@end">
      <names>check-in date, check-in, check in date, check-in day, date of check-in, start of stay, first day of stay,
        first night, stay start date, date in, reservation start date, beginning of stay</names>
      <action>check in on X</action>
      <clause>check-in is on X</clause>
    </concept>

    <!-- The last day of a stay -->
    <concept name="check-out-date" type="date" broad="true" noun="check-out date" order="52">
      <names>check-out date, check-out, check out date, check-out day, date of check-out, end of stay, last day of stay,
        stay end date, date out, reservation end date, final day of stay</names>
      <action>check out on X</action>
      <clause>check-out is on X</clause>
    </concept>

    <!-- When it is collected -->
    <concept name="pickup-date" type="date" broad="true" noun="pickup date">
      <names>pickup date, collection date, pick up date, pickup day, collection day, collect on, retrieval date, rental
        start date, hire start date, first day of rental, day of pickup</names>
      <modifier>with pickup on X</modifier>
      <clause>pickup is on X</clause>
      <question>What day would you like the pickup to be?</question>
    </concept>

    <!-- When it is left or brought back -->
    <concept name="drop-off-date" type="date" broad="true" noun="drop-off date" order="62">
      <names>drop-off date, drop-off day, drop off date, hand back date, rental end date, hire end date, last day of
        rental, day of drop-off</names>
      <modifier>with drop-off on X</modifier>
      <clause>drop-off is on X</clause>
      <question>What day would you like the drop-off to be?</question>
    </concept>

    <!-- When it is delivered -->
    <concept name="delivery-date" type="date" noun="delivery date" order="63">
      <names>delivery date, deliver on, date of delivery, delivery day, deliver by</names>
      <modifier>for delivery on X</modifier>
      <predicate>arrive on X</predicate>
      <question>When would you like it delivered?</question>
    </concept>

    <!-- When it is expected, as an estimate -->
    <concept name="expected-date" type="date" noun="expected date" order="63">
      <names>expected date, estimated date, ETA, expected on, expected by, estimated arrival, estimated delivery date,
        expected delivery date, projected date, anticipated date, estimated arrival date</names>
      <modifier>expected on X</modifier>
      <predicate>be expected on X</predicate>
    </concept>

    <!-- When it will be ready -->
    <concept name="ready-date" type="date" noun="ready date" order="63">
      <names>ready date, ready on, ready by, ready for collection</names>
      <modifier>ready on X</modifier>
      <predicate>be ready on X</predicate>
    </concept>

    <!-- The first day that it is available -->
    <concept name="available-date" type="date" noun="available date">
      <names>available from, availability date, available date, date available, available on, vacant from, earliest
        availability</names>
      <modifier>available from X</modifier>
      <predicate>be available from X</predicate>
    </concept>

    <!-- The date that something is moved to -->
    <concept name="new-date" type="date" noun="new date">
      <names>new date, rescheduled date, reschedule to, new day, move to date</names>
      <modifier intents="{change-intents}">to X</modifier>
      <modifier if="verb:@create" unless="verb:@undo|@existing" intents="{task-intents}">for X</modifier>
      <question if="verb:@undo|@existing">What date would you like instead?</question>
      <question unless="verb:@undo|@existing">What date would you like?</question>
    </concept>

    <!-- When it was made -->
    <concept name="created-date" type="date" noun="creation date">
      <names>created at, created, created on, creation date, date created, create time, creation time, created date,
        creation timestamp, opened on, opened at, date opened, logged at, raised on</names>
      <modifier>created on X</modifier>
      <predicate>was created on X</predicate>
    </concept>

    <!-- When it was last changed -->
    <concept name="updated-date" type="date" noun="last update">
      <names>updated at, last updated, modified, last modified, modified at, updated on, last update, date modified,
        modification date, last edited, last changed, updated</names>
      <modifier>last updated on X</modifier>
      <predicate>was last updated on X</predicate>
    </concept>

    <!-- When it was submitted or filed -->
    <concept name="submitted-date" type="date" noun="submission date">
      <names>submitted at, submission date, submitted on, filed on, filing date, date submitted, application date, date
        filed, lodged on, submitted</names>
      <modifier>submitted on X</modifier>
      <predicate>was submitted on X</predicate>
      <question>When was it submitted?</question>
    </concept>

    <!-- When it was issued -->
    <concept name="issued-date" type="date" noun="issue date">
      <names>issue date, issued on, issued at, date of issue, date issued, issuance date, issued</names>
      <modifier>issued on X</modifier>
      <predicate>was issued on X</predicate>
      <question>When was it issued?</question>
    </concept>

    <!-- When it was sent or shipped -->
    <concept name="sent-date" type="date" noun="date sent">
      <names>sent at, sent on, date sent, ship date, shipped on, dispatch date, shipped at, sent date, dispatched on,
        mailed on</names>
      <modifier>sent on X</modifier>
      <predicate>was sent on X</predicate>
      <question>When was it sent?</question>
    </concept>

    <!-- When it was received -->
    <concept name="received-date" type="date" noun="date received">
      <names>received at, received on, date received, receipt date, received date</names>
      <modifier>received on X</modifier>
      <predicate>was received on X</predicate>
    </concept>

    <!-- When it was paid -->
    <concept name="paid-date" type="date" noun="payment date">
      <names>paid on, paid at, date paid, paid date, payment date</names>
      <modifier>paid on X</modifier>
      <predicate>was paid on X</predicate>
    </concept>

    <!-- When it was bought -->
    <concept name="purchase-date" type="date" noun="purchase date">
      <names>purchase date, purchased on, bought on, date of purchase, date purchased, purchased at, date bought</names>
      <modifier>bought on X</modifier>
      <predicate>was bought on X</predicate>
      <question>When did you buy it?</question>
    </concept>

    <!-- When it was published or posted -->
    <concept name="published-date" type="date" noun="publication date">
      <names>published at, publication date, published on, posted on, date posted, publish date, posted at, date
        published, published</names>
      <modifier>published on X</modifier>
      <predicate>was published on X</predicate>
    </concept>

    <!-- When it comes out -->
    <concept name="release-date" type="date" noun="release date">
      <names>release date, released on, launch date, premiere date, date of release, released</names>
      <modifier>released on X</modifier>
      <predicate>come out on X</predicate>
    </concept>

    <!-- When it was finished -->
    <concept name="completed-date" type="date" noun="completion date">
      <names>completed at, completed on, finished at, date completed, completion date, done on</names>
      <modifier>completed on X</modifier>
      <predicate>was completed on X</predicate>
    </concept>

    <!-- When the user joined -->
    <concept name="joined-date" type="date" noun="join date">
      <names>join date, joined, member since, joined on, signup date, date joined, joined at, customer since</names>
      <clause>you joined on X</clause>
      <question>When did you join?</question>
    </concept>

    <!-- When something happened -->
    <concept name="incident-date" type="date" noun="incident date">
      <names>incident date, date of incident, accident date, occurred at, occurred on, date of loss, happened on,
        offence date, loss date, date of accident, date of injury, date noticed, onset date, fault date, date it
        happened</names>
      <modifier>on X</modifier>
      <clause>it happened on X</clause>
      <question>When did it happen?</question>
    </concept>

    <!-- When someone was born -->
    <concept name="birth-date" type="date" noun="date of birth" order="88">
      <names>date of birth, birth date, birthday, born on, born, birthdate</names>
      <modifier if="is:of-person" about="thing">born on X</modifier>
      <clause unless="is:of-person">your {noun} is X</clause>
      <question>What is your date of birth?</question>
    </concept>

    <!-- The date of some other coming event, named by `of`: "the next payment is on X" -->
    <concept name="event-date" type="date" noun="date" order="88">
      <names>next payment date, exam date, hearing date, inspection date, next appointment, interview date, installation
        date, next billing date, review date, next service date, test date, move date, next visit, follow-up
        date</names>
      <clause if="is:of-event">the {label} is on X</clause>
      <modifier if="is:of-event">with the {label} on X</modifier>
      <question if="is:of-event">When is the {label}?</question>
    </concept>

    <!-- The date of some past event, named by `of`: "the last service was on X" -->
    <concept name="past-event-date" type="date" noun="date" order="88">
      <names>last service date, last visit, last payment date, last login, last inspection, previous appointment, last
        checkup, last backup, last donation date, last run</names>
      <clause>the {label} was on X</clause>
      <question>When was the {label}?</question>
    </concept>

    <!-- The day of the week on which it recurs -->
    <concept name="weekday" type="date" noun="day">
      <names>day of week, weekday, day of the week, days of the week, weekdays</names>
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
      <question>Which day would you like?</question>
    </concept>

    <!-- The month, quarter, term or tax year that it covers -->
    <concept name="period" type="text" noun="period">
      <names>period, month, quarter, tax year, billing period, semester, pay period, season, academic year, fiscal year,
        reporting period, week, statement period, date range</names>
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
      <question>Which {head} is it for?</question>
    </concept>

    <!-- The year that it was made or came out -->
    <concept name="year" type="code" broad="true" noun="year">
      <names>year, model year, release year, year built, year of manufacture, vintage, publication year, year released,
        year of release, year issued, year made, year published, production year</names>
      <modifier>from X</modifier>
      <predicate>be from X</predicate>
      <question>Which year is it?</question>
    </concept>

    <!-- Any other date -->
    <concept name="other-date" type="date" noun="date" general="true" order="88">
      <names>maturity date, anniversary, retirement date, value date, reference date, timestamp, original date, target
        date, session start, date registered, anniversary date, cutoff day, embargo date</names>
    </concept>
  </inference>
</grammar>

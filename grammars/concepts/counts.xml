<?xml version="1.0" encoding="UTF-8"?>
<!-- Counts. {units} is what is counted, in the plural. -->
<grammar version="1">
  <inference>

    <!-- How many of the thing are ordered or booked: tickets, copies, rooms -->
    <concept name="quantity" type="count" broad="true" noun="quantity">
      <names>quantity, number of tickets, tickets, number of rooms, units, number of units, copies, number of items, how
        many, number of seats, ticket count, item count, quantity ordered, number of copies, seats to book, total
        tickets, ticket quantity, seat count, room count, total rooms, rooms needed, rooms required, seats needed, seats
        wanted, seats required, tickets wanted, number of passes, number of admissions, amount of tickets, seats
        reserved</names>
      <object intents="{unit-intents}" weight="8" prior="1">X {units}</object>
      <modifier about="task" weight="0.2" prior="-0.5">for X {units}</modifier>
      <clause>it is for X {units}</clause>
      <question>How many {units} would you like?</question>
    </concept>

    <!-- How many people it is for -->
    <concept name="party-size" type="count" broad="true" noun="number of people" unit="people" order="67">
      <names>party size, number of people, people, guests, number of guests, passengers, number of passengers, adults,
        children, travelers, group size, headcount, number of adults, number of travelers, number of riders, attendee
        count, persons, number of participants, covers, diners, players, number of players, occupants, attendees count,
        number of children, number of attendees, number of students, pax, riders, visitors, number of individuals,
        number of persons, head count, total people, total guests, total passengers, total travelers, size of party,
        size of group, number of diners, number of occupants, number of grown-ups, amount of people, people count, guest
        count, passenger count, traveler count, number of visitors</names>
      <modifier>for X {units}</modifier>
      <clause>it is for X {units}</clause>
      <question>How many {units} is it for?</question>
    </concept>

    <!-- How many people a table is for -->
    <concept name="table-size" type="count" noun="number of people" if="task:table is:people,unit:seat|cover,cue:party" unless="head:@time|@date|@name|@kind">
      <modifier about="task">for X</modifier>
      <clause>the table is for X people</clause>
      <question>How many people is the table for?</question>
    </concept>

    <!-- How many of something it has: bedrooms, pages, stops, comments -->
    <concept name="parts" type="count" noun="number" order="68">
      <names>berths, number of berths, cabins, number of cabins,
        bedrooms, number of bedrooms, bathrooms, number of stops, pages, page count, doors, comments, comment
        count, number of reviews, review count, episodes, likes, views, followers, number of transfers, layovers, number
        of beds, cores, downloads, attachments, floors, members, subscribers, lessons, modules, chapters, tracks, sets,
        rounds, lanes, ports, nodes, replicas, rooms, employees, pallets, boxes, pieces, parcels, lines, votes, shares,
        plays</names>
      <predicate>have X {units}</predicate>
      <modifier>with X {units}</modifier>
      <question>How many {units} should it have?</question>
    </concept>

    <!-- How many come with it: sessions, licences, minutes -->
    <concept name="included-count" type="count" noun="allowance" order="68">
      <names>included minutes, sessions included, included users, licenses, free texts, channels included, number
        included</names>
      <predicate>include X {units} {per}</predicate>
      <modifier>with X {units} {per}</modifier>
    </concept>

    <!-- How many the user has: points, bags, dependants -->
    <concept name="own-count" type="count" noun="number" order="68">
      <names>points, points balance, bags, number of bags, dependents, credits, number of dependents, penalty points,
        unread count, miles, checked bags</names>
      <clause>you have X {units}</clause>
      <modifier>with X {units}</modifier>
      <question>How many {units} do you have?</question>
    </concept>

    <!-- How many the user has left -->
    <concept name="remaining" type="count" noun="number left" order="68">
      <names>remaining, days remaining, remaining days, sessions left, attempts left, credits remaining, days left,
        remaining uses, visits remaining, left, refills remaining, refills left, calls remaining, sessions remaining,
        payments remaining, installments left, classes left, tries left, nights left</names>
      <clause>you have X {units} left</clause>
      <modifier>with X {units} left</modifier>
    </concept>

    <!-- How many are free to be had -->
    <concept name="available-count" type="count" noun="number available" order="68">
      <names>available seats, seats available, spaces available, spots left, places left, vacancies, available slots,
        free spaces, rooms available, seats left, open spots</names>
      <predicate>have X {units} available</predicate>
      <modifier>with X {units} available</modifier>
    </concept>

    <!-- How many are in stock -->
    <concept name="in-stock" type="count" noun="stock" order="68">
      <names>stock, in stock, stock level, inventory, quantity in stock, on hand, stock count, units in stock, quantity
        on hand, stock quantity</names>
      <clause>there are X {units} in stock</clause>
      <modifier>with X {units} in stock</modifier>
    </concept>

    <!-- How many the user has used -->
    <concept name="used-count" type="count" noun="number used" order="68">
      <names>used, days used, days taken, sessions used, credits used, number used</names>
      <clause>you have used X {units}</clause>
      <modifier>with X {units} used</modifier>
    </concept>

    <!-- How many the user earns by it -->
    <concept name="earned-count" type="count" noun="number earned" order="68">
      <names>points earned, earned, miles earned, reward points, points awarded</names>
      <clause>you earn X {units} {per}</clause>
      <modifier>earning X {units} {per}</modifier>
    </concept>

    <!-- How many it needs -->
    <concept name="required-count" type="count" noun="number needed" order="68">
      <names>required, points required, approvals required, credits needed, signatures required, number needed,
        needed</names>
      <predicate>require X {units} {per}</predicate>
      <modifier>requiring X {units} {per}</modifier>
    </concept>

    <!-- How many it holds or seats -->
    <concept name="capacity" type="count" noun="capacity" order="68">
      <names>capacity, seating capacity, maximum occupancy, sleeps, maximum capacity, holds, occupancy, seats</names>
      <predicate>hold up to X {units}</predicate>
      <modifier>for up to X {units}</modifier>
      <question>How many {units} should it hold?</question>
    </concept>

    <!-- The most that are allowed -->
    <concept name="maximum-count" type="count" noun="maximum" order="68">
      <names>maximum guests, maximum users, maximum attempts, maximum items, maximum number, maximum retries, maximum
        devices, maximum participants</names>
      <predicate>allow up to X {units} {per}</predicate>
      <modifier>with up to X {units} {per}</modifier>
    </concept>

    <!-- The fewest that are allowed -->
    <concept name="minimum-count" type="count" noun="minimum" order="68">
      <names>minimum quantity, minimum guests, minimum number, minimum participants, minimum order quantity</names>
      <predicate>require at least X {units}</predicate>
      <modifier>with at least X {units}</modifier>
    </concept>

    <!-- How many there are, with no owner: open cases, people ahead -->
    <concept name="existing-count" type="count" noun="number" general="true" order="68">
      <names>open issues, people ahead, number of errors, error count, total count, number of cases, number of
        incidents, failed tests, number of applicants, hosts affected, people affected, cases, alerts, warnings,
        failures, attendance, doses per day, visits per week</names>
      <clause>there are X {units} {rest} {per}</clause>
      <modifier>with X {units} {rest} {per}</modifier>
      <question>How many {units} are there {rest} {per}?</question>
    </concept>

    <!-- How many results to return -->
    <concept name="result-limit" type="count" noun="number of results" order="68">
      <names>limit, maximum results, number of results, page size, per page, top n, results limit</names>
      <modifier>with up to X {units}</modifier>
      <question>How many {units} would you like?</question>
    </concept>

    <!-- A place in a queue or a table -->
    <concept name="rank" type="code" noun="position">
      <names>position, rank, ranking, queue position, place in queue, standing, waitlist position, table position,
        league position, finishing position, place, seed</names>
      <predicate>be in position X</predicate>
      <modifier>in position X</modifier>
    </concept>
  </inference>
</grammar>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="gym_class_timetable" thing="class">
    <intent name="find_classes">
      <goal>find a class</goal>
    </intent>
    <intent name="book_class" transactional="true">
      <goal>book a class</goal>
      <success>you are booked in</success>
    </intent>
    <intent name="cancel_place" transactional="true">
      <goal>cancel your place</goal>
      <success>your place is cancelled</success>
    </intent>
    <slot name="class_name" concept="name" type="name" noun="class name" mention="X" identifies="true">
      <modifier>called X</modifier>
    </slot>
    <slot name="activity" concept="kind" type="category" noun="activity">
      <adjective>X</adjective>
    </slot>
    <slot name="instructor" concept="teacher" type="name" noun="instructor">
      <predicate>be taught by X</predicate>
      <modifier>with X</modifier>
    </slot>
    <slot name="studio" concept="position" type="code" noun="studio">
      <predicate>be in studio X</predicate>
      <modifier>in studio X</modifier>
    </slot>
    <slot name="class_date" concept="date" type="date" noun="class date">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
    </slot>
    <slot name="start_time" concept="start-time" type="time" noun="start time">
      <predicate>start at X</predicate>
      <modifier>at X</modifier>
    </slot>
    <slot name="length_minutes" concept="duration" type="duration" noun="length" unit="minutes" less="short" more="long">
      <predicate>last X minutes</predicate>
      <adjective>X-minute</adjective>
    </slot>
    <slot name="level" concept="level" type="category" noun="level">
      <predicate>be at X level</predicate>
      <adjective>X</adjective>
    </slot>
    <slot name="spaces_left" concept="available-count" type="count" noun="number of spaces left" unit="spaces">
      <predicate>have X spaces left</predicate>
      <predicate when="zero">be full</predicate>
    </slot>
    <slot name="drop_in_price" concept="price" type="money" noun="drop-in price" less="cheap" more="expensive">
      <predicate>cost X to drop in</predicate>
    </slot>
    <slot name="credits_remaining" concept="remaining" type="count" noun="number of credits remaining" unit="credits">
      <clause>you have X credits left</clause>
    </slot>
    <slot name="no_show_fee" concept="fee" type="money" noun="no-show fee">
      <clause>there is a no-show fee of X</clause>
    </slot>
    <slot name="mats_provided" concept="fact" type="boolean" noun="mats are provided">
      <clause>mats are provided</clause>
    </slot>
    <slot name="members_only" concept="is" type="boolean" noun="for members only">
      <predicate>be for members only</predicate>
    </slot>
    <slot name="join_waitlist" concept="wants-to" type="boolean" noun="join the waitlist">
      <clause>you want to join the waitlist</clause>
    </slot>
  </domain>
  <domain name="crt_bkg" thing="court">
    <intent name="srch_crt">
      <goal>find a court</goal>
    </intent>
    <intent name="bk_crt" transactional="true">
      <goal>book a court</goal>
      <success>your court is booked</success>
    </intent>
    <intent name="mv_bkg" transactional="true">
      <goal>move your booking</goal>
      <success>your booking has been moved</success>
    </intent>
    <slot name="crt_no" concept="identifier" type="code" noun="court number" mention="court X" identifies="true">
      <object>court X</object>
    </slot>
    <slot name="ctr" concept="venue" type="place" noun="sports centre">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="sport" concept="kind" type="category" noun="sport">
      <adjective>X</adjective>
      <action>play X</action>
    </slot>
    <slot name="surf" concept="kind" type="category" noun="surface">
      <adjective>X</adjective>
      <predicate>have a X surface</predicate>
    </slot>
    <slot name="dt" concept="date" type="date" noun="date">
      <modifier>on X</modifier>
      <action>play on X</action>
    </slot>
    <slot name="tm" concept="start-time" type="time" noun="start time">
      <modifier>at X</modifier>
      <predicate>be free at X</predicate>
    </slot>
    <slot name="new_tm" concept="new-time" type="time" noun="new start time">
      <modifier>to X</modifier>
    </slot>
    <slot name="dur_min" concept="term" type="duration" noun="duration" unit="minutes">
      <modifier>for X minutes</modifier>
    </slot>
    <slot name="plyrs" concept="party-size" type="count" noun="number of players" unit="players">
      <modifier>for X players</modifier>
    </slot>
    <slot name="rate_hr" concept="price" type="money" noun="hourly rate" unit="pounds" per="per hour" less="cheap" more="expensive">
      <predicate>cost X pounds an hour</predicate>
    </slot>
    <slot name="gate_pin" concept="secret" type="code" noun="gate PIN">
      <clause>the gate PIN is X</clause>
    </slot>
    <slot name="bkg_ref" concept="reference" type="code" noun="booking reference">
      <clause>your booking reference is X</clause>
    </slot>
    <slot name="indr" concept="is" type="boolean" noun="indoors">
      <predicate>be indoors</predicate>
      <adjective>indoor</adjective>
    </slot>
    <slot name="fldlt" concept="is" type="boolean" noun="floodlit">
      <predicate>be floodlit</predicate>
      <adjective>floodlit</adjective>
    </slot>
    <slot name="rkt_hire" concept="wants" type="boolean" noun="racket hire">
      <modifier>with racket hire</modifier>
      <question>Do you need to hire rackets?</question>
    </slot>
  </domain>
  <domain name="leagueFixturesApi" thing="match">
    <intent name="listFixtures">
      <goal>find a match</goal>
    </intent>
    <intent name="getResult" reports="true">
      <goal>look up a result</goal>
    </intent>
    <intent name="getStanding" reports="true">
      <goal>check the table</goal>
    </intent>
    <slot name="homeTeam" concept="none" type="name" noun="home team">
      <clause>X are at home</clause>
      <predicate>be hosted by X</predicate>
    </slot>
    <slot name="awayTeam" concept="none" type="name" noun="away team">
      <modifier>against X</modifier>
      <clause>X are the visitors</clause>
    </slot>
    <slot name="competition" concept="container" type="name" noun="competition">
      <modifier>in the X</modifier>
      <predicate>be in the X</predicate>
    </slot>
    <slot name="matchDate" concept="date" type="date" noun="match date">
      <predicate>be on X</predicate>
      <modifier>on X</modifier>
    </slot>
    <slot name="kickoffTime" concept="start-time" type="time" noun="kick-off time">
      <predicate>kick off at X</predicate>
    </slot>
    <slot name="stadium" concept="venue" type="place" noun="stadium">
      <predicate>be at X</predicate>
      <modifier>at X</modifier>
    </slot>
    <slot name="referee" concept="person" type="name" noun="referee">
      <predicate>be refereed by X</predicate>
    </slot>
    <slot name="finalScore" concept="result" type="category" noun="final score">
      <predicate>finished X</predicate>
    </slot>
    <slot name="matchStatus" concept="status" type="status" noun="match status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="postponementReason" concept="reason" type="reason" noun="postponement reason">
      <predicate>was called off because of X</predicate>
    </slot>
    <slot name="attendance" concept="parts" type="count" noun="attendance" unit="spectators">
      <predicate>drew X spectators</predicate>
    </slot>
    <slot name="team" concept="related-name" type="name" noun="team">
      <modifier>for X</modifier>
      <question>Which team?</question>
    </slot>
    <slot name="tablePosition" concept="rank" type="code" noun="table position" of="team">
      <clause>the team is number X in the table</clause>
    </slot>
    <slot name="points" concept="parts" type="count" noun="number of points" of="team" unit="points">
      <clause>the team has X points</clause>
    </slot>
    <slot name="televised" concept="is" type="boolean" noun="televised">
      <predicate>be on TV</predicate>
    </slot>
    <slot name="ticketsAvailable" concept="has" type="boolean" noun="tickets available">
      <clause>tickets are available</clause>
    </slot>
  </domain>
  <domain name="road_race_entries" thing="race">
    <intent name="find_races">
      <goal>find a race</goal>
    </intent>
    <intent name="enter_race" transactional="true">
      <goal>enter a race</goal>
      <success>you are entered</success>
    </intent>
    <intent name="get_race_result" reports="true">
      <goal>look up your result</goal>
    </intent>
    <slot name="race_name" concept="name" type="name" noun="race name" mention="the X" identifies="true">
      <modifier>for the X</modifier>
    </slot>
    <slot name="town" concept="city" type="place" noun="town">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
    </slot>
    <slot name="race_date" concept="date" type="date" noun="race date">
      <predicate>be on X</predicate>
      <modifier>on X</modifier>
    </slot>
    <slot name="distance_km" concept="length" type="measure" noun="distance" unit="km" less="short" more="long">
      <predicate>be X km long</predicate>
      <adjective>X km</adjective>
    </slot>
    <slot name="elevation_gain_m" concept="measure" type="measure" noun="elevation gain" unit="metres" less="flat" more="hilly">
      <predicate>climb X metres</predicate>
    </slot>
    <slot name="terrain" concept="kind" type="category" noun="terrain">
      <adjective>X</adjective>
    </slot>
    <slot name="entry_fee" concept="price" type="money" noun="entry fee" less="cheap" more="expensive">
      <predicate>cost X to enter</predicate>
    </slot>
    <slot name="entries_close" concept="closing-date" type="date" noun="closing date" of="entry">
      <clause>entries close on X</clause>
    </slot>
    <slot name="min_age" concept="minimum-age" type="measure" noun="minimum age">
      <clause>you must be at least X to enter</clause>
    </slot>
    <slot name="runner_name" concept="customer" type="name" noun="runner name">
      <modifier>for X</modifier>
    </slot>
    <slot name="tshirt_size" concept="size" type="category" noun="T-shirt size" of="T-shirt">
      <modifier>with a size X T-shirt</modifier>
    </slot>
    <slot name="bib_number" concept="reference" type="code" noun="bib number">
      <clause>your bib number is X</clause>
    </slot>
    <slot name="finish_time" concept="own-measure" type="duration" noun="finish time">
      <clause>you finished in X</clause>
    </slot>
    <slot name="chip_timed" concept="is" type="boolean" noun="chip-timed">
      <predicate>be chip-timed</predicate>
    </slot>
    <slot name="club_member" concept="user-is" type="boolean" noun="a club member">
      <clause>you are a club member</clause>
    </slot>
    <slot name="sold_out" concept="is" type="boolean" noun="sold out">
      <predicate>be sold out</predicate>
    </slot>
  </domain>
  <domain name="my_training_diary" thing="workout" mention="your workout">
    <intent name="put_training" transactional="true">
      <goal>log a workout</goal>
      <success>your workout is logged</success>
    </intent>
    <intent name="see_training" reports="true">
      <goal>look back at your workouts</goal>
    </intent>
    <intent name="make_goal" transactional="true">
      <goal>set a weekly goal</goal>
      <success>your goal is set</success>
    </intent>
    <slot name="what_did" concept="item" type="name" noun="exercise">
      <modifier>of X</modifier>
      <action>do X</action>
      <question>Which exercise did you do?</question>
    </slot>
    <slot name="day" concept="incident-date" type="date" noun="day">
      <modifier>on X</modifier>
      <predicate>was on X</predicate>
    </slot>
    <slot name="mins" concept="duration" type="duration" noun="duration" unit="minutes" less="short" more="long">
      <predicate>lasted X minutes</predicate>
      <action>train for X minutes</action>
    </slot>
    <slot name="rounds" concept="parts" type="count" noun="number of sets" unit="sets">
      <clause>you did X sets</clause>
      <modifier>with X sets</modifier>
    </slot>
    <slot name="times_each" concept="parts" type="count" noun="number of repetitions" unit="reps" per="per set">
      <clause>you did X reps a set</clause>
      <modifier>of X reps</modifier>
    </slot>
    <slot name="kilos" concept="own-measure" type="measure" noun="weight lifted" unit="kilos" head="weight">
      <clause>you lifted X kilos</clause>
      <modifier>at X kilos</modifier>
    </slot>
    <slot name="how_far" concept="length" type="measure" noun="distance" unit="km">
      <clause>you covered X km</clause>
    </slot>
    <slot name="burned" concept="none" type="count" noun="number of calories burned" unit="calories">
      <clause>you burned X calories</clause>
    </slot>
    <slot name="pulse_middle" concept="own-measure" type="measure" noun="average pulse" unit="beats per minute">
      <clause>your pulse averaged X beats per minute</clause>
    </slot>
    <slot name="pulse_top" concept="own-measure" type="measure" noun="top pulse" unit="beats per minute">
      <clause>your pulse peaked at X beats per minute</clause>
    </slot>
    <slot name="felt" concept="quality" type="category" noun="effort">
      <predicate>felt X</predicate>
      <adjective>X</adjective>
    </slot>
    <slot name="week_goal" concept="none" type="count" noun="weekly goal" unit="workouts" per="per week">
      <modifier>of X workouts a week</modifier>
      <clause>your goal is X workouts a week</clause>
    </slot>
    <slot name="days_in_row" concept="own-count" type="count" noun="number of days in a row" unit="days in a row">
      <clause>you have trained X days in a row</clause>
    </slot>
    <slot name="best_ever" concept="is" type="boolean" noun="your best ever">
      <predicate>be a personal best</predicate>
    </slot>
    <slot name="show_friends" concept="is" type="boolean" noun="visible to friends">
      <predicate>be visible to your friends</predicate>
    </slot>
  </domain>
</grammar>

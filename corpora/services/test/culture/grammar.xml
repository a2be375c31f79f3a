<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="library_loans" thing="book">
    <intent name="find_book">
      <goal>find a book</goal>
    </intent>
    <intent name="renew_book" transactional="true">
      <goal>renew a book</goal>
    </intent>
    <slot name="title" concept="name" type="name" noun="title" mention="X" identifies="true">
      <object>X</object>
    </slot>
    <slot name="author" concept="creator" type="name" noun="author">
      <modifier>by X</modifier>
      <predicate>be by X</predicate>
    </slot>
    <slot name="branch" concept="venue" type="place" noun="branch">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="shelf_mark" concept="code" type="code" noun="shelf mark">
      <predicate>be shelved at X</predicate>
    </slot>
    <slot name="due_back" concept="due-date" type="date" noun="due date">
      <predicate>be due back on X</predicate>
    </slot>
    <slot name="copies_available" concept="available-count" type="count" noun="number of copies available" unit="copies">
      <clause>there are X copies available</clause>
    </slot>
    <slot name="renewals_left" concept="remaining" type="count" noun="number of renewals left" unit="renewals">
      <clause>you have X renewals left</clause>
    </slot>
    <slot name="overdue_fine" concept="fee" type="money" noun="overdue fine">
      <predicate>have an overdue fine of X</predicate>
    </slot>
    <slot name="page_count" concept="parts" type="count" noun="page count" unit="pages">
      <predicate>have X pages</predicate>
    </slot>
    <slot name="large_print" concept="is" type="boolean" noun="in large print">
      <predicate>be in large print</predicate>
    </slot>
    <slot name="reserved" concept="has-been" type="boolean" noun="reserved">
      <predicate>has been reserved by another reader</predicate>
    </slot>
    <slot name="renewable" concept="can-be" type="boolean" noun="renewed">
      <predicate>can be renewed</predicate>
    </slot>
  </domain>
  <domain name="museum_exhibitions" thing="exhibition">
    <intent name="listExhibitions">
      <goal>find an exhibition</goal>
    </intent>
    <intent name="bookEntry" transactional="true">
      <goal>book tickets</goal>
    </intent>
    <slot name="exhibitionTitle" concept="name" type="name" noun="exhibition title" mention="X" identifies="true">
      <object>X</object>
    </slot>
    <slot name="museum" concept="venue" type="place" noun="museum">
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
    </slot>
    <slot name="curator" concept="person" type="name" noun="curator">
      <predicate>be curated by X</predicate>
    </slot>
    <slot name="opensOn" concept="opening-date" type="date" noun="opening date">
      <predicate>open on X</predicate>
    </slot>
    <slot name="closesOn" concept="closing-date" type="date" noun="closing date">
      <predicate>close on X</predicate>
    </slot>
    <slot name="entryTime" concept="time" type="time" noun="entry time">
      <modifier>at X</modifier>
    </slot>
    <slot name="adultPrice" concept="price" type="money" noun="adult price" per="per adult">
      <predicate>cost X per adult</predicate>
    </slot>
    <slot name="ticketQuantity" concept="quantity" type="count" noun="ticket quantity" unit="tickets">
      <object>X tickets</object>
    </slot>
    <slot name="floor" concept="floor" type="code" noun="floor">
      <predicate>be on floor X</predicate>
    </slot>
    <slot name="audioGuideIncluded" concept="includes" type="boolean" noun="an audio guide">
      <predicate>include an audio guide</predicate>
    </slot>
    <slot name="photographyAllowed" concept="allows" type="boolean" noun="photography">
      <predicate>allow photography</predicate>
    </slot>
    <slot name="stepFree" concept="has" type="boolean" noun="step-free access">
      <predicate>have step-free access</predicate>
    </slot>
  </domain>
  <domain name="archive_requests" thing="document">
    <intent name="order_document" transactional="true">
      <goal>order a document</goal>
    </intent>
    <intent name="track_document" reports="true">
      <goal>check on a document</goal>
    </intent>
    <slot name="catalogue_ref" concept="identifier" type="code" noun="catalogue reference" mention="document X" identifies="true">
      <object>document X</object>
    </slot>
    <slot name="collection" concept="container" type="name" noun="collection">
      <predicate>be in the X collection</predicate>
    </slot>
    <slot name="year_created" concept="year" type="code" noun="year of creation">
      <predicate>date from X</predicate>
    </slot>
    <slot name="language" concept="language" type="category" noun="language">
      <predicate>be in X</predicate>
    </slot>
    <slot name="condition" concept="condition" type="category" noun="condition">
      <predicate>be in X condition</predicate>
    </slot>
    <slot name="reading_room" concept="venue" type="place" noun="reading room">
      <modifier>in X</modifier>
    </slot>
    <slot name="ready_at" concept="ready-time" type="time" noun="ready time">
      <predicate>will be ready at X</predicate>
    </slot>
    <slot name="request_status" concept="status" type="status" noun="request status">
      <predicate when="done">has been X</predicate>
      <predicate>be X</predicate>
    </slot>
    <slot name="copy_fee" concept="fee" type="money" noun="copy fee">
      <predicate>have a copy fee of X</predicate>
    </slot>
    <slot name="closure_reason" concept="reason" type="reason" noun="closure reason">
      <clause>the reason is X</clause>
    </slot>
    <slot name="is_digitised" concept="has-been" type="boolean" noun="digitised">
      <predicate>has been digitised</predicate>
    </slot>
    <slot name="requires_reader_ticket" concept="requires" type="boolean" noun="a reader ticket">
      <predicate>require a reader ticket</predicate>
    </slot>
  </domain>
  <domain name="theatre_box_office" thing="play">
    <intent name="see_plays">
      <goal>find a play</goal>
    </intent>
    <intent name="take_seats" transactional="true">
      <goal>book seats</goal>
    </intent>
    <slot name="piece" concept="name" type="name" noun="play" mention="X" identifies="true">
      <object>X</object>
    </slot>
    <slot name="staged_by" concept="director" type="name" noun="director">
      <predicate>be directed by X</predicate>
    </slot>
    <slot name="main_actor" concept="performer" type="name" noun="main actor">
      <predicate>star X</predicate>
    </slot>
    <slot name="which_night" concept="date" type="date" noun="date">
      <modifier>on X</modifier>
      <predicate>be on X</predicate>
    </slot>
    <slot name="curtain_up" concept="start-time" type="time" noun="start time">
      <predicate>start at X</predicate>
    </slot>
    <slot name="how_long" concept="duration" type="duration" noun="length">
      <predicate>last X</predicate>
    </slot>
    <slot name="chairs" concept="quantity" type="count" noun="number of seats" unit="seats">
      <object>X seats</object>
    </slot>
    <slot name="row" concept="position" type="code" noun="row">
      <modifier>in row X</modifier>
    </slot>
    <slot name="cheapest" concept="starting-price" type="money" noun="lowest price">
      <clause>seats start at X</clause>
    </slot>
    <slot name="age_from" concept="minimum-age" type="measure" noun="minimum age">
      <predicate>be for ages X and up</predicate>
    </slot>
    <slot name="pause" concept="has" type="boolean" noun="an interval">
      <predicate>have an interval</predicate>
    </slot>
    <slot name="all_gone" concept="is" type="boolean" noun="sold out">
      <predicate>be sold out</predicate>
    </slot>
  </domain>
  <domain name="heritagepass" thing="membership" mention="your membership">
    <intent name="JOINNOW" transactional="true">
      <goal>take out a membership</goal>
    </intent>
    <intent name="memberinfo" reports="true">
      <goal>check your membership</goal>
    </intent>
    <slot name="MEMBERNO" concept="identifier" type="code" noun="membership number" mention="membership X" identifies="true">
      <object>membership X</object>
    </slot>
    <slot name="holdername" concept="customer" type="name" noun="holder name">
      <modifier>for X</modifier>
      <predicate>be in the name of X</predicate>
    </slot>
    <slot name="membertype" concept="kind" type="category" noun="membership type">
      <adjective>X</adjective>
    </slot>
    <slot name="annualfee" concept="price" type="money" noun="annual fee" per="per year">
      <predicate>cost X a year</predicate>
    </slot>
    <slot name="joindate" concept="joined-date" type="date" noun="join date">
      <clause>you joined on X</clause>
    </slot>
    <slot name="renewdate" concept="renewal-date" type="date" noun="renewal date">
      <predicate>renew on X</predicate>
    </slot>
    <slot name="guestpasses" concept="remaining" type="count" noun="number of guest passes" unit="guest passes">
      <clause>you have X guest passes left</clause>
    </slot>
    <slot name="visitsmade" concept="own-count" type="count" noun="number of visits" unit="visits">
      <clause>you have made X visits</clause>
    </slot>
    <slot name="shopdiscount" concept="discount" type="measure" noun="shop discount" unit="percent">
      <predicate>give X percent off in the shop</predicate>
    </slot>
    <slot name="AUTORENEW" concept="does" type="boolean" noun="renew automatically">
      <predicate>renew automatically</predicate>
    </slot>
    <slot name="freeparking" concept="includes" type="boolean" noun="free parking">
      <predicate>include free parking</predicate>
    </slot>
    <slot name="ISSTUDENT" concept="user-is" type="boolean" noun="a student">
      <clause>you are a student</clause>
    </slot>
  </domain>
</grammar>

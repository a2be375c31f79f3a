<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="wedding_venues" thing="venue">
    <intent name="find_venue">
      <goal>find a wedding venue</goal>
    </intent>
    <intent name="reserve_venue" transactional="true">
      <goal>reserve a venue</goal>
    </intent>
    <slot name="venue_name" concept="venue-name" type="name" noun="venue name" mention="X" identifies="true">
      <modifier>at X</modifier>
    </slot>
    <slot name="county" concept="city" type="place" noun="county">
      <modifier>in X</modifier>
      <predicate>be in X</predicate>
    </slot>
    <slot name="wedding_date" concept="date" type="date" noun="wedding date">
      <modifier>on X</modifier>
    </slot>
    <slot name="guest_count" concept="party-size" type="count" noun="guest count" unit="guests">
      <modifier>for X guests</modifier>
    </slot>
    <slot name="max_guests" concept="capacity" type="count" noun="capacity" unit="guests">
      <predicate>seat up to X guests</predicate>
    </slot>
    <slot name="hire_price" concept="price" type="money" noun="hire price" less="cheap" more="expensive">
      <predicate>cost X</predicate>
    </slot>
    <slot name="deposit" concept="fee" type="money" noun="deposit">
      <predicate>require a deposit of X</predicate>
    </slot>
    <slot name="bedrooms" concept="parts" type="count" noun="number of bedrooms" unit="bedrooms">
      <predicate>have X bedrooms</predicate>
    </slot>
    <slot name="music_curfew" concept="end-time" type="time" noun="music curfew head=curfew" of="music">
      <clause>music must stop at X</clause>
    </slot>
    <slot name="licensed" concept="is" type="boolean" noun="licensed for ceremonies">
      <predicate>be licensed for ceremonies</predicate>
    </slot>
    <slot name="confetti_allowed" concept="allows" type="boolean" noun="confetti">
      <predicate>allow confetti</predicate>
    </slot>
    <slot name="has_garden" concept="has" type="boolean" noun="a garden">
      <predicate>have a garden</predicate>
    </slot>
  </domain>
  <domain name="party_catering" thing="menu">
    <intent name="srch_menu">
      <goal>find a menu</goal>
    </intent>
    <intent name="ord_menu" transactional="true">
      <goal>order catering</goal>
    </intent>
    <slot name="menu_nm" concept="name" type="name" noun="menu name" mention="the X menu" identifies="true">
      <object>the X menu</object>
    </slot>
    <slot name="caterer" concept="supplier" type="name" noun="caterer">
      <modifier>from X</modifier>
      <predicate>be from X</predicate>
    </slot>
    <slot name="cuis" concept="cuisine" type="category" noun="cuisine">
      <adjective>X</adjective>
    </slot>
    <slot name="cost_pp" concept="price" type="money" noun="cost" per="per head" less="cheap" more="expensive">
      <predicate>cost X a head</predicate>
    </slot>
    <slot name="n_crs" concept="parts" type="count" noun="number of courses" unit="courses">
      <predicate>have X courses</predicate>
    </slot>
    <slot name="hdct" concept="party-size" type="count" noun="headcount" unit="people">
      <modifier>for X people</modifier>
    </slot>
    <slot name="min_cvrs" concept="minimum-count" type="count" noun="minimum number of covers" unit="covers">
      <predicate>need at least X covers</predicate>
    </slot>
    <slot name="evt_dt" concept="date" type="date" noun="event date">
      <modifier>on X</modifier>
    </slot>
    <slot name="allrgns" concept="contents" type="text" noun="allergens">
      <predicate>contain X</predicate>
    </slot>
    <slot name="vgn" concept="is" type="boolean" noun="vegan">
      <predicate>be vegan</predicate>
    </slot>
    <slot name="staff_incl" concept="includes" type="boolean" noun="waiters">
      <predicate>include waiters</predicate>
    </slot>
    <slot name="tasting" concept="offers" type="boolean" noun="a tasting">
      <predicate>come with a tasting</predicate>
    </slot>
  </domain>
  <domain name="florist_delivery" thing="bouquet">
    <intent name="searchBouquets">
      <goal>find a bouquet</goal>
    </intent>
    <intent name="sendBouquet" transactional="true">
      <goal>send a bouquet</goal>
    </intent>
    <slot name="bouquetName" concept="name" type="name" noun="bouquet name" mention="the X" identifies="true">
      <object>the X</object>
    </slot>
    <slot name="flowers" concept="contents" type="text" noun="flowers">
      <predicate>contain X</predicate>
      <modifier>of X</modifier>
    </slot>
    <slot name="colour" concept="colour" type="category" noun="colour">
      <adjective>X</adjective>
      <predicate>be X</predicate>
    </slot>
    <slot name="stemCount" concept="parts" type="count" noun="stem count" unit="stems">
      <predicate>have X stems</predicate>
    </slot>
    <slot name="priceGbp" concept="price" type="money" noun="price" unit="pounds" less="cheap" more="expensive">
      <predicate>cost X pounds</predicate>
    </slot>
    <slot name="recipientName" concept="recipient" type="name" noun="recipient name">
      <modifier>to X</modifier>
    </slot>
    <slot name="deliveryAddress" concept="ship-to" type="place" noun="delivery address">
      <predicate>go to X</predicate>
    </slot>
    <slot name="deliveryDate" concept="delivery-date" type="date" noun="delivery date">
      <predicate>arrive on X</predicate>
    </slot>
    <slot name="cardMessage" concept="message" type="text" noun="card message">
      <clause>the card says X</clause>
    </slot>
    <slot name="vaseLifeDays" concept="duration" type="duration" noun="vase life" unit="days">
      <predicate>last X days</predicate>
    </slot>
    <slot name="includesVase" concept="includes" type="boolean" noun="a vase">
      <predicate>come with a vase</predicate>
    </slot>
    <slot name="petSafe" concept="is" type="boolean" noun="pet safe">
      <predicate>be safe for pets</predicate>
    </slot>
  </domain>
  <domain name="celebration_cakes" thing="cake">
    <intent name="order_cake" transactional="true">
      <goal>order a cake</goal>
    </intent>
    <intent name="cake_progress" reports="true">
      <goal>check on your cake</goal>
    </intent>
    <slot name="cake_order_id" concept="identifier" type="code" noun="cake order ID" mention="cake order X" identifies="true">
      <object>cake order X</object>
    </slot>
    <slot name="flavour" concept="kind" type="category" noun="flavour">
      <adjective>X</adjective>
    </slot>
    <slot name="tiers" concept="parts" type="count" noun="number of tiers" unit="tiers">
      <predicate>have X tiers</predicate>
    </slot>
    <slot name="servings" concept="capacity" type="count" noun="number of servings" unit="people">
      <predicate>serve X</predicate>
    </slot>
    <slot name="diameter_inches" concept="measure" type="measure" noun="diameter" unit="inches">
      <predicate>be X inches across</predicate>
    </slot>
    <slot name="inscription" concept="message" type="text" noun="inscription">
      <modifier>with the inscription X</modifier>
    </slot>
    <slot name="baker" concept="handler" type="name" noun="baker">
      <clause>X is baking it</clause>
    </slot>
    <slot name="collection_date" concept="pickup-date" type="date" noun="collection date">
      <modifier>for collection on X</modifier>
    </slot>
    <slot name="balance_due" concept="amount-due" type="money" noun="balance due">
      <clause>you owe X</clause>
    </slot>
    <slot name="order_stage" concept="status" type="status" noun="order stage">
      <predicate>has been X</predicate>
    </slot>
    <slot name="gluten_free" concept="is" type="boolean" noun="gluten free">
      <predicate>be gluten free</predicate>
    </slot>
    <slot name="contains_nuts" concept="does" type="boolean" noun="contain nuts">
      <predicate>contain nuts</predicate>
    </slot>
  </domain>
  <domain name="guest_invitations" thing="invitation">
    <intent name="send_an_invitation" transactional="true">
      <goal>send an invitation</goal>
    </intent>
    <intent name="look_up_an_invitation" reports="true">
      <goal>check an invitation</goal>
    </intent>
    <slot name="name_of_invited_guest" concept="recipient" type="name" noun="guest's name">
      <modifier>to X</modifier>
    </slot>
    <slot name="name_of_the_host" concept="sender" type="name" noun="host's name">
      <modifier>from X</modifier>
      <predicate>be from X</predicate>
    </slot>
    <slot name="occasion_being_celebrated" concept="purpose" type="category" noun="occasion">
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
    </slot>
    <slot name="date_of_the_party" concept="event-date" type="date" noun="date of the party" of="party">
      <clause>the party is on X</clause>
    </slot>
    <slot name="reply_deadline" concept="deadline" type="date" noun="reply deadline">
      <clause>replies are due by X</clause>
    </slot>
    <slot name="date_it_was_sent" concept="sent-date" type="date" noun="sending date">
      <predicate>was sent on X</predicate>
    </slot>
    <slot name="method_of_delivery" concept="channel" type="category" noun="method of delivery">
      <modifier>by X</modifier>
    </slot>
    <slot name="response_status" concept="status" type="status" noun="response status">
      <predicate>has been X</predicate>
    </slot>
    <slot name="dress_code_for_guests" concept="choice" type="category" noun="dress code">
      <clause>the dress code is X</clause>
    </slot>
    <slot name="number_of_seats_held" concept="included-count" type="count" noun="number of seats" unit="seats">
      <predicate>include X seats</predicate>
    </slot>
    <slot name="plus_one_is_allowed" concept="allows" type="boolean" noun="a plus-one">
      <predicate>allow a plus-one</predicate>
    </slot>
    <slot name="children_are_welcome" concept="fact" type="boolean" noun="children are welcome">
      <clause>children are welcome</clause>
    </slot>
  </domain>
</grammar>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="takeaway_delivery" thing="order" mention="your order">
    <intent name="place_order" transactional="true">
      <goal>order food</goal>
      <success>your order has been placed</success>
    </intent>
    <intent name="track_food" reports="true">
      <goal>track your order</goal>
    </intent>
    <slot name="restaurant" concept="supplier" type="name" noun="restaurant">
      <modifier>from X</modifier>
      <predicate>be from X</predicate>
    </slot>
    <slot name="dishes" concept="item" type="name" noun="dishes">
      <object>X</object>
      <question>What would you like to eat?</question>
    </slot>
    <slot name="delivery_address" concept="ship-to" type="place" noun="delivery address">
      <modifier>to X</modifier>
      <predicate>be going to X</predicate>
      <question>Where should it be delivered?</question>
    </slot>
    <slot name="spice_level" concept="degree" type="category" noun="spice level">
      <predicate>be X</predicate>
      <question>How spicy would you like it?</question>
    </slot>
    <slot name="total" concept="total" type="money" noun="total">
      <predicate>come to X</predicate>
    </slot>
    <slot name="delivery_fee" concept="fee" type="money" noun="delivery fee" less="cheap" more="expensive">
      <clause>delivery costs X</clause>
      <clause when="zero">delivery is free</clause>
    </slot>
    <slot name="tip" concept="other-money" type="money" noun="tip">
      <modifier>with a X tip</modifier>
      <question>How much would you like to tip?</question>
    </slot>
    <slot name="minutes_away" concept="time-away" type="duration" noun="time until delivery" head="time" unit="minutes" less="quick" more="slow">
      <predicate>should arrive in X minutes</predicate>
    </slot>
    <slot name="rider" concept="attendant" type="name" noun="rider">
      <clause>X is bringing it</clause>
    </slot>
    <slot name="status" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="cutlery" concept="wants" type="boolean" noun="cutlery">
      <modifier>with cutlery</modifier>
      <question>Do you need cutlery?</question>
    </slot>
    <slot name="leave_at_door" concept="wants-to" type="boolean" noun="have it left at the door">
      <predicate>will be left at the door</predicate>
      <question>Should it be left at the door?</question>
    </slot>
  </domain>
  <domain name="recipeSearchApi" thing="recipe">
    <intent name="searchRecipes">
      <goal>find a recipe</goal>
    </intent>
    <intent name="addToMealPlan" transactional="true">
      <goal>add it to your meal plan</goal>
      <success>it is on your meal plan</success>
    </intent>
    <slot name="recipeTitle" concept="name" type="name" noun="recipe name" mention="the X" identifies="true">
      <object>the X</object>
    </slot>
    <slot name="cuisine" concept="cuisine" type="category" noun="cuisine">
      <adjective>X</adjective>
      <predicate>be X</predicate>
    </slot>
    <slot name="ingredients" concept="contents" type="text" noun="ingredients">
      <modifier>with X</modifier>
      <predicate>use X</predicate>
    </slot>
    <slot name="prepMinutes" concept="time-taken" type="duration" noun="preparation time" unit="minutes" less="quick" more="slow">
      <predicate>take X minutes to prepare</predicate>
    </slot>
    <slot name="cookMinutes" concept="duration" type="duration" noun="cooking time" unit="minutes" less="quick" more="slow">
      <predicate>cook for X minutes</predicate>
    </slot>
    <slot name="ovenTemp" concept="temperature" type="measure" noun="oven temperature" unit="degrees">
      <predicate>bake at X degrees</predicate>
    </slot>
    <slot name="servings" concept="capacity" type="count" noun="number of servings" unit="people">
      <modifier>for X people</modifier>
      <predicate>serve X people</predicate>
    </slot>
    <slot name="kcalPerServing" concept="parts" type="count" noun="number of calories" unit="calories" per="per serving" less="light" more="rich">
      <predicate>have X calories a serving</predicate>
    </slot>
    <slot name="difficulty" concept="level" type="category" noun="difficulty">
      <adjective>X</adjective>
      <predicate>be X</predicate>
    </slot>
    <slot name="plannedFor" concept="date" type="date" noun="planned date">
      <modifier>for X</modifier>
      <question>Which day would you like to cook it?</question>
    </slot>
    <slot name="vegan" concept="is" type="boolean" noun="vegan">
      <adjective>vegan</adjective>
      <predicate>be vegan</predicate>
    </slot>
    <slot name="freezable" concept="can-be" type="boolean" noun="frozen">
      <predicate>can be frozen</predicate>
    </slot>
  </domain>
  <domain name="celebration_cake_orders" thing="cake">
    <intent name="browse_the_cakes_on_offer">
      <goal>find a cake</goal>
    </intent>
    <intent name="place_an_order_for_a_cake" transactional="true">
      <goal>order a cake</goal>
      <success>your cake has been ordered</success>
    </intent>
    <slot name="flavour_of_the_sponge" concept="kind" type="category" noun="flavour">
      <adjective>X</adjective>
      <predicate>be X</predicate>
    </slot>
    <slot name="occasion_being_celebrated" concept="purpose" type="category" noun="occasion">
      <modifier>for a X</modifier>
      <question>What is the occasion?</question>
    </slot>
    <slot name="kind_of_icing_on_top" concept="option" type="category" noun="icing">
      <modifier>with X</modifier>
      <predicate>be covered in X</predicate>
    </slot>
    <slot name="number_of_tiers" concept="parts" type="count" noun="number of tiers" unit="tiers">
      <adjective>X-tier</adjective>
      <predicate>have X tiers</predicate>
    </slot>
    <slot name="number_of_guests_it_will_feed" concept="capacity" type="count" noun="number of servings" unit="people" less="small" more="big">
      <modifier>for X people</modifier>
      <predicate>feed X people</predicate>
    </slot>
    <slot name="message_to_be_piped" concept="message" type="text" noun="message">
      <modifier>saying X</modifier>
      <predicate>say X</predicate>
      <question>What should it say?</question>
    </slot>
    <slot name="full_price_of_the_cake" concept="price" type="money" noun="price" less="cheap" more="expensive">
      <predicate>cost X</predicate>
    </slot>
    <slot name="deposit_payable_on_ordering" concept="other-money" type="money" noun="deposit">
      <predicate>need a deposit of X</predicate>
    </slot>
    <slot name="days_of_notice_required" concept="time-span" type="duration" noun="notice period" unit="days">
      <predicate>must be ordered X days ahead</predicate>
    </slot>
    <slot name="day_it_will_be_collected" concept="pickup-date" type="date" noun="collection date">
      <modifier>for X</modifier>
      <action>collect it on X</action>
    </slot>
    <slot name="recipe_contains_nuts" concept="does" type="boolean" noun="contain nuts">
      <predicate>contain nuts</predicate>
    </slot>
    <slot name="candles_are_included" concept="includes" type="boolean" noun="candles">
      <predicate>come with candles</predicate>
    </slot>
  </domain>
  <domain name="vegbox" thing="box" mention="your box">
    <intent name="nextbox" reports="true">
      <goal>check your next box</goal>
    </intent>
    <intent name="CHANGEBOX" transactional="true">
      <goal>change your box</goal>
      <success>your box has been changed</success>
    </intent>
    <intent name="skipdelivery" transactional="true">
      <goal>skip a delivery</goal>
      <success>your delivery has been skipped</success>
    </intent>
    <slot name="boxsize" concept="kind" type="category" noun="box size">
      <adjective>X</adjective>
      <predicate>be X</predicate>
    </slot>
    <slot name="INTHEBOX" concept="contents" type="text" noun="contents">
      <predicate>contain X</predicate>
    </slot>
    <slot name="neversend" concept="none" type="text" noun="excluded items">
      <modifier>without X</modifier>
      <clause>we never send you X</clause>
      <question>What should we leave out?</question>
    </slot>
    <slot name="GrowerName" concept="supplier" type="name" noun="grower">
      <predicate>come from X</predicate>
    </slot>
    <slot name="boxprice" concept="price" type="money" noun="price" less="cheap" more="expensive">
      <predicate>cost X</predicate>
    </slot>
    <slot name="WEIGHTKG" concept="weight" type="measure" noun="weight" unit="kg" less="light" more="heavy">
      <predicate>weigh X kg</predicate>
    </slot>
    <slot name="deliveryfreq" concept="frequency" type="text" noun="delivery frequency">
      <predicate>come X</predicate>
    </slot>
    <slot name="NextDrop" concept="expected-date" type="date" noun="delivery date">
      <modifier>on X</modifier>
      <predicate>arrive on X</predicate>
    </slot>
    <slot name="changeby" concept="deadline" type="date" noun="deadline for changes" head="deadline">
      <predicate>can be changed until X</predicate>
    </slot>
    <slot name="safeplace" concept="place" type="place" noun="safe place">
      <predicate>will be left in the X</predicate>
      <question>Where should we leave it?</question>
    </slot>
    <slot name="ISORGANIC" concept="is" type="boolean" noun="organic">
      <adjective>organic</adjective>
      <predicate>be organic</predicate>
    </slot>
    <slot name="addeggs" concept="wants" type="boolean" noun="eggs">
      <modifier>with eggs</modifier>
      <question>Would you like eggs too?</question>
    </slot>
  </domain>
  <domain name="boh_haccp" thing="batch">
    <intent name="lot_lookup" reports="true">
      <goal>check a batch</goal>
    </intent>
    <intent name="log_waste" transactional="true">
      <goal>write off a batch</goal>
      <success>the batch has been written off</success>
    </intent>
    <slot name="lot" concept="identifier" type="code" noun="batch number" mention="batch X" identifies="true">
      <modifier>numbered X</modifier>
    </slot>
    <slot name="prep_item" concept="contents" type="text" noun="food">
      <modifier>of X</modifier>
      <predicate>contain X</predicate>
    </slot>
    <slot name="prepped_by" concept="created-by" type="name" noun="cook">
      <predicate>was made by X</predicate>
    </slot>
    <slot name="prod_dt" concept="created-date" type="date" noun="production date">
      <predicate>was made on X</predicate>
    </slot>
    <slot name="ub_dt" concept="expiry-date" type="date" noun="use-by date">
      <predicate>must be used by X</predicate>
    </slot>
    <slot name="core_c" concept="temperature" type="measure" noun="core temperature" unit="degrees" less="cold" more="warm">
      <predicate>be at X degrees</predicate>
    </slot>
    <slot name="stn" concept="place" type="place" noun="storage place">
      <predicate>be in the X</predicate>
    </slot>
    <slot name="ptns" concept="remaining" type="count" noun="number of portions left" unit="portions">
      <predicate>have X portions left</predicate>
    </slot>
    <slot name="alg" concept="contents" type="text" noun="allergens">
      <predicate>contain X</predicate>
    </slot>
    <slot name="cogs" concept="worth" type="money" noun="value">
      <predicate>be worth X</predicate>
    </slot>
    <slot name="wst_rsn" concept="reason" type="reason" noun="reason for the write-off" head="reason">
      <question>Why is it being thrown out?</question>
    </slot>
    <slot name="ccp_ok" concept="does" type="boolean" noun="pass its safety check">
      <predicate>has passed its safety check</predicate>
      <predicate when="no">has failed its safety check</predicate>
    </slot>
    <slot name="rht" concept="has-been" type="boolean" noun="reheated">
      <predicate>has been reheated</predicate>
    </slot>
  </domain>
</grammar>

<?xml version="1.0" encoding="UTF-8"?>
<!-- Model-written for nlgpipe. -->
<grammar version="1">
  <domain name="shop_orders" thing="order" mention="your order">
    <intent name="track_order" reports="true">
      <goal>track your order</goal>
    </intent>
    <intent name="cancel_order" transactional="true">
      <goal>cancel your order</goal>
      <success>your order has been cancelled</success>
    </intent>
    <intent name="redirect_order" transactional="true">
      <goal>redirect your order</goal>
      <success>your order has been redirected</success>
    </intent>
    <slot name="order_number" concept="identifier" type="code" noun="order number" mention="order X" identifies="true">
      <modifier>numbered X</modifier>
      <question>Which order is it?</question>
    </slot>
    <slot name="items" concept="contents" type="text" noun="list of items" head="list">
      <predicate>contain X</predicate>
    </slot>
    <slot name="order_status" concept="status" type="status" noun="order status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="order_total" concept="total" type="money" noun="order total" less="cheap" more="expensive">
      <predicate>come to X</predicate>
    </slot>
    <slot name="ordered_on" concept="created-date" type="date" noun="order date">
      <predicate>was placed on X</predicate>
    </slot>
    <slot name="delivery_date" concept="expected-date" type="date" noun="delivery date">
      <predicate>should arrive on X</predicate>
    </slot>
    <slot name="shipping_address" concept="ship-to" type="place" noun="shipping address">
      <modifier>to X</modifier>
      <predicate>be going to X</predicate>
      <question>Where should it go?</question>
    </slot>
    <slot name="carrier" concept="carrier" type="name" noun="carrier">
      <predicate>be coming with X</predicate>
    </slot>
    <slot name="tracking_number" concept="reference" type="code" noun="tracking number">
      <clause>the tracking number is X</clause>
    </slot>
    <slot name="delay_reason" concept="reason" type="reason" noun="reason for the delay" head="reason">
      <question>Why is it delayed?</question>
    </slot>
    <slot name="gift_wrapped" concept="is" type="boolean" noun="gift wrapped">
      <predicate>be gift wrapped</predicate>
    </slot>
    <slot name="signature_required" concept="requires" type="boolean" noun="a signature">
      <predicate>need a signature</predicate>
    </slot>
  </domain>
  <domain name="productCatalogApi" thing="product">
    <intent name="searchProducts">
      <goal>find a product</goal>
    </intent>
    <intent name="addToCart" transactional="true">
      <goal>add it to your cart</goal>
      <success>it is in your cart</success>
    </intent>
    <slot name="title" concept="name" type="name" noun="product name" mention="the X" identifies="true">
      <object>the X</object>
    </slot>
    <slot name="brand" concept="maker" type="name" noun="brand">
      <modifier>by X</modifier>
      <predicate>be made by X</predicate>
    </slot>
    <slot name="unitPrice" concept="price" type="money" noun="price" less="cheap" more="expensive">
      <predicate>cost X</predicate>
    </slot>
    <slot name="maxPrice" concept="budget" type="money" noun="maximum price">
      <modifier>for up to X</modifier>
      <question>How much do you want to spend?</question>
    </slot>
    <slot name="color" concept="colour" type="category" noun="color">
      <adjective>X</adjective>
      <predicate>come in X</predicate>
    </slot>
    <slot name="material" concept="features" type="text" noun="material">
      <predicate>be made of X</predicate>
      <question>What material would you like?</question>
    </slot>
    <slot name="stockLevel" concept="in-stock" type="count" noun="number in stock" head="number">
      <clause>there are X in stock</clause>
      <clause when="zero">it is out of stock</clause>
    </slot>
    <slot name="quantity" concept="quantity" type="count" noun="quantity">
      <object>X</object>
      <question>How many would you like?</question>
    </slot>
    <slot name="avgRating" concept="rating" type="rating" noun="average rating">
      <predicate>be rated X out of 5</predicate>
    </slot>
    <slot name="warrantyYears" concept="term" type="duration" noun="warranty length" unit="years" of="warranty">
      <predicate>come with a X-year warranty</predicate>
    </slot>
    <slot name="freeShipping" concept="includes" type="boolean" noun="free shipping">
      <predicate>ship for free</predicate>
    </slot>
    <slot name="assemblyRequired" concept="requires" type="boolean" noun="assembly">
      <predicate>need assembly</predicate>
    </slot>
  </domain>
  <domain name="rma_desk" thing="return" mention="your return">
    <intent name="open_rma" transactional="true">
      <goal>start a return</goal>
      <success>your return has been set up</success>
    </intent>
    <intent name="rma_inq" reports="true">
      <goal>check your return</goal>
    </intent>
    <slot name="rma_no" concept="identifier" type="code" noun="return number" mention="return X" identifies="true">
      <modifier>numbered X</modifier>
    </slot>
    <slot name="line_desc" concept="item" type="name" noun="item">
      <modifier>for the X</modifier>
      <question>What are you sending back?</question>
    </slot>
    <slot name="rsn_cd" concept="reason" type="reason" noun="return reason">
      <question>Why are you returning it?</question>
    </slot>
    <slot name="cond" concept="quality" type="category" noun="condition" of="item">
      <clause>the item is X</clause>
    </slot>
    <slot name="cr_amt" concept="refund" type="money" noun="refund">
      <clause>you get X back</clause>
    </slot>
    <slot name="rstk_fee" concept="fee" type="money" noun="restocking fee">
      <predicate>carry a restocking fee of X</predicate>
      <predicate when="zero">have no restocking fee</predicate>
    </slot>
    <slot name="tender" concept="payment-method" type="category" noun="refund method">
      <clause>you will be refunded by X</clause>
      <question>How would you like your refund?</question>
    </slot>
    <slot name="rtn_by" concept="deadline" type="date" noun="return deadline">
      <predicate>must be sent by X</predicate>
    </slot>
    <slot name="rcvd_dt" concept="received-date" type="date" noun="date received" head="date">
      <predicate>was received on X</predicate>
    </slot>
    <slot name="dispo" concept="status" type="status" noun="status">
      <predicate when="done">has been X</predicate>
      <predicate when="state">be X</predicate>
    </slot>
    <slot name="ppd_lbl" concept="includes" type="boolean" noun="a prepaid label">
      <predicate>come with a prepaid label</predicate>
    </slot>
    <slot name="pop_req" concept="requires" type="boolean" noun="proof of purchase">
      <predicate>require proof of purchase</predicate>
    </slot>
  </domain>
  <domain name="loyalty_card" thing="card" mention="your card">
    <intent name="getRewards" reports="true">
      <goal>check your rewards</goal>
    </intent>
    <intent name="redeemPoints" transactional="true">
      <goal>redeem your points</goal>
      <success>your points have been redeemed</success>
    </intent>
    <slot name="memberNumber" concept="identifier" type="code" noun="member number" mention="card X" identifies="true">
      <modifier>numbered X</modifier>
    </slot>
    <slot name="tier" concept="level" type="category" noun="tier">
      <clause>you are a X member</clause>
    </slot>
    <slot name="pointsBalance" concept="own-count" type="count" noun="points balance" unit="points">
      <clause>you have X points</clause>
    </slot>
    <slot name="pointsToNextTier" concept="remaining" type="count" noun="number of points to the next tier" unit="points">
      <clause>you are X points from the next tier</clause>
    </slot>
    <slot name="pointsToRedeem" concept="quantity" type="count" noun="number of points to redeem" unit="points">
      <object>X points</object>
      <question>How many points would you like to use?</question>
    </slot>
    <slot name="rewardName" concept="item" type="name" noun="reward">
      <modifier>for X</modifier>
      <question>Which reward would you like?</question>
    </slot>
    <slot name="voucherValue" concept="worth" type="money" noun="voucher value" of="voucher">
      <clause>your voucher is worth X</clause>
    </slot>
    <slot name="voucherCode" concept="promo-code" type="code" noun="voucher code">
      <clause>your voucher code is X</clause>
    </slot>
    <slot name="pointsExpireOn" concept="expiry-date" type="date" noun="expiry date" of="points">
      <clause>your points expire on X</clause>
    </slot>
    <slot name="memberSince" concept="start-date" type="date" noun="joining date">
      <action>joined on X</action>
    </slot>
    <slot name="homeStore" concept="venue" type="place" noun="home store">
      <clause>your home store is X</clause>
    </slot>
    <slot name="emailOffers" concept="enabled" type="boolean" noun="email offers">
      <predicate>have email offers turned on</predicate>
    </slot>
  </domain>
  <domain name="clickandcollect" thing="store">
    <intent name="FINDSTORE">
      <goal>find a store</goal>
    </intent>
    <intent name="bookcollection" transactional="true">
      <goal>book a collection</goal>
      <success>your collection is booked</success>
    </intent>
    <slot name="STORENAME" concept="venue-name" type="name" noun="store name" identifies="true">
      <modifier>at X</modifier>
    </slot>
    <slot name="storeaddr" concept="address" type="place" noun="address">
      <predicate>be at X</predicate>
    </slot>
    <slot name="DistMiles" concept="distance" type="measure" noun="distance" unit="miles" less="close" more="far">
      <predicate>be X miles away</predicate>
    </slot>
    <slot name="closesat" concept="closing-time" type="time" noun="closing time">
      <predicate>close at X</predicate>
    </slot>
    <slot name="STOREPHONE" concept="phone" type="phone" noun="phone number">
      <predicate>can be reached on X</predicate>
    </slot>
    <slot name="collectdate" concept="pickup-date" type="date" noun="collection date">
      <modifier>on X</modifier>
      <action>collect it on X</action>
    </slot>
    <slot name="COLLECTTIME" concept="pickup-time" type="time" noun="collection time">
      <modifier>at X</modifier>
      <action>collect it at X</action>
    </slot>
    <slot name="collectorname" concept="person" type="name" noun="collector's name">
      <clause>X will collect it</clause>
      <question>Who will collect it?</question>
    </slot>
    <slot name="HoldDays" concept="time-span" type="duration" noun="holding period" unit="days">
      <predicate>hold orders for X days</predicate>
    </slot>
    <slot name="lockerno" concept="position" type="code" noun="locker number">
      <clause>your order is in locker X</clause>
    </slot>
    <slot name="HASPARKING" concept="has" type="boolean" noun="parking">
      <predicate>have parking</predicate>
    </slot>
    <slot name="curbside" concept="offers" type="boolean" noun="curbside pickup">
      <predicate>offer curbside pickup</predicate>
    </slot>
  </domain>
</grammar>

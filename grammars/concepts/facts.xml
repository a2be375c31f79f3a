<?xml version="1.0" encoding="UTF-8"?>
<!-- Yes/no slots. {complement} is the words that complete the phrase, which is written for yes. -->
<grammar version="1">
  <inference>

    <!-- It has something: "wifi", "a garden" -->
    <concept name="has" type="boolean" general="true" takes="noun" marks="has, have, with">
      <names>has, have, with, has wifi, has parking, has garden, wifi, has attachments, air conditioning, has pool,
        equipped with</names>
      <predicate>have {complement}</predicate>
      <modifier>with {complement}</modifier>
    </concept>

    <!-- It is something: "refundable", "in stock", "open on Sundays", "a gift" -->
    <concept name="is" type="boolean" general="true" takes="quality" marks="is, are">
      <names>is, is active, refundable, is public, available, is urgent, furnished, in stock, is recurring, accessible,
        is default, private, overdue, is open, eligible, valid, online, is free, family friendly</names>
      <predicate>be {complement}</predicate>
    </concept>

    <!-- Something has been done to it: "paid", "verified" -->
    <concept name="has-been" type="boolean" takes="participle" marks="is, are, was, has been, been, has">
      <names>been, paid, verified, is verified, approved, confirmed, is paid, completed, signed, cancelled, archived,
        delivered, is read, merged, was sent, resolved</names>
      <predicate>has been {complement}</predicate>
    </concept>

    <!-- Something can be done to it: "renewed online" -->
    <concept name="can-be" type="boolean" takes="participle" marks="can be">
      <names>can be, can be cancelled, can be renewed, can be returned, can be transferred, may be shared</names>
      <predicate>can be {complement}</predicate>
    </concept>

    <!-- It does something: the complement is a verb phrase, "renew automatically", "accept cash" -->
    <concept name="does" type="boolean" general="true" takes="verb">
      <names>accepts cards, auto renew, serves alcohol, supports video, renews automatically, accepts insurance, covers
        theft, ships abroad, takes cash, uses encryption</names>
      <predicate>{complement}</predicate>
    </concept>

    <!-- Something comes with it: "breakfast" -->
    <concept name="includes" type="boolean" takes="noun" marks="includes, include, included, incl">
      <names>includes, included, include, breakfast included, includes tax, meals included, inclusive, bills included,
        comes with</names>
      <predicate>include {complement}</predicate>
      <modifier>with {complement}</modifier>
    </concept>

    <!-- It permits something: "pets" -->
    <concept name="allows" type="boolean" takes="noun" marks="allows, allow, allowed, permitted, permits, welcome, ok">
      <names>allows, allowed, allow, permitted, pets allowed, smoking allowed, pets welcome, allow comments, dogs ok,
        welcome</names>
      <predicate>allow {complement}</predicate>
    </concept>

    <!-- It needs something: "a signature" -->
    <concept name="requires" type="boolean" takes="noun" marks="requires, require, required, needs, need, needed, mandatory">
      <names>requires, required, require, needs, needed, signature required, requires approval, needs referral, booking
        required, mandatory</names>
      <predicate>require {complement}</predicate>
    </concept>

    <!-- Something is available there: "parking" -->
    <concept name="offers" type="boolean" takes="noun" marks="offers, offer, offered, provides, provided, available, availability">
      <names>offers, offered, available, parking available, offers delivery, provides, provided, availability</names>
      <predicate>offer {complement}</predicate>
    </concept>

    <!-- A setting is switched on: "roaming", "autopay" -->
    <concept name="enabled" type="boolean" takes="noun" marks="enabled, enable, on, active, activated">
      <names>enabled, enable, on, active, notifications enabled, autopay, roaming on, alerts on, activated, turned on,
        encryption enabled</names>
      <predicate>have {complement} turned on</predicate>
      <modifier>with {complement}</modifier>
    </concept>

    <!-- The user asks for an extra: "insurance", "a receipt" -->
    <concept name="wants" type="boolean" takes="noun" marks="wants, want, wanted, add, requested, desired, with">
      <names>wants, want, add, requested, add insurance, wants receipt, desired, gift wrap, with subtitles, opt in,
        wanted</names>
      <modifier>with {complement}</modifier>
      <clause>you want {complement}</clause>
      <question>Would you like {complement}?</question>
    </concept>

    <!-- The user asks for something to be done: the complement is a verb phrase, "notify the team" -->
    <concept name="wants-to" type="boolean" general="true" takes="verb" marks="should">
      <names>should, notify, send reminder, notify customer, send email, overwrite, force, skip, delete source, save
        card, share location</names>
      <clause>you want to {complement}</clause>
      <question>Would you like to {complement}?</question>
    </concept>

    <!-- The user is something: "a student", "eligible" -->
    <concept name="user-is" type="boolean" general="true" takes="person" marks="is">
      <names>is student, is member, is resident, is smoker, first time buyer, is new customer, self-employed, is
        veteran, is senior, pregnant</names>
      <clause>you are {complement}</clause>
      <question>Are you {complement}?</question>
    </concept>

    <!-- The user has something: "a referral" -->
    <concept name="user-has" type="boolean" general="true" takes="noun" marks="has, have">
      <names>has license, has referral, has insurance, has allergies, owns home, has permit, has passport, has
        membership</names>
      <clause>you have {complement}</clause>
      <question>Do you have {complement}?</question>
    </concept>

    <!-- Any other fact: the complement is a whole clause, "the police were called" -->
    <concept name="fact" type="boolean" general="true" takes="clause">
      <names>police called, anyone injured, keys returned, consent given, terms accepted, damage found</names>
      <clause>{complement}</clause>
    </concept>
  </inference>
</grammar>

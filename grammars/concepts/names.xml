<?xml version="1.0" encoding="UTF-8"?>
<!-- Names and codes: what a thing is called, and the numbers that stand for it -->
<grammar version="1">
  <inference>

    <!-- The name or title of the thing itself -->
    <concept name="name" type="name" broad="true" noun="name" if="is:of-thing|of-search,name:name|title head:name|title" unless="thing:@premises is:of-person cue:new" identifies="true" wh="which {thing}" mention="{mention}" otherwise="related-name">
      <names>name, title, label, full name, display name, official name, moniker, designation, appellation, called,
        known as</names>
      <question>Which {thing} would you like?</question>
      <modifier about="task" intents="{other-intents}">for X</modifier>
    </concept>

    <!-- The name of the thing itself, when it is a place that one goes to -->
    <concept name="venue-name" type="name" broad="true" noun="name" if="is:of-thing,name:name head:name thing:@premises" unless="cue:new is:of-person" identifies="true" wh="which {thing}" otherwise="venue">
      <names>name, place name, establishment name, business name, property name, site name, facility name, venue
        name</names>
      <modifier about="task" intents="{other-intents}">at X</modifier>
      <question>Which {thing} would you like?</question>
    </concept>

    <!-- The name of the thing itself, when it is a person whom one sees or hires -->
    <concept name="provider-name" type="name" broad="true" noun="name" if="is:of-thing,name:name head:name is:of-person" unless="cue:new" identifies="true" wh="which {thing}" otherwise="attendant">
      <names>name, provider name, professional name, practitioner name, specialist name</names>
      <modifier about="task" intents="{other-intents}">with X</modifier>
      <question>Which {thing} would you like to see?</question>
    </concept>

    <!-- The name that the user gives to something being made -->
    <concept name="new-name" type="name" noun="name" order="61">
      <names>new name, new title, name to give, desired name, new label, chosen name</names>
      <modifier>called X</modifier>
      <predicate>be called X</predicate>
      <question>What would you like to call it?</question>
    </concept>

    <!-- The number or code of the thing itself: "claim C12" -->
    <concept name="identifier" type="code" noun="number" if="is:of-thing head:id|identifier|number|reference" unless="unit" identifies="true" mention="{thing} X" otherwise="related-id" order="20">
      <names>ID, identifier, number, unique ID, unique identifier, reference, reference number, UUID, key, code, ID
        number</names>
      <modifier about="task" intents="{other-intents}">for {thing} X</modifier>
      <question>What is the {noun}?</question>
    </concept>

    <!-- The number or code of some other thing: an account, a customer, a project -->
    <concept name="related-id" type="code" noun="number" order="21">
      <names>account number, account ID, customer ID, customer number, user ID, project ID, member number, membership
        number, employee ID, student ID, patient ID, policy number, order ID, product ID, client ID, parent ID, team ID,
        card number, contract number</names>
      <modifier>for {label} X</modifier>
      <predicate>be for {label} X</predicate>
      <question>What is the {noun}?</question>
    </concept>

    <!-- The name of another thing that this one is for: a course, a campaign, a pet -->
    <concept name="related-name" type="name" noun="name" order="21">
      <names>project name, project, campaign, campaign name, course name, course, product name, event name, pet name,
        application name, service name, program name, account name, game, show</names>
      <modifier>for the {label} X</modifier>
      <predicate>be for the {label} X</predicate>
      <question>Which {label} is it for?</question>
    </concept>

    <!-- What the thing is kept in or is part of: a folder, repository, album, playlist -->
    <concept name="container" type="name" noun="folder" order="36">
      <names>folder, directory, repository, album, playlist, list, board, workspace, collection, bucket, namespace,
        library, channel, calendar, notebook, queue, cluster, series, portfolio, database, inbox</names>
      <modifier>in the {label} X</modifier>
      <predicate>be in the {label} X</predicate>
      <question>Which {label} is it in?</question>
    </concept>

    <!-- A number that the user is given to keep: confirmation, tracking, ticket -->
    <concept name="reference" type="code" noun="reference number" order="90">
      <names>confirmation number, confirmation code, reference number, tracking number, ticket number, booking
        reference, receipt number, case number, authorization code, transaction reference, tracking code, access code,
        reservation code</names>
      <modifier>with {noun} X</modifier>
      <clause>your {noun} is X</clause>
      <question>What is your {noun}?</question>
    </concept>

    <!-- A voucher or discount code -->
    <concept name="promo-code" type="code" noun="promo code" order="90">
      <names>promo code, discount code, coupon code, voucher code, coupon, promotion code, referral code, offer
        code</names>
      <modifier>with {noun} X</modifier>
      <action>use {noun} X</action>
      <question>What is your {noun}?</question>
    </concept>

    <!-- Any other code: a serial number, a hash, a postcode -->
    <concept name="code" type="code" noun="code" order="90">
      <names>serial number, postcode, zip code, postal code, SKU, barcode, hash, checksum, license plate, registration
        number, ISBN, IBAN, VIN, IP address, error code, batch number, lot number, tax ID, country code, part number,
        model number, commit hash, sort code, passport number, asset tag, bib number, badge number, plate, registration,
        national insurance number, meter number, MAC address, hostname, public IP, routing number, SWIFT code, tariff
        code, diagnosis code, microchip number, license number, catalog number</names>
      <modifier>with {noun} X</modifier>
      <question>What is the {noun}?</question>
    </concept>

    <!-- The version of software or of a document -->
    <concept name="version" type="code" noun="version" order="90">
      <names>version, version number, release, revision, edition</names>
      <modifier>at {noun} X</modifier>
      <predicate>be on {noun} X</predicate>
      <question>Which {noun} is it?</question>
    </concept>

    <!-- A numbered spot that is given to someone: seat, room, bay, lane, locker, cabin -->
    <concept name="position" type="code" noun="seat" order="42">
      <names>seat, seat number, room, room number, bay, lane, locker, locker number, cabin number, aisle, row, bed,
        ward, unit number, bin, stall, berth, section, zone, space number, parking space</names>
      <modifier>in {label} X</modifier>
      <modifier when="word">in the X</modifier>
      <modifier when="title">in X</modifier>
      <predicate>be in {label} X</predicate>
      <predicate when="word">be in the X</predicate>
      <predicate when="title">be in X</predicate>
      <question>Which {label} would you like?</question>
    </concept>

    <!-- A numbered point that one goes to: gate, counter, desk, dock, platform -->
    <concept name="gate" type="code" noun="gate" order="42">
      <names>gate, gate number, counter, desk, dock, platform number, terminal, window, table number, pier, stand,
        entrance, door</names>
      <modifier>at {label} X</modifier>
      <predicate>be at {label} X</predicate>
    </concept>

    <!-- The storey or deck -->
    <concept name="floor" type="code" noun="floor" order="42">
      <names>floor, floor number, storey, deck, level number, page</names>
      <modifier>on {label} X</modifier>
      <predicate>be on {label} X</predicate>
      <question>Which {label}?</question>
    </concept>

    <!-- A password, PIN, token or key -->
    <concept name="secret" type="code" noun="password">
      <names>password, PIN, token, API key, secret, passcode, security code, access token, passphrase, CVV</names>
      <question>What is your {noun}?</question>
    </concept>
  </inference>
</grammar>

<?xml version="1.0" encoding="UTF-8"?>
<!-- People and organisations -->
<grammar version="1">
  <inference>

    <!-- Someone with a role that no other concept has -->
    <concept name="person" type="name" noun="contact" order="87">
      <names>contact, contact person, contact name, emergency contact, beneficiary, witness, guarantor, referee,
        reviewer, approver, next of kin, guardian, parent, landlord, winner, nominee, spouse, sponsor, opponent,
        registrant, insured, insured name, runner, player, official, umpire, witness name, signatory name, deputy,
        dependant, partner, mentor, author contact, on-call engineer, prescriber, inspector, auditor, surveyor,
        solicitor, lawyer, judge, vet, coach name, co-signer, executor, trustee</names>
      <modifier>with X as the {noun}</modifier>
      <question>Who is the {noun}?</question>
    </concept>

    <!-- The user's own name, or that of whom it is for: patient, guest, holder -->
    <concept name="customer" type="name" noun="name" order="47">
      <names>customer, customer name, client, client name, patient, patient name, guest name, passenger name, applicant,
        applicant name, holder, holder name, member name, student name, employee, employee name, tenant, user, attendee
        name, full name, subscriber, buyer</names>
      <modifier>for X</modifier>
      <predicate>be for X</predicate>
      <question>What name should I use?</question>
    </concept>

    <!-- A detail of the user's that is only ever read back: first name, username, nationality -->
    <concept name="own-detail" type="text" noun="last name" order="87">
      <names>first name, last name, surname, given name, family name, middle name, username, nickname, nationality,
        gender, occupation, marital status, blood type, citizenship, handle, login</names>
      <modifier>with the {noun} X</modifier>
      <clause if="is:exact,cue:@user|your" unless="is:of-person|of-party">your {noun} is X</clause>
      <question if="is:exact,cue:@user|your" unless="is:of-party">What is your {noun}?</question>
    </concept>

    <!-- Who it is sent or paid to -->
    <concept name="recipient" type="name" broad="true" noun="recipient" order="45">
      <names>recipient, recipient name, receiver, receiver name, payee, addressee, consignee, send to, sent to, to,
        receiving party, receiving person, person paid, beneficiary of the payment, transferee, destination person,
        person receiving</names>
      <modifier>to X</modifier>
      <predicate>go to X</predicate>
      <question>Who is the {noun}?</question>
    </concept>

    <!-- Who it comes from -->
    <concept name="sender" type="name" noun="sender" order="45">
      <names>sender, sender name, from, payer, shipper, consignor, sent by, originator, sending party</names>
      <modifier>from X</modifier>
      <predicate>be from X</predicate>
      <question>Who is it from?</question>
    </concept>

    <!-- Who it belongs to -->
    <concept name="owner" type="name" noun="owner" order="47">
      <names>owner, owner name, owned by, proprietor, keeper, belongs to</names>
      <modifier>owned by X</modifier>
      <predicate>belong to X</predicate>
      <question>Who is the {noun}?</question>
    </concept>

    <!-- Who has been given it to do -->
    <concept name="assignee" type="name" noun="assignee" order="47">
      <names>assignee, assigned to, assignee name, person responsible, responsible, allocated to, assigned user,
        assigned person</names>
      <modifier>assigned to X</modifier>
      <predicate>be assigned to X</predicate>
      <question>Who should it be assigned to?</question>
    </concept>

    <!-- The member of staff who looks after it: adviser, case worker, adjuster -->
    <concept name="handler" type="name" noun="agent" order="87">
      <names>agent, case worker, adjuster, adviser, advisor, account manager, representative, handler, officer, broker,
        coordinator, driver, technician, engineer, manager, supervisor, agent name, consultant, courier name, case
        owner, caseworker, assessor, mechanic, fitter, installer, operator on duty, support agent, planner, dispatcher,
        loan officer</names>
      <modifier>handled by X</modifier>
      <predicate>be handled by X</predicate>
      <question>Who is your {noun}?</question>
    </concept>

    <!-- The professional whom an appointment is with -->
    <concept name="attendant" type="name" broad="true" noun="specialist" order="45">
      <names>doctor, doctor name, physician, dentist, clinician, nurse, specialist, stylist, practitioner, examiner,
        interviewer, surgeon, counselor</names>
      <modifier>with X</modifier>
      <predicate>be with X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- Who teaches it -->
    <concept name="teacher" type="name" broad="true" noun="instructor" order="47">
      <names>teacher, instructor, tutor, lecturer, professor, trainer, coach, taught by, teacher name, instructor
        name</names>
      <modifier>taught by X</modifier>
      <predicate>be taught by X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- Who hosts or organises it -->
    <concept name="host" type="name" noun="host" order="47">
      <names>host, organizer, organiser, presenter, hosted by, chair, host name, organizer name</names>
      <modifier>hosted by X</modifier>
      <predicate>be hosted by X</predicate>
      <question>Who is the {noun}?</question>
    </concept>

    <!-- Who leads or guides it -->
    <concept name="leader" type="name" noun="leader" order="47">
      <names>leader, guide, lead, led by, captain, facilitator, guide name</names>
      <modifier>led by X</modifier>
      <predicate>be led by X</predicate>
      <question>Who is the {noun}?</question>
    </concept>

    <!-- Its author, artist or composer -->
    <concept name="creator" type="name" broad="true" noun="author" order="35">
      <names>author, artist, composer, writer, singer, band, musician, photographer, painter, performer, by, author
        name, artist name, written by, performed by, journalist, byline, vocalist, recording artist, recording act,
        vocal artist, lyricist, songwriter</names>
      <modifier>by X</modifier>
      <predicate>be by X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- The user who made or opened a record -->
    <concept name="created-by" type="name" noun="creator" order="87">
      <names>created by, creator, opened by, made by, creator name</names>
      <modifier>created by X</modifier>
      <predicate>was created by X</predicate>
      <question>Who created it?</question>
    </concept>

    <!-- Who asked for it -->
    <concept name="requested-by" type="name" noun="requester" order="87">
      <names>requested by, requester, requestor, asked by</names>
      <modifier>requested by X</modifier>
      <predicate>was requested by X</predicate>
      <question>Who requested it?</question>
    </concept>

    <!-- Who reported it -->
    <concept name="reported-by" type="name" noun="reporter" order="87">
      <names>reported by, reporter, raised by, reporter name</names>
      <modifier>reported by X</modifier>
      <predicate>was reported by X</predicate>
      <question>Who reported it?</question>
    </concept>

    <!-- Who signed for it -->
    <concept name="signed-by" type="name" noun="signer" order="87">
      <names>signed by, signed for by, signatory, signer</names>
      <modifier>signed for by X</modifier>
      <predicate>was signed for by X</predicate>
    </concept>

    <!-- Who directed a film or play -->
    <concept name="director" type="name" broad="true" noun="director" order="35">
      <names>director, directed by, director name, filmmaker</names>
      <modifier>directed by X</modifier>
      <predicate>be directed by X</predicate>
      <question>Which director would you like?</question>
    </concept>

    <!-- Who stars in it -->
    <concept name="performer" type="name" broad="true" noun="cast" order="35">
      <names>actor, actors, actress, cast, starring, star, cast member, actor name</names>
      <modifier>starring X</modifier>
      <predicate>star X</predicate>
      <question>Which actor would you like?</question>
    </concept>

    <!-- Who takes part -->
    <concept name="participants" type="name" noun="attendees" order="47">
      <names>attendees, participants, invitees, guest list, members, people invited, attendee list</names>
      <modifier>with X</modifier>
      <predicate>include X</predicate>
      <question>Who should take part?</question>
    </concept>

    <!-- Its brand or maker -->
    <concept name="maker" type="name" noun="manufacturer" order="28">
      <names>manufacturer, brand, make, maker, made by, brand name, producer, manufacturer name, developer</names>
      <modifier>from X</modifier>
      <predicate>be made by X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- The company that runs a vehicle or route -->
    <concept name="operator" type="name" broad="true" noun="operator" order="28">
      <names>operator, airline, airlines, operated by, operating company, line, carrier, operator name, airline name,
        air carrier, company</names>
      <adjective if="thing:@vehicle">X</adjective>
      <modifier unless="thing:@vehicle">with X</modifier>
      <predicate>be operated by X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- The company that provides or sells it -->
    <concept name="supplier" type="name" noun="provider" order="45">
      <names>provider, supplier, vendor, seller, merchant, retailer, dealer, issuer, lender, insurer, provider name,
        supplier name, vendor name, seller name, sold by, service provider, insurance company, underwriter, registrar,
        bank, agency, wholesaler, distributor, network operator, host company</names>
      <modifier>from X</modifier>
      <predicate>be from X</predicate>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- The company that carries goods -->
    <concept name="carrier" type="name" noun="carrier" order="45">
      <names>carrier, courier, shipping company, shipping carrier, haulier, delivery company, carrier name, forwarder,
        shipping provider</names>
      <modifier>with X</modifier>
      <question>Which {noun} would you like?</question>
    </concept>

    <!-- Who publishes it -->
    <concept name="publisher" type="name" noun="publisher" order="36">
      <names>publisher, published by, publisher name, publishing house, imprint, outlet</names>
      <modifier>published by X</modifier>
      <predicate>be published by X</predicate>
    </concept>

    <!-- The company that a job or person is at -->
    <concept name="employer" type="name" noun="employer" order="44">
      <names>employer, company, company name, organization, employer name, firm, institution, organisation, school,
        university</names>
      <modifier>at X</modifier>
      <predicate>be at X</predicate>
      <question>Which {noun} is it?</question>
    </concept>

    <!-- The team, department or class that it is in -->
    <concept name="group" type="name" noun="department" order="87">
      <names>department, team, division, group, faculty, squad, team name, department name, business unit, cohort,
        league</names>
      <modifier if="is:exact">in the X {head}</modifier>
      <predicate if="is:exact">be in the X {head}</predicate>
      <question>Which {label} is it?</question>
    </concept>

    <!-- A number to call -->
    <concept name="phone" type="phone" noun="phone number">
      <names>phone, phone number, telephone, telephone number, contact number, contact phone, helpline, hotline, number
        to call, contact phone number, digits to dial, contact line, phone line, booking line, reception number, front
        desk number, office number, business phone, calling number, number to ring, phone contact, contact
        digits</names>
      <clause>you can reach the {party} at X</clause>
      <modifier>with the {noun} X</modifier>
      <question>What is the {noun}?</question>
    </concept>

    <!-- The user's phone number -->
    <concept name="own-phone" type="phone" noun="phone number">
      <names>mobile number, mobile, cell number, cell phone, callback number, customer phone, user phone, your phone
        number, home phone, mobile phone</names>
      <clause>you can reach the {party} at X</clause>
      <modifier>with the {noun} X</modifier>
      <clause if="cue:@user|your|mobile|cell|callback" unless="is:of-person|of-party">your {noun} is X</clause>
      <question if="is:exact,cue:@user|your" unless="is:of-party">What is your {noun}?</question>
    </concept>

    <!-- An address to write to -->
    <concept name="email" type="text" noun="email address">
      <names>contact email, support email, email, email address, contact email address</names>
      <clause if="cue:support|help|enquiry|inquiry,thing:@premises" unless="cue:@user|your">you can write to X</clause>
      <modifier>with the {noun} X</modifier>
      <question>What is the {noun}?</question>
    </concept>

    <!-- The user's email address -->
    <concept name="own-email" type="text" noun="email address">
      <names>email, email address, user email, customer email, your email, mail address, billing email, notification
        email</names>
      <modifier>with the {noun} X</modifier>
      <clause if="cue:@user|your" unless="is:of-person|of-party">your {noun} is X</clause>
      <question if="is:exact,cue:@user|your" unless="is:of-party">What is your {noun}?</question>
    </concept>

    <!-- A URL or path where it can be found -->
    <concept name="link" type="text" noun="link">
      <names>URL, link, website, web address, web page, homepage, URI, path, web link, hyperlink, site URL</names>
      <modifier>at X</modifier>
      <clause>you can find it at X</clause>
      <question>What is the {noun}?</question>
    </concept>
  </inference>
</grammar>

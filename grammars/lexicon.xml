<?xml version="1.0" encoding="UTF-8"?>
<!-- What the inflection tables lack or get wrong for our purposes, and the classes that operations ask about. -->
<grammar version="1">
  <lexicon>
    <!-- Soft-merge joins two verbs under a more general one that has an entry of its own. -->
    <verb lemma="travel, fly"/>
    <verb lemma="leave, depart, go, head, fly" is-a="travel"/>

    <verb lemma="set up, call for"/>

    <verb lemma="check in, log in, sign in, move in, turn on, switch on"/>
    <verb lemma="run" past-participle="run"/>
    <verb lemma="quit" past="quit" past-participle="quit"/>
    <verb lemma="text" past="texted" past-participle="texted"/>

    <!-- These have no progressive: "you need 2 rooms". Those of desire cannot follow "would you like to" either. -->
    <verb lemma="want, need, like, prefer, wish, love, hate" is-a="stative desire"/>
    <verb lemma="own, owe, know, believe, belong, contain, include, cover, cost, weigh, consist, require, allow,
                 permit, suppose, expect, qualify, deserve, lack, depend, seem, mean, fit, hold, support, feature,
                 offer, accept, cause, locate, base, insure, interest, entitle, live, exceed, match"
          is-a="stative"/>
    <!-- A predicate can start with the past of these without an object: "expired on X", but "was delivered on X". -->
    <verb lemma="arrive, depart, leave, land, ship, sail, board, dock, return, travel, move, stop, start, begin, end,
                 finish, open, close, reopen, expire, lapse, renew, launch, premiere, air, play, run, pass, fail,
                 succeed, work, last, happen, occur, change, increase, decrease, rise, fall, drop, grow, improve,
                 decline, peak, vary, come, go, turn, switch, restart, reboot, reset, crash, freeze, break, stall,
                 connect, disconnect, reconnect, sync, update, upgrade, charge, drain, overheat, leak, trip, trigger,
                 ring, respond, reply, answer, call, check, sign, log, join, quit, retire, resign, graduate, enroll,
                 register, apply, attend, visit, stay, wait, remain, live, die, appear, disappear, clear, settle,
                 bounce, post, mature, sell, win, lose, score, tie, complete, resume, pause, continue,
                 recover, fly, drive, walk, ride, meet, agree, time, cost, weigh, trade, vest, accrue,
                 activate, load, boot, shut, lock, unlock, sleep, wake, take, get, set, pull, head, speak"
          is-a="intransitive"/>
    <!-- After "have", their participles make a perfect, "have received payment", and are no adjectives. -->
    <verb lemma="receive, arrive, depart, leave, land, come, go, pass, fail, clear, reach, enter, exceed, gain, earn,
                 win, lose, accept, decline, take, give, get, make, find, meet, miss, begin, start, stop,
                 become, happen, expire, ship"
          is-a="event"/>
    <!-- "rated X" stands for "be rated X". -->
    <verb lemma="rate, call, name, price, title, label, number, rank, mark, grade, size" is-a="naming"/>
    <!-- A clause that starts with one is an order, even if another word could be its verb: "take X drops". -->
    <verb lemma="take, allow, use, add, bring, give, apply, wait, press, dial, enter, pay, keep, expect, avoid, drink,
                 eat, send, show"
          is-a="instruction"/>
    <!-- Their passives stay in the present before a later date: "is booked for X". -->
    <verb lemma="schedule, plan, book, reserve, set, arrange, confirm, estimate, forecast, predict" is-a="arranging"/>
    <!-- They are also the past of "lie", "grind", "wind" and "bear", which is rarer. -->
    <verb lemma="lay, ground, wound, bore"/>

    <noun lemma="burger, cheeseburger, taco, burrito, latte, cappuccino, espresso, smoothie, donut, bagel, nugget"/>
    <noun lemma="person" plural="people" is-a="person"/>
    <noun lemma="doctor, dentist, stylist, therapist, physician, specialist, surgeon, nurse, vet, veterinarian, lawyer,
                 tutor, teacher, trainer, instructor, guide, driver, agent, advisor, plumber, electrician,
                 mechanic, barber, cleaner, sitter, babysitter, contractor, photographer, artist, author, director,
                 actor, singer, host, owner, recipient, receiver, contact, customer, patient, employee, manager,
                 user, client, subscriber, tenant, applicant, candidate, colleague, player, buyer, seller"
          is-a="person" pronoun="they"/>
    <noun lemma="traveler, traveller, passenger, rider, guest, adult, child, kid, infant, diner, attendee, visitor,
                 participant, occupant, student, member"
          is-a="person"/>

    <noun lemma="information, money, music, food, weather, wifi, internet, parking, luggage, baggage, insurance, alcohol,
                 equipment, furniture, advice, news, access, laundry, seating, cash, help, assistance, software, mail,
                 transport, transportation, accommodation, traffic, storage, entertainment, media, content, data"
          mass="true"/>
    <noun lemma="electricity, feedback, hardware, firmware, malware, homework, housework, knowledge, research,
                 evidence, progress, merchandise, machinery, clothing, footwear, eyewear, underwear, sportswear,
                 cookware, jewelry, jewellery, cutlery, crockery, stationery, bedding, packaging, shipping, postage,
                 freight, housing, lodging, heating, plumbing, childcare, healthcare, maintenance, roaming, bandwidth,
                 airtime, legroom, physics, mathematics, maths, economics, logistics, analytics, aerobics, gymnastics,
                 athletics, diabetes, measles"
          mass="true"/>
    <noun lemma="luggage, baggage, equipment, furniture, advice, news, information, feedback, evidence, mail,
                 software, hardware, music, jewelry, jewellery, machinery, cutlery, homework, content"
          counter="piece"/>
    <noun lemma="clothing, footwear, underwear, merchandise, stationery" counter="item"/>

    <noun lemma="trousers, pants, jeans, shorts, leggings, tights, joggers, chinos, slacks, overalls, dungarees,
                 pajamas, pyjamas, briefs, boxers, underpants, sweatpants, glasses, sunglasses, eyeglasses,
                 spectacles, goggles, binoculars, scissors, shears, pliers, tweezers, tongs, headphones, earphones,
                 earbuds, shoes, boots, sneakers, sandals, slippers, socks, gloves, mittens, earrings, skis, skates"
          number="plural" counter="pair"/>
    <noun lemma="clothes, goods, belongings, valuables, earnings, proceeds, arrears, premises, surroundings,
                 outskirts, groceries, toiletries, electronics, cosmetics, police, cattle, personnel"
          number="plural"/>
    <noun lemma="aircraft, spacecraft, hovercraft, series, species, sheep, deer, fish, goldfish, salmon, trout, cod, shrimp,
                 moose, bison, offspring, chassis, headquarters, crossroads"
          number="invariant"/>
    <noun lemma="attorney general" plural="attorneys general"/>
    <noun lemma="secretary general" plural="secretaries general"/>
    <noun lemma="notary public" plural="notaries public"/>
    <noun lemma="salesperson" plural="salespeople"/>
    <noun lemma="ox" plural="oxen"/>
    <noun lemma="breakfast, brunch, lunch, dinner, supper" is-a="meal"/>

    <!-- As the last word of an item's name, these are not made plural: "2 Olive Oil", "2 Mug Blue". -->
    <noun lemma="milk, water, juice, oil, rice, flour, sugar, salt, pepper, butter, cheese, bread, pasta, cereal,
                 honey, beef, pork, meat, bacon, toothpaste, shampoo, soap, detergent, sunscreen, paper, ink, paint,
                 glue, fuel, petrol, gasoline, diesel, sand, soil, compost, wood, cotton, wool, broccoli, spinach,
                 garlic, corn, ice"
          is-a="substance"/>
    <noun lemma="black, white, grey, gray, red, blue, green, yellow, pink, purple, brown, beige, navy, silver, gold,
                 small, medium, large, mini, max, pro, plus, ultra, lite, air, classic, deluxe, premium, standard,
                 original, zero, one, two"
          is-a="variant"/>
    <!-- These are, although the tables lack them. -->
    <noun lemma="TV, PC, DVD, CD, SSD, SUV, ATM, SIM, LED, GPU, CPU, PDF, ID, VM, hoodie, webcam, smoothie, earbud,
                 wearable, beanie, onesie, tee"/>

    <!-- The adjectives that count towards the descriptive style. -->
    <adj lemma="quick, simple, short, brief, clear, correct, complete, accurate, relevant, specific, possible, new, next,
                happy, glad, ready, good, great, nice, wonderful, pleasant, splendid, sorry, afraid, unable, able, further,
                other, free, cheap, expensive, inexpensive, moderate, available, total, average, live, direct, final,
                successful, important, small, little, warm, sincere, careful, honest, sure, last, first, second"/>
  </lexicon>
</grammar>

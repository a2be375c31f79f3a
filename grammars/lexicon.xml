<?xml version="1.0" encoding="UTF-8"?>
<!-- What the inflection tables lack or get wrong for our purposes, and the classes that operations ask about. -->
<grammar version="1">
  <lexicon>
    <!-- Soft-merge joins two verbs under a more general one that has an entry of its own. -->
    <verb lemma="travel, fly"/>
    <verb lemma="leave, depart, go, head, fly" is-a="travel"/>

    <!-- With these, the object alone tells the task: "Please confirm: a table for 2". -->
    <verb lemma="book, reserve, buy, purchase, get, order, rent, hire, schedule, make, arrange, set up, call for"
          is-a="obtain"/>

    <verb lemma="check in, log in, sign in, move in, turn on, switch on"/>
    <verb lemma="text" past="texted" past-participle="texted"/>

    <noun lemma="person" plural="people" is-a="person"/>
    <noun lemma="doctor, dentist, stylist, therapist, physician, specialist, surgeon, nurse, vet, veterinarian, lawyer,
                 tutor, teacher, trainer, instructor, guide, driver, agent, advisor, plumber, electrician,
                 mechanic, barber, cleaner, sitter, babysitter, contractor, photographer, artist, author, director,
                 actor, singer, host, owner, recipient, receiver, contact, customer, patient, employee, manager"
          is-a="person" pronoun="they"/>
    <noun lemma="traveler, traveller, passenger, rider, guest, adult, child, kid, infant, diner, attendee, visitor,
                 participant, occupant, student, member"
          is-a="person"/>

    <noun lemma="information, money, music, food, weather, wifi, internet, parking, luggage, baggage, insurance, alcohol,
                 equipment, furniture, advice, news, access, laundry, seating, cash, help, assistance, software, mail,
                 transport, transportation, accommodation, traffic, storage, entertainment, media, content, data,
                 credit"
          mass="true"/>

    <!-- The adjectives that count towards the descriptive style. -->
    <adj lemma="quick, simple, short, brief, clear, correct, complete, accurate, relevant, specific, possible, new, next,
                happy, glad, ready, good, great, nice, wonderful, pleasant, splendid, sorry, afraid, unable, able, further,
                other, free, cheap, expensive, inexpensive, moderate, available, total, average, live, direct, final,
                successful, important, small, little, warm, sincere, careful, honest, sure, last, first, second"/>
  </lexicon>
</grammar>

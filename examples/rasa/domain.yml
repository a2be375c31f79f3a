version: "3.1"

intents: [greet, book_flight, goodbye]
entities:
  - city:
      roles: [from, to]
  - date

slots:
  origin:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: city, role: from}
      - {type: from_text, conditions: [{active_loop: book_flight_form, requested_slot: origin}]}
  destination:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: city, role: to}
      - {type: from_text, conditions: [{active_loop: book_flight_form, requested_slot: destination}]}
  date:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: date}
      - {type: from_text, conditions: [{active_loop: book_flight_form, requested_slot: date}]}
  time:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_text, conditions: [{active_loop: book_flight_form, requested_slot: time}]}
  pin:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_text, conditions: [{active_loop: book_flight_form, requested_slot: pin}]}
  cabin:
    type: categorical
    values: [economy, business]
    influence_conversation: false
    mappings:
      - {type: from_text, conditions: [{active_loop: book_flight_form, requested_slot: cabin}]}

forms:
  book_flight_form:
    required_slots: [origin, destination, date, time, pin, cabin]

responses:
  # These have no acts, so they are served as Rasa would serve them.
  utter_greet:
    - text: Hello! Shall we book a flight?
      buttons:
        - {title: Book a flight, payload: /book_flight}
    - text: "Hello! :airplane: Shall we book a flight?"
      channel: slack
  utter_goodbye:
    - text: Goodbye!
    - text: Goodbye, and enjoy the lounge!
      condition:
        - {type: slot, name: cabin, value: business}
  utter_default:
    - text: Sorry, I didn't follow that.

  # With "confirm: true", the form's next question says the answer back. Each text is what is said if generation fails.
  utter_ask_origin:
    - text: Where are you leaving from?
      metadata:
        nlgpipe: {domain: travel, confirm: true}
  utter_ask_destination:
    - text: Where are you going?
      metadata:
        nlgpipe: {domain: travel, confirm: true}
  utter_ask_date:
    - text: On what date?
      metadata:
        nlgpipe: {domain: travel, confirm: true}
  utter_ask_time:
    - text: At what time?
      metadata:
        nlgpipe: {domain: travel, acts: request(depart-time), confirm: true}
  # The PIN has not opted in, so it is never said back.
  utter_ask_pin:
    - text: What is your frequent flyer PIN?
  utter_ask_cabin:
    - text: Economy or business?
      buttons:
        - {title: Economy, payload: economy}
        - {title: Business, payload: business}
      metadata:
        nlgpipe:
          domain: travel
          acts: select(cabin=[economy, business])

  utter_booked:
    - text: Your flight from {origin} to {destination} is booked.
      metadata:
        nlgpipe:
          domain: travel
          intent: book-flight
          acts: notify-success() inform(origin={origin}, destination={destination}, date={date}, depart-time={time})

version: "3.1"

rules:
  - rule: greet
    steps:
      - intent: greet
      - action: utter_greet
  - rule: say goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye
  - rule: start the form
    steps:
      - intent: book_flight
      - action: book_flight_form
      - active_loop: book_flight_form
  - rule: finish the form
    condition:
      - active_loop: book_flight_form
    steps:
      - action: book_flight_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_booked

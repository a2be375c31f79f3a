version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - hi there
      - hello again
      - good morning
  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - bye for now
      - thanks and goodbye
      - see you
  - intent: book_flight
    examples: |
      - book a flight
      - I need a flight
      - I want to fly
      - I want to fly from [Newark]{"entity": "city", "role": "from"} to [Dallas]{"entity": "city", "role": "to"}
      - a flight from [Dallas]{"entity": "city", "role": "from"} to [Boston]{"entity": "city", "role": "to"}
      - fly from [Denver]{"entity": "city", "role": "from"} to [Newark]{"entity": "city", "role": "to"} [tomorrow](date)
      - book a flight to [Denver]{"entity": "city", "role": "to"}
      - I need a flight to [Miami]{"entity": "city", "role": "to"} on [Friday](date)
      - I want to fly from [Boston]{"entity": "city", "role": "from"} on [Monday](date)
      - a flight from [Miami]{"entity": "city", "role": "from"} [today](date)

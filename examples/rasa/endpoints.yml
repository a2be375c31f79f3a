nlg:
  url: http://localhost:8000/rasa/nlg

from pathlib import Path

from nlgpipe import Generator

DOMAIN = """
slots:
  requested_slot: {type: any}
  size: {type: categorical, values: [small, large]}
  Size: {type: text}
  outdoor_seating: {type: bool}
  num_people: {type: float}
forms:
  book_table_form: {required_slots: [num_people]}
responses:
  utter_ask_book_table_form_num_people:
    - text: How many of you are there, {name}?
    - text: Lovely! How big is your party?
"""


def test_a_rasa_domain_starts_a_grammar_that_passes_check(run):
    Path("domain.yml").write_text(DOMAIN)
    assert run("grammar", "init", "domain.yml", "--domain", "cafe", "-o", "cafe.xml")[0] == 0
    assert run("grammar", "check", "cafe.xml")[:2] == (0, "")
    assert 'values="small|large"' in (text := Path("cafe.xml").read_text()) and "requested_slot" not in text
    nlg = Generator.load(grammar="cafe.xml", domain="cafe", strict=True)
    assert nlg.say("request(num_people)").text == "How big is your party?"
    assert nlg.say("inform(outdoor_seating=no)").text.endswith("doesn't have outdoor seating.")
    assert nlg.say("offer-intent", intent="book_table").text.endswith("book a table?")


def test_a_domain_without_slots_is_refused(run):
    Path("domain.yml").write_text("intents: [greet]")
    status, _, errors = run("grammar", "init", "--rasa-domain", "domain.yml")
    assert (status, 'domain.yml: this domain has no "slots"' in errors) == (2, True)

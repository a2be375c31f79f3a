import pytest

from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.notation import parse_term
from nlgpipe.grammar.rewrite import build
from nlgpipe.lang.wording import realize

LEXICON = Grammar().lexicon
FLIGHT, FLIGHTS = "flight.n[definite]", "flight.n[definite, plural]"

PHENOMENA = {
    "agreement": [
        (f"leave.v(I: {FLIGHT})", "The flight leaves."),
        (f"leave.v(I: {FLIGHTS})", "The flights leave."),
        ("be.v(I: I, II: ready.a)", "I am ready."),
        ("be.v(I: you, II: ready.a)", "You are ready."),
        ("be.v(I: there, II: seat.n[plural](DET: no))", "There are no seats."),
        ("be.v(I: there, II: and(COORD: bar.n[indefinite], COORD: pool.n[plural]))", "There is a bar and pools."),
        ("be.v(I: and(COORD: tea.n, COORD: coffee.n), II: free.a)", "Tea and coffee are free."),
        ("be.v(I: or(COORD: tea.n, COORD: coffee.n), II: free.a)", "Tea or coffee is free."),
        ("be.v(I: information.n[definite, plural], II: free.a)", "The information is free."),
    ],
    "tense and aspect": [
        (f"leave.v[past](I: {FLIGHT})", "The flight left."),
        (f"leave.v[future](I: {FLIGHT})", "The flight will leave."),
        ("travel.v[progressive](I: we)", "We are traveling."),
        ("wait.v[past, progressive](I: I)", "I was waiting."),
        (f"go.v[perfect](I: {FLIGHT})", "The flight has gone."),
        ("wait.v[past, perfect, progressive](I: they)", "They had been waiting."),
        ("blorg.v[past](I: it)", "It blorged."),
    ],
    "modals and passive": [
        ("go.v[can](I: she)", "She can go."),
        (f"book.v[passive](I: {FLIGHTS})", "The flights are booked."),
        (
            f"book.v[should, perfect, passive](I: {FLIGHT}, ATTR: by(II: I))",
            "The flight should have been booked by me.",
        ),
        (f"cancel.v[progressive, passive](I: {FLIGHT})", "The flight is being canceled."),
    ],
    "negation and do-support": [
        ("have.v[negated](I: it, II: wifi.n)", "It doesn't have wifi."),
        ("go.v[past, negated](I: they)", "They didn't go."),
        ("go.v[future, negated](I: it)", "It won't go."),
        ("go.v[can, negated](I: I)", "I can't go."),
        ("be.v[negated](I: I, II: sure.a)", "I am not sure."),
        ("worry.v[imperative, negated]", "Don't worry."),
        ("want.v(I: I, II: go.v[infinitive, negated])", "I want not to go."),
    ],
    "questions": [
        ("have.v[question](I: it, II: wifi.n)", "Does it have wifi?"),
        ("leave.v[question, perfect](I: it)", "Has it left?"),
        (
            "like.v[would, question](I: you, II: go.v[infinitive](ATTR: from(II: where)))",
            "Where would you like to go from?",
        ),
        (
            "search.v[should, question](I: I, ATTR: in[fronted](II: city.n(DET: which)))",
            "In which city should I search?",
        ),
        ('need.v[question](I: you, II: room.n[plural](DET: "how many"))', "How many rooms do you need?"),
        ("leave.v[question](I: flight.n(DET: which), ATTR: first.adv)", "Which flight leaves first?"),
        ("know.v(I: I, II: want.v[indirect](I: she, II: what))", "I know what she wants."),
        ("know.v(I: I, II: leave.v[indirect](I: it))", "I know whether it leaves."),
        ("leave.v[progressive](I: you, APPEND: right.a[question])", "You are leaving, right?"),
    ],
    "participles and relative clauses": [
        ("leave.v[participle](ATTR: on(II: Monday.n))", "Leaving on Monday."),
        ("film.n[indefinite](ATTR: make.v[passive, participle](ATTR: in(II: Rome.n)))", "A film made in Rome."),
        ("bus.n[plural](REL: stop.v(ATTR: here), REL: have.v(II: wifi.n))", "Buses that stop here and have wifi."),
        ("doctor.n[indefinite](REL: speak.v(II: French.n))", "A doctor who speaks French."),
        ("hotel.n[indefinite](REL: be.v(I: pool.n(POSS: whose), II: open.a))", "A hotel whose pool is open."),
        ("hotel.n[indefinite](REL: allow.v[passive](I: dog.n[plural]))", "A hotel where dogs are allowed."),
        (f"be.v(I: {FLIGHT}(APPEND: leave.v(ATTR: today)), II: full.a)", "The flight, which leaves today, is full."),
    ],
    "appositives and coordination": [
        ("be.v(I: Zoe.n(APPEND: hotel.n[indefinite]), II: open.a)", "Zoe, a hotel, is open."),
        ("find.v[past](I: I, II: Zoe.n(APPEND: inn.n[indefinite]))", "I found Zoe, an inn."),
        ("or(COORD: tea.n, COORD: milk.n, COORD: juice.n)", "Tea, milk or juice."),
        ("and(I: it, COORD: leave.v, COORD: arrive.v)", "It leaves and arrives."),
        ("but(COORD: leave.v(I: it), COORD: stay.v(I: you))", "It leaves, but you stay."),
        (
            "room.n[indefinite](ATTR: with(II: wifi.n), ATTR: with(II: view.n[indefinite]))",
            "A room with wifi and a view.",
        ),
    ],
    "possessives and pronouns": [
        (f"price.n(POSS: {FLIGHT})", "The flight's price."),
        (f"price.n(POSS: {FLIGHTS})", "The flights' price."),
        ("menu.n(POSS: child.n[definite, plural])", "The children's menu."),
        ("price.n(POSS: flight.n[pronominal])", "Its price."),
        ("tell.v(I: he, III: I, II: flight.n[pronominal, plural])", "He tells me them."),
        ("have.v(I: dentist.n[pronominal], II: time.n)", "They have time."),
        ('"pick up".v[imperative](II: car.n[pronominal])', "Pick it up."),
        ('"pick up".v[past](I: I, II: car.n[definite])', "I picked up the car."),
    ],
    "plurals and punctuation": [
        ("person.n[plural](DET: some)", "Some people."),
        ('"rental agency".n[plural]', "Rental agencies."),
        ("period(COORD: hello.canned[exclamation], COORD: go.v[question](FRONT: now, I: we))", "Hello! Now, do we go?"),
        ("confirm.v[imperative](ATTR: please, COLON: hour.n[indefinite])", "Please confirm: an hour."),
    ],
}


@pytest.mark.parametrize(
    ("tree", "text"), [pytest.param(*row, id=f"{name}: {row[1]}") for name, rows in PHENOMENA.items() for row in rows]
)
def test_tree_is_realized(tree, text):
    assert str(realize(build(parse_term(tree), {}), LEXICON)) == text


def test_contractions_can_be_left_out():
    tree = build(parse_term("and(COORD: go.v[can, negated](I: I), COORD: go.v[negated](I: it))"), {})
    assert str(realize(tree, LEXICON, contract=False)) == "I cannot go and it does not go."

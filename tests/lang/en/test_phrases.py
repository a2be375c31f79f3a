import pytest

from nlgpipe.errors import GrammarError
from nlgpipe.grammar.domain import read_phrase, reads_back
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.notation import format_tree
from nlgpipe.grammar.xml import Element

LEXICON = Grammar().lexicon


def phrase(role, text):
    return read_phrase(Element(role, text=text, source="mine.xml:7"), LEXICON)


@pytest.mark.parametrize(
    ("role", "text", "tree"),
    [
        ("predicate", "have live music", "have.v(II: music.n(ATTR: live.a))"),
        ("predicate", "be shared with others", "share.v[passive](ATTR: with(II: other.n[plural]))"),
        ("action", "pick up the car", '"pick up".v(II: car.n[definite])'),
        ("action", "drop it off", '"drop off".v(II: it)'),
        ("modifier", "leaving today", 'leave.v[participle](ATTR: ""(II: today))'),
        ("clause", "pets aren't allowed", "allow.v[passive, negated](I: pet.n[plural])"),
        ("clause", "your table has been booked", "book.v[perfect, passive](I: table.n(POSS: you))"),
        ("question", "Where are you flying from?", "fly.v[progressive, question](I: you, ATTR: from(II: where))"),
        ("question", "Who is coming?", "come.v[progressive, question](I: who)"),
    ],
)
def test_phrase_is_read_as_its_tree(role, text, tree):
    assert format_tree(phrase(role, text).tree) == tree


@pytest.mark.parametrize(
    ("role", "text"),
    [
        ("object", "a X percent chance of rain"),
        ("object", "X degrees Fahrenheit"),
        ("modifier", "out of X"),
        ("predicate", "cost X per night"),
        ("clause", "you can reach them at X"),
        ("clause", "entrance to the park is free"),
        ("question", "In which city should I search?"),
        ("question", "What time would you like the table for?"),
        ("question", "Would you like me to book it?"),
    ],
)
def test_phrase_reads_back_as_written(role, text):
    assert reads_back(phrase(role, text), LEXICON)


def test_a_misread_phrase_does_not_read_back():
    assert not reads_back(phrase("clause", "the hotels has a pool"), LEXICON)


@pytest.mark.parametrize(
    ("role", "text", "problem"),
    [
        ("predicate", "X costs", "must start with a verb"),
        ("clause", "wifi", "needs a subject and a verb"),
        ("predicate", "go from X to X", "an X too many"),
    ],
)
def test_unreadable_phrase_names_its_line(role, text, problem):
    with pytest.raises(GrammarError, match=f"mine.xml:7: .*{problem}"):
        phrase(role, text)

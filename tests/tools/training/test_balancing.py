from collections import Counter
from random import Random

from nlgpipe.realizers.styles.measures import STYLES
from nlgpipe.tools.training.balancing import balanced
from nlgpipe.tools.training.pairs import Pair


def texts(source, acts, short, other):
    styles = [("short",)] * short + [()] * other
    return [Pair("schema", source, f"{source} {number}", each, acts) for number, each in enumerate(styles)]


def unlabelled(texts):
    return [() for _ in texts]


def test_a_code_is_taught_where_the_input_does_not_give_it_away():
    pairs = texts("goodbye", 1, short=400, other=4) + texts("inform inform offer", 3, short=4, other=400)
    examples = balanced(pairs, 2000, ["short"], unlabelled, Random(0))
    coded = Counter(example.source for example in examples if example.styles)
    assert len(examples) == 2000
    assert coded["inform inform offer"] > 10 * coded["goodbye"] > 0


def test_a_text_gets_only_codes_of_its_own_styles_and_few_texts_are_labelled():
    pairs, asked = texts("a", 1, short=900, other=100) + texts("b {0}", 2, short=10, other=990), []

    def label(texts):
        asked.extend(texts)
        return [("formal",) * text.endswith(("1", "3", "5")) for text in texts]

    examples = balanced(pairs, 4000, STYLES, label, Random(0))
    short = {pair.target for pair in pairs if pair.styles}
    assert {example.styles for example in examples} == {(), ("short",), ("formal",), ("formal", "short")}
    assert all(example.target in short for example in examples if "short" in example.styles)
    assert all(example.target.endswith(("1", "3", "5")) for example in examples if "formal" in example.styles)
    assert len(asked) <= 800


def test_no_text_is_repeated_while_another_of_its_input_is_unused():
    examples = balanced(texts("a", 1, short=5, other=5), 25, [], unlabelled, Random(0))
    assert sorted(Counter(examples).values()) == [2] * 5 + [3] * 5

import pytest

from nlgpipe import Generator
from nlgpipe.lang.wording import Wording
from nlgpipe.realizers.neural.keeping import keeps_draft, needs_rules


@pytest.mark.parametrize(
    ("acts", "text", "is_kept"),
    [
        ("inform(tolerance=2 mm)", "Its tolerance is {0}.", True),
        ("inform(tolerance=2 mm)", "It has a grace period of {0}.", False),
        ("inform(flavour=coconut, inscription=Ann)", "The flavour is {0}, for {1}.", False),
    ],
)
def test_a_guessed_slot_keeps_its_words(nlg, acts, text, is_kept):
    draft = nlg.stages(acts).draft
    source = str(draft.plans[0].wording)
    assert keeps_draft(Wording.parse(source), draft)
    assert keeps_draft(Wording.parse(text), draft) == is_kept


@pytest.mark.parametrize(("count", "is_kept"), [(1, False), (2, True)])
def test_one_gains_no_plural(count, is_kept):
    draft = Generator.load(domain="Restaurants_1").stages(f"confirm(party_size={count})").draft
    assert keeps_draft(Wording.parse("A table for {0} guests, right?"), draft) == is_kept


@pytest.mark.parametrize(
    ("acts", "is_needed"),
    [("inform-all(wifi=yes)", True), ("inform-no-info(price)", True), ("inform-count(count=3)", False)],
)
def test_the_rules_judge_what_is_said_of_all_things_or_is_unknown(travel, acts, is_needed):
    assert needs_rules(travel.stages(acts).draft) == is_needed

"""What the judge is told about each word. This needs no model."""

import pytest

from nlgpipe.check.model.hints import Hint
from nlgpipe.check.model.pairs import pair_of
from nlgpipe.check.model.reference import References
from nlgpipe.check.texts import readings_of

TIMES = {"domain": "Flights_1", "acts": "inform(outbound_departure_time=7 am, outbound_arrival_time=9 am)"}
FACTS = {"domain": "Restaurants_1", "acts": "inform(has_live_music=False, serves_alcohol=True)"}
CAUSE = {"domain": "Restaurants_1", "acts": "inform(city=Reno) because inform(serves_alcohol=True)"}
DATE = {"domain": "travel", "now": "2026-06-01T10:00", "acts": "inform(depart-date=2026-03-01)"}


@pytest.mark.parametrize(
    ("turn", "text", "hint", "words"),
    [
        (TIMES, "It arrives at 9 am, having left at 7 am.", Hint.CROSSED, []),
        (TIMES, "It arrives at 7 am, having left at 9 am.", Hint.CROSSED, ["Beta", "Alpha"]),
        (FACTS, "They serve alcohol.", Hint.UNSAID, ["live", "music"]),
        (CAUSE, "They sell alcohol, so it is in Reno.", Hint.SUPPORT, ["alcohol"]),
        (DATE, "It leaves on March 1.", Hint.PAST, ["Alpha"]),
        (FACTS, "No music. Any alcohol?", Hint.ASKED, ["Any", "alcohol", "?"]),
    ],
)
def test_a_hint_is_on_these_words(nlg, turn, text, hint, words):
    stages, references = nlg.stages(turn), References(nlg.grammar, {"text": ["Alpha", "Beta"]})
    wording = readings_of(text, stages.values, stages.draft)[0]
    pair = pair_of(wording, references.of(stages.draft), references.concepts)
    side = pair.premise if hint is Hint.UNSAID else pair.hypothesis
    assert sorted(side.text[word.start : word.end] for word in side.words if word.hints & hint) == sorted(words)
    assert not any(value in pair.premise.text + pair.hypothesis.text for value in stages.values)

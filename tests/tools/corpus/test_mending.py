from pathlib import Path

from nlgpipe import Generator
from nlgpipe.lang.wording import Wording
from nlgpipe.tools.corpus.mending import Reply, by_agreement, from_services

TRADE = Path(__file__).parents[3] / "corpora" / "services" / "train" / "retail"


def test_the_reply_that_is_most_like_the_others_comes_first():
    texts = ["Lovely weather for {0}!", "It costs {0}.", "It costs {0} a night.", "It costs {0}.", "The price is {0}."]
    replies = [Reply(None, text, Wording.parse(text)) for text in texts]
    ranked = [reply.text for reply in by_agreement(replies, replies)]
    assert (ranked[0], ranked[-1], len(ranked)) == ("It costs {0}.", "Lovely weather for {0}!", 4)


def test_a_reworded_turn_names_only_slots_of_its_reworded_service():
    services, turns = from_services(TRADE)
    nlg = Generator.load(schema=services, strict=True)
    reworded = [turn for turn in turns if turn["domain"].endswith("_2")][::10]
    assert len(reworded) > 10
    assert [nlg.say(turn).fallback for turn in reworded] == [None] * len(reworded)

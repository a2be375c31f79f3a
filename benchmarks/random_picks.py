"""The baseline for the ranker: like `nlgpipe batch`, but each turn gets one of its plans at random.

python benchmarks/random_picks.py SCHEMA < turns.jsonl
"""

import json
import sys
from functools import cache
from random import Random

from nlgpipe.acts.formats import BadTurn, read_turns
from nlgpipe.grammar.layers import Grammar
from nlgpipe.planning.sentence.planner import SentencePlan, SentencePlanner
from nlgpipe.planning.text.planner import plan_text
from nlgpipe.planning.text.shape import Shape
from nlgpipe.planning.text.splitting import split


def main(schema: str) -> None:
    grammar, random = Grammar(schemas=[schema]), Random(0)
    planner = SentencePlanner(grammar)

    @cache
    def plans(shape: Shape) -> list[SentencePlan]:
        return planner.plans(plan_text(shape, grammar))

    for turn in read_turns(None):
        if isinstance(turn, BadTurn):
            sys.exit(turn.error)
        parts = split(turn, grammar)
        text, _ = random.choice(plans(parts.shape)).wording.fill(parts.values)
        print(json.dumps({"id": turn.id, "text": text}))


if __name__ == "__main__":
    main(*sys.argv[1:])

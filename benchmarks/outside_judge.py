"""How well the outside judge of `formal` agrees with people: `python benchmarks/outside_judge.py FORMALITY_FOLDER`."""

import sys
from itertools import product
from pathlib import Path
from random import Random

from nlgpipe.tools.evaluation.outside import QUESTIONS, load_asker

EACH = 50


def main(folder: str) -> None:
    lines = (line for name in ("answers", "email") for line in (Path(folder) / name).read_text("utf-8").split("\n"))
    rows = (line.split("\t") for line in lines if line)
    rated = [(float(row[0]), row[3]) for row in rows if 7 <= len(row[3].split()) <= 14]
    random, question = Random(2), QUESTIONS["formal"]
    ask = load_asker(question.model, None)
    formal, informal = (
        ask(question, random.sample([text for score, text in rated if sign * score >= 1], EACH)) for sign in (1, -1)
    )
    ordered = sum(high > low for high, low in product(formal, informal)) / EACH**2
    print(f"Of the pairs of {EACH} formal and {EACH} informal sentences, it orders {ordered:.0%} as people did.")


if __name__ == "__main__":
    main(*sys.argv[1:])

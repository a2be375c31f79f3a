"""Sheets for reading the neural realizer's texts one by one, and for comparing them blind with the grammar's.

    python benchmarks/neural_reading.py SGD_DEV FOLDER [--shapes 200] [--seed 0]

FOLDER gets `faithfulness.txt` with each turn's acts and neural text, `blind.txt` with both texts in a random order
wherever they differ, and `key.json`, which says which of them is the neural one.
"""

import argparse
import json
from pathlib import Path
from random import Random

from nlgpipe import Generator, Result
from nlgpipe.acts.formats.sgd import read_with_utterances
from nlgpipe.acts.strings import format_acts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--shapes", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    symbolic = Generator.load(schema=options.corpus / "schema.json")
    neural = Generator.load(schema=options.corpus / "schema.json", realizer="neural", model=options.model)
    said = (turn for turn, _ in read_with_utterances(options.corpus) if len(turn.acts) > 1)
    random = Random(options.seed)
    turns = random.sample(list({symbolic.stages(t).key: t for t in said}.values()), options.shapes)
    reading, blind, key = [], [], {}
    for number, (turn, result) in enumerate(zip(turns, neural.say_many(turns), strict=True), 1):
        assert isinstance(result, Result)
        heading = f"{number}. {turn.domain}, {turn.intent}: {format_acts(turn.acts)}"
        reading.append(f"{heading}\n   {result.text}\n")
        if (texts := [result.text, symbolic.say(turn).text])[0] != texts[1]:
            random.shuffle(texts)
            blind.append(f"{heading}\n   A: {texts[0]}\n   B: {texts[1]}\n")
            key[number] = "AB"[texts.index(result.text)]
    options.folder.mkdir(parents=True, exist_ok=True)
    for name, text in (
        ("faithfulness.txt", "".join(reading)),
        ("blind.txt", "".join(blind)),
        ("key.json", json.dumps(key)),
    ):
        (options.folder / name).write_text(text, encoding="utf-8")
    print(f"{len(blind)} of {len(turns)} texts differ from the grammar's")


if __name__ == "__main__":
    main()

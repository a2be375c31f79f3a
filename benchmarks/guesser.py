"""Wording from a schema alone, on a split of the corpus of services: figures, and a sheet to read blind.

    python benchmarks/guesser.py corpora/services/dev [--sheet FOLDER] [--shapes 100] [--seed 0]

FOLDER gets `blind.txt`, with the acts of distinct shapes of two or more acts, and two texts for each in a random order:
the one from the schema alone, and the corpus's own reply. `key.json` says which is the first of these.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

from nlgpipe import Generator, Result
from nlgpipe.acts.names import key
from nlgpipe.errors import TurnError
from nlgpipe.grammar.inference.choosing import choose
from nlgpipe.grammar.inference.concepts import SURE, says_alike
from nlgpipe.grammar.inference.model import shipped_model
from nlgpipe.grammar.inference.reading import read
from nlgpipe.grammar.layers import Grammar
from nlgpipe.tools.corpus.services import read_services

# What stands before a value that is said as "the X is Y": a determiner or a possessor, a noun, and a form of "be".
LABEL = re.compile(
    r"(?i)(?:\b(?:the|your|its|their)|'s) ((?:(?!the |and |but )[\w-]+ )(?:[\w'-]+ ){0,6}?)(?:is|are|was|were) $"
)


def label_figures(split: Path) -> Iterator[str]:
    """How often the guesser agrees with the labels, over all three wordings of each slot."""
    guesser, things = Grammar().guesser, []
    rows: list[tuple[Any, ...]] = []
    library = guesser.slots.library
    for labelled in read_services(split):
        around = guesser.surroundings(labelled.service)
        things.append(around.thing == labelled.thing.rpartition(" ")[2])
        for slot, labels in labelled.slots:
            choice = choose(read(slot, around, guesser.words), library, shipped_model())
            (confidence, concept), wanted = choice.concepts[0], library.concepts.get(labels["concept"])
            is_type = choice.types[0][1] == (wanted.type if wanted else labels["type"])
            noun = choice.nouns[0][1] if choice.nouns else ""
            is_noun = library.key(noun.split()) == library.key(labels["noun"].split())
            rows.append(
                (confidence, says_alike(concept, wanted), is_type, None if concept.type == "boolean" else is_noun)
            )
    yield f"things: {mean(things):.0%} of {len(things)}"
    concepts, types, nouns = (mean(row[column] for row in rows if row[column] is not None) for column in (1, 2, 3))
    yield f"slots: {len(rows)}; concepts {concepts:.0%}, types {types:.0%}, nouns {nouns:.0%}"
    for low, high in ((0, 0.2), (0.2, SURE), (SURE, 0.6), (0.6, 0.8), (0.8, 1.01)):
        if band := [row for row in rows if low <= row[0] < high]:
            stated, right = mean(row[0] for row in band), mean(row[1] for row in band)
            yield f"  confidence from {low}: {len(band)} slots, mean {stated:.0%}, concept right {right:.0%}"


def said(split: Path) -> Iterator[tuple[Generator, dict[str, Any], Result | None]]:
    for path in sorted(split.glob("*/turns.jsonl")):
        nlg = Generator.load(schema=path.with_name("schema.json"))
        for line in path.read_text(encoding="utf-8").splitlines():
            turn = {name: value for name, value in json.loads(line).items() if name != "style"}
            try:
                yield nlg, turn, nlg.say(turn)
            except TurnError:
                yield nlg, turn, None


def labels_in(result: Result, thing: str) -> int:
    """The values said as "the X is Y". "The claim is pending" is not one, since X is the thing itself."""
    found = (LABEL.search(result.text[: span.start]) for span in result.spans)
    return sum(bool(match) and match[1].split()[-1].removesuffix("s") != thing for match in found if match)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", type=Path)
    parser.add_argument("--sheet", type=Path)
    parser.add_argument("--shapes", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print(*label_figures(options.split), sep="\n")
    counts: Counter[str] = Counter()
    shapes = {}
    for nlg, turn, result in said(options.split):
        counts.update(turns=1, failed=result is None)
        if result:
            thing = nlg.grammar.domain(turn["domain"]).thing.lemma
            counts.update(values=len(result.spans), labels=labels_in(result, thing))
            if len((shape := nlg.stages(turn).key).shape.acts) > 1:
                shapes[key(turn["domain"]), shape] = turn, result.text
    print(f"turns: {counts['turns']}, of which {counts['failed']} failed")
    print(f'values said as "the X is Y": {counts["labels"] / counts["values"]:.1%} of {counts["values"]}')
    if options.sheet:
        random, blind, answers = Random(options.seed), [], {}
        for number, (turn, text) in enumerate(random.sample(list(shapes.values()), options.shapes), 1):
            texts = random.sample([text, turn["text"]], 2)
            acts = turn["acts"] if isinstance(turn["acts"], str) else json.dumps(turn["acts"], ensure_ascii=False)
            setting = ", ".join(turn[name] for name in ("domain", "intent", "now") if name in turn)
            blind.append(f"{number}. {setting}: {acts}\n   A: {texts[0]}\n   B: {texts[1]}\n")
            answers[number] = "AB"[texts.index(text)]
        options.sheet.mkdir(parents=True, exist_ok=True)
        (options.sheet / "blind.txt").write_text("".join(blind), encoding="utf-8")
        (options.sheet / "key.json").write_text(json.dumps(answers), encoding="utf-8")


if __name__ == "__main__":
    main()

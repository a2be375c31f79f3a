"""What `nlgpipe learn` gains from a few examples of each SGD service, under a schema in other people's words.

python benchmarks/learning.py sgd/dev corpora/services/dev/sgd/schema.json

Each service of the schema names its `original` in SGD, as do its slots and intents. A grammar is learned for each
from turns drawn at random, and measured on the turns of the dialogues that gave no example.
"""

import argparse
import json
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from attrs import evolve
from sacrebleu.metrics.bleu import BLEU

from nlgpipe import Generator
from nlgpipe.acts.formats import sgd
from nlgpipe.acts.turn import Act
from nlgpipe.tools.evaluation.markdown import table
from nlgpipe.tools.learning.examples import Example
from nlgpipe.tools.learning.learner import learn


def reworded(corpus: Path, services: list[dict[str, Any]]) -> dict[str, list[Example]]:
    """Each service's turns, under its new names. A turn about two services is left out."""
    by_original = {service["original"]: service for service in services}
    names = {
        service["original"]: {entry["original"]: entry["name"] for entry in (*service["slots"], *service["intents"])}
        for service in services
    }
    found: dict[str, list[Example]] = {service["service_name"]: [] for service in services}
    for turn, text in sgd.read_with_utterances(corpus):
        if turn.domain in by_original and not any(act.domain for act in turn.acts):
            new, name = names[turn.domain], by_original[turn.domain]["service_name"]
            acts = tuple(renamed(act, new) for act in turn.acts)
            turn = evolve(turn, acts=acts, domain=name, intent=new.get(turn.intent or ""))
            found[name].append(Example(str(turn.id), turn, text))
    return found


def renamed(act: Act, names: dict[str, str]) -> Act:
    if act.slot == "intent":
        return evolve(act, values=tuple(names[value] for value in act.values))
    return act if act.slot == "count" else evolve(act, slot=act.slot and names[act.slot])


def dialogue_of(example: Example) -> str:
    return example.place.rpartition(":")[0]


def said(nlg: Generator, examples: list[Example]) -> Iterator[tuple[str, set[str]]]:
    """Each turn's text, and the slots whose values are not in it. Yes, no and no preference have no text."""
    for example in examples:
        text = nlg.say(example.turn).text
        acts = (act for act in example.turn.acts if act.slot != "intent")
        values = ((act.slot or "", v) for act in acts for v in act.values if v not in ("True", "False", "dontcare"))
        yield text, {f"{slot}={value}" for slot, value in values if value.lower() not in text.lower()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("schema", type=Path)
    parser.add_argument("--examples", type=int, default=30, help="for each service")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--keep", type=Path, help="a folder for the grammars")
    options = parser.parse_args()

    services = json.loads(options.schema.read_text(encoding="utf-8"))
    guessed, bleu = Generator.load(schema=options.schema), BLEU()
    rows, missing, seconds = [], [], 0.0
    pooled: list[list[str]] = [[], [], []]
    with TemporaryDirectory() as scratch:
        for name, turns in reworded(options.corpus, services).items():
            if not turns:
                continue
            examples = Random(f"{options.seed} {name}").sample(turns, options.examples)
            used = set(map(dialogue_of, examples))
            others = [turn for turn in turns if dialogue_of(turn) not in used]
            output, start = Path(options.keep or scratch, f"{name}.xml"), time.process_time()
            output.unlink(missing_ok=True)
            report = learn(examples, output, schema=[options.schema])
            seconds += time.process_time() - start
            learned = Generator.load(schema=options.schema, grammar=output)
            before, after = (list(said(nlg, others)) for nlg in (guessed, learned))
            missing += [value for _, values in after for value in values]
            columns = [[text for text, _ in before], [text for text, _ in after], [turn.text for turn in others]]
            pooled = [every + own for every, own in zip(pooled, columns, strict=True)]
            rows.append((name, *scores(bleu, columns), str(report.taught), str(len(report.unusable))))
    totals = (str(sum(int(row[at]) for row in rows)) for at in (-2, -1))
    rows.append(("All", *scores(bleu, pooled), *totals))
    print(table(("Service", "Turns", "Schema alone", "Learned", "Gain", "Examples that taught", "Unusable"), rows))
    print(f"\nValues not in their text: {len(missing)} {sorted(set(missing))[:10]}\nLearning took {seconds:.0f} s.")


def scores(bleu: BLEU, columns: list[list[str]]) -> tuple[str, ...]:
    *systems, references = columns
    before, after = (bleu.corpus_score(texts, [references]).score for texts in systems)
    return f"{len(references):,}", f"{before:.1f}", f"{after:.1f}", f"{after - before:+.1f}"


if __name__ == "__main__":
    main()

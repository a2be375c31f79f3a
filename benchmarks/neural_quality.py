"""What the neural realizer gains over the grammar on services that it was not trained on, and sheets to read blind.

python benchmarks/neural_quality.py SGD_DEV FOLDER [--split corpora/services/test] [--model DIR] [bleu] [pairs] [styles]

`pairs` writes FOLDER/pairs.txt, with both texts of 200 turns in a random order, and `styles` writes FOLDER/styles.txt,
with 100 texts in each semantic style and 100 in none. A JSON file of the same name is each sheet's key.
"""

import json
import logging
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from attrs import evolve
from learning import reworded
from sacrebleu.metrics.bleu import BLEU

from nlgpipe import Generator, Result, Turn
from nlgpipe.acts.formats.sgd import read_with_utterances
from nlgpipe.acts.reader import read_turn, turn_record
from nlgpipe.acts.strings import format_acts
from nlgpipe.lang.tokens import VALUE, tokenize
from nlgpipe.realizers.styles.measures import SEMANTIC

Case = tuple[Turn, str]

LOOSE = Path(__file__).parents[1] / "corpora" / "services" / "dev" / "sgd" / "schema.json"
BAD_NEWS = {"notify-failure", "inform-no-match", "inform-no-info", "apologize"}
GOOD_NEWS = {"notify-success", "offer", "recommend"}
SAMPLE = 100


def said(nlg: Generator, turns: Sequence[Turn]) -> list[Result]:
    results = nlg.say_many(turns)
    assert all(isinstance(result, Result) for result in results)
    return [result for result in results if isinstance(result, Result)]


def bleu_row(name: str, cases: Sequence[Case], grammar: Generator, neural: Generator) -> str:
    turns, references = [turn for turn, _ in cases], [[text for _, text in cases]]
    plain, mended = said(grammar, turns), said(neural, turns)
    before, after = (BLEU().corpus_score([r.text for r in results], references).score for results in (plain, mended))
    changed = sum(one.text != other.text for one, other in zip(plain, mended, strict=True)) / len(cases)
    refused = sum(result.realizer != "neural" for result in mended) / len(cases)
    scores = f"{before:.1f} | {after:.1f} | {after - before:+.1f}"
    return f"| {name} | {len(cases):,} | {scores} | {changed:.0%} | {refused:.0%} |"


def distinct(cases: Sequence[Case], grammar: Generator) -> list[Turn]:
    """A turn for each shape of two or more acts, in a random order."""
    shapes = {grammar.stages(turn).key.shape: turn for turn, _ in cases}
    turns = [turn for shape, turn in shapes.items() if len(shape.acts) > 1]
    return Random(0).sample(turns, len(turns))


def heading(turn: Turn) -> str:
    acts = json.dumps(turn_record(turn)["acts"]) if any(act.record for act in turn.acts) else format_acts(turn.acts)
    return f"[{', '.join(str(part) for part in (turn.domain, turn.intent, turn.now) if part)}] {acts}"


def pair_sheet(turns: Sequence[Turn], grammar: Generator, neural: Generator) -> tuple[list[str], list[str]]:
    random, items, key = Random(0), [], []
    for turn, plain, mended in zip(turns, said(grammar, turns), said(neural, turns), strict=True):
        texts = random.sample([plain.text, mended.text], 2)[: 1 if plain.text == mended.text else 2]
        items.append(heading(turn) + "".join(f"\n   {side}: {text}" for side, text in zip("AB", texts, strict=False)))
        key.append("AB"[texts.index(mended.text)] if texts[1:] else "same")
    return items, key


def allows(turn: Turn, style: str) -> bool:
    """Cheer needs good news and no bad, and regret or sympathy needs bad news."""
    acts = {act.act.replace("_", "-") for act in turn.acts}
    if style == "positive":
        return bool(acts & GOOD_NEWS) and not acts & BAD_NEWS
    return bool(acts & BAD_NEWS) if style in ("negative", "empathy") else True


def style_sheet(turns: Sequence[Turn], neural: Generator) -> tuple[list[str], list[str]]:
    rows = []
    for style in (*SEMANTIC, ""):
        allowed = [evolve(turn, style=(style,) if style else ()) for turn in turns if allows(turn, style)][:SAMPLE]
        results = said(neural, allowed)
        phrase, count = Counter(phrase for result in results for phrase in phrases(result)).most_common(1)[0]
        met = sum(result.styles.get(style, False) for result in results)
        refused = sum(result.realizer != "neural" for result in results)
        print(
            f'{style or "none"}: {len(results)} texts, {met} met, {refused} refused, {count} with "{phrase}"',
            flush=True,
        )
        rows += [(result.text, style or "none") for result in results]
    Random(0).shuffle(rows)
    return [text for text, _ in rows], [style for _, style in rows]


def phrases(result: Result) -> set[str]:
    text = result.text
    for span in sorted(result.spans, key=lambda span: -span.start):
        text = f"{text[: span.start]}{VALUE}{text[span.end :]}"
    words = [word.lower() for word in tokenize(text) if word[0].isalnum()]
    return {" ".join(words[at : at + 4]) for at in range(len(words) - 3)}


def write(path: Path, items: Sequence[str], key: Sequence[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{number}. {item}\n" for number, item in enumerate(items, 1)), encoding="utf-8")
    path.with_suffix(".json").write_text(json.dumps(key), encoding="utf-8")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("sgd", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", default=["bleu", "pairs", "styles"])
    parser.add_argument("--split", type=Path, default=LOOSE.parents[2] / "test")
    parser.add_argument("--draw", type=int, default=0, help="which of several samples with no turn in common")
    parser.add_argument("--model", type=Path)
    options = parser.parse_intermixed_args()
    logging.getLogger("nlgpipe").setLevel(logging.ERROR)
    files = sorted(options.split.glob("*/turns.jsonl"))
    schemas: list[Any] = [options.sgd / "schema.json", LOOSE, *(path.with_name("schema.json") for path in files)]
    grammar, neural = (
        Generator.load(schema=schemas),
        Generator.load(schema=schemas, realizer="neural", model=options.model),
    )
    lines = [json.loads(line) for path in files for line in path.read_text(encoding="utf-8").splitlines()]
    own = [(read_turn(line | {"style": []}), line["text"]) for line in lines if "style" not in line]
    examples = reworded(options.sgd, json.loads(LOOSE.read_text(encoding="utf-8"))).values()
    loose = [(example.turn, example.text) for service in examples for example in service]
    if "pairs" in options.parts:
        drawn = slice(options.draw * SAMPLE, (options.draw + 1) * SAMPLE)
        turns = distinct(loose, grammar)[drawn] + distinct(own, grammar)[drawn]
        write(options.folder / "pairs.txt", *pair_sheet(turns, grammar, neural))
    if "bleu" in options.parts:
        print(bleu_row("SGD dev's unseen services, reworded", loose, grammar, neural), flush=True)
        print(bleu_row("A third of the corpus's services' turns", own[::3], grammar, neural), flush=True)
        print(bleu_row("SGD dev", list(read_with_utterances(options.sgd)), grammar, neural), flush=True)
    if "styles" in options.parts:
        every = [(read_turn(line | {"style": []}), "") for line in lines]
        write(options.folder / "styles.txt", *style_sheet(distinct(every + loose, grammar), neural))


if __name__ == "__main__":
    main()

"""The share of a real LLM's replies that the check accepts, on distinct shapes of two or more acts.

    python benchmarks/llm.py SGD_DEV --llm-url URL --llm-model NAME [--checker model] [--shapes 50]
        [--until N] [--sheet FILE]

A reply is accepted if one of its candidates passes the check and is not merely the draft. `--until` stops at that
many accepted replies. `--sheet` gets each accepted text under its acts, numbered, for reading; it is saved as it grows.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from nlgpipe import Generator, Turn
from nlgpipe.acts.formats.sgd import read_with_utterances
from nlgpipe.acts.strings import format_acts
from nlgpipe.files import write_atomically
from nlgpipe.realizers.protocol import has_failed

ACCEPTED = "accepted"


def distinct_turns(corpus: Path, nlg: Generator, seed: int) -> Iterator[Turn]:
    """The corpus's turns in a random order, without those whose shape has come before."""
    turns, seen = [turn for turn, _ in read_with_utterances(corpus) if len(turn.acts) > 1], set()
    for turn in Random(seed).sample(turns, len(turns)):
        if (key := nlg.stages(turn).key) not in seen:
            seen.add(key)
            yield turn


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, help="a folder of SGD, or one file in it")
    parser.add_argument("--llm-url", required=True)
    parser.add_argument("--llm-model", required=True)
    parser.add_argument("--voice")
    parser.add_argument("--checker", default="model")
    parser.add_argument("--shapes", type=int, default=50)
    parser.add_argument("--until", type=int)
    parser.add_argument("--sheet", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    schema = (options.corpus if options.corpus.is_dir() else options.corpus.parent) / "schema.json"
    given = {name: getattr(options, name) for name in ("llm_url", "llm_model", "voice", "checker")}
    nlg = Generator.load(schema=schema, realizer="llm", llm_timeout=600, **given)
    outcomes: Counter[str] = Counter()
    seconds, sheet = [], []
    for turn in distinct_turns(options.corpus, nlg, options.seed):
        start, result = perf_counter(), nlg.say(turn)
        seconds.append(perf_counter() - start)
        if has_failed(result.fallback):
            print(f"stopped early: {result.fallback}")
            break
        if result.realizer != "llm":
            outcomes[re.sub(r"(?<=refused):.*", " by the check", result.fallback or "")] += 1
        elif result.text == nlg.stages(turn).alternatives[0].text:
            outcomes["only the draft itself passed"] += 1
        else:
            outcomes[ACCEPTED] += 1
            acts = f"{turn.domain}, {turn.intent}: {format_acts(turn.acts)}"
            sheet.append(f"{outcomes[ACCEPTED]}. {acts}\n   {result.text}\n")
            if options.sheet:
                write_atomically(options.sheet, "".join(sheet))
        if outcomes[ACCEPTED] == options.until if options.until else outcomes.total() == options.shapes:
            break
    print(f"{outcomes.total()} replies, checked by {options.checker}; a median of {median(seconds):.1f} s each")
    for outcome, count in outcomes.most_common():
        print(f"{count:5} {count / outcomes.total():6.1%}  {outcome}")


if __name__ == "__main__":
    main()

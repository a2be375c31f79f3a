"""What `make demo` shows: the turns of corpora/demo.jsonl, each with its sentence, and the first one's alternatives."""

import json
from pathlib import Path

from nlgpipe import Generator

TURNS = Path(__file__).parent.parent / "corpora" / "demo.jsonl"


def main() -> None:
    nlg = Generator.load(strict=True)
    turns = [json.loads(line) for line in TURNS.read_text(encoding="utf-8").splitlines()]
    for turn in turns:
        print(f"{turn.get('domain', 'no domain')}: {turn['acts']}\n    {nlg.say(turn).text}\n")
    plans = nlg.plans(turns[0])
    print(f"The first turn was planned in {len(plans)} ways. The ranker scored these highest:")
    for plan in plans[:3]:
        print(f"    {plan.score:.2f}  {plan.text}")
    print('\nTry your own: .venv/bin/nlgpipe say --domain travel "inform(wifi=yes, meal=no)"')


if __name__ == "__main__":
    main()

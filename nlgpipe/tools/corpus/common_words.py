"""Which words are common, for the style `rare-word`. `make models` runs this to remake the shipped list."""

import json
import sys
from collections import Counter
from collections.abc import Iterable
from math import log
from pathlib import Path

from nlgpipe.acts.formats.sgd import read_with_utterances
from nlgpipe.files import write_atomically
from nlgpipe.lang.tokens import delexicalised


def common_words(documents: Iterable[list[str]]) -> list[str]:
    """The words whose normalised inverse document frequency is under 0.5 (Equation 3 of Tsai et al.)."""
    frequency = Counter(token for tokens in documents for token in set(tokens))
    most, least = log(max(frequency.values())), log(min(frequency.values()))
    return sorted(word for word, count in frequency.items() if most - log(count) < 0.5 * (most - least))


def main(folder: str, output: str) -> None:
    said = read_with_utterances(Path(folder))
    words = common_words(delexicalised(text, (v for act in turn.acts for v in act.values)) for turn, text in said)
    source = "Counted on the system turns of SGD train (Rastogi et al. 2020, CC BY-SA 4.0)."
    record = {"format": "nlgpipe-common-words", "version": 1, "source": source, "words": words}
    write_atomically(output, json.dumps(record, indent=0) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])

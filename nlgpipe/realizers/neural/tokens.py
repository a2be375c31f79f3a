"""Templates as tokens. The special tokens are numbered after the base model's own, and have trained embeddings."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from nlgpipe.lang.wording import Wording

INPUTS = ("draft", "schema")
# The most that a model can have, and what a new one gets.
PLACEHOLDERS = 32

# A placeholder's embedding starts as that of a word, each unlike the others, so that the model can copy it at once.
_FIRST_MEANINGS = (
    "Alpha Berlin Cedar Delta Echo Falcon Gamma Harbor Indigo Jupiter Kyoto Lotus Mercury Nova Orion Phoenix "
    "Quebec Raven Sierra Titan Utah Venus Willow Xavier York Zion Atlas Boston Cairo Denver Eden Florence"
)
_PLACE = re.compile(r" ?(?<!\{)\{(\d+)\}")
_TAKES_NO_SPACE = tuple("$£€#(-/“")
_PIECES_KEPT = 16384


def special_tokens(codes: Iterable[str], placeholders: int = PLACEHOLDERS) -> dict[str, str]:
    """Each special token, with the text whose embedding it starts from."""
    marks = {"[BOS]": "\n", "[SEP]": "\n\n", "[EOS]": "\n"}
    places = {f"$slot{number}": f" {word}" for number, word in enumerate(_FIRST_MEANINGS.split()[:placeholders], 1)}
    return marks | places | {f"[{name}]": " " + name.replace("-", " ") for name in (*INPUTS, *codes)}


def with_slots(template: str) -> str:
    """As the paper writes a template."""
    return re.sub(r"\{(\d+)\}", lambda found: f"$slot{int(found[1]) + 1}", template)


class Coder:
    """`size` is the number of the base model's embeddings. A placeholder's token stands for the space before it too."""

    def __init__(
        self,
        tokenizer: Any,
        size: int,
        codes: Sequence[str],
        codes_last: bool = False,
        placeholders: int = PLACEHOLDERS,
    ) -> None:
        self.tokenizer, self.size, self.codes_last, self.placeholders = tokenizer, size, codes_last, placeholders
        self.specials = {name: size + number for number, name in enumerate(special_tokens(codes, placeholders))}
        self.end, self.first_place = self.specials["[EOS]"], self.specials["$slot1"]
        self._piece = lru_cache(_PIECES_KEPT)(self._tokens)

    def encode(self, template: str, numbering: Sequence[int] = range(PLACEHOLDERS)) -> list[int]:
        tokens: list[int] = []
        for index, piece in enumerate(_PLACE.split(template)):
            tokens += [self.first_place + numbering[int(piece)]] if index % 2 else self._piece(piece)
        return tokens

    def prompt(
        self, kind: str, codes: Iterable[str], source: str, numbering: Sequence[int] = range(PLACEHOLDERS)
    ) -> list[int]:
        """`[BOS] [short] [schema] … [SEP]`, or with `codes_last`, `[BOS] [schema] … [SEP] [short]`.

        In the second form, all styles of a turn start with the same tokens, which training computes once.
        """
        wanted = sorted(self.specials[f"[{code}]"] for code in codes)
        text = [self.specials[f"[{kind}]"], *self.encode(f" {source}", numbering), self.specials["[SEP]"]]
        return [self.specials["[BOS]"], *(text + wanted if self.codes_last else wanted + text)]

    def decode(self, tokens: Sequence[int], values: int) -> Wording:
        """A placeholder beyond the turn's `values` stays in the text, where it can be counted as an error."""
        text, run = "", []
        for token in (*tokens, self.end):
            if token < self.size:
                run.append(token)
                continue
            text, run = text + self.tokenizer.decode(run).replace("{", "{{").replace("}", "}}"), []
            if 0 <= (number := token - self.first_place) < self.placeholders:
                text += "" if text.endswith(_TAKES_NO_SPACE) else " "
                text += f"{{{number}}}" if number < values else f"$slot{number + 1}"
        return Wording.parse(" ".join(text.split()))

    def _tokens(self, piece: str) -> list[int]:
        return list(self.tokenizer.encode(piece, add_special_tokens=False, split_special_tokens=True)) if piece else []

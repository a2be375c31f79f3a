"""The constraints on values, as tensor operations.

A text has each of the turn's placeholders once for each act that has the value, no other placeholder and no digit.
It ends only when all are said, after a full stop, question mark or exclamation mark, and within the length of `short`
or `long`. Length is counted as those styles count it: in words, punctuation marks and values.
"""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor

from nlgpipe.lang.tokens import VALUE, tokenize
from nlgpipe.realizers.neural.tokens import PLACEHOLDERS, Coder

# Added to a beam's log probability for each value in it. Otherwise beams that delay the content win.
PROGRESS_REWARD = 1.5
# Added for each token up to the usual length, since the likeliest text is shorter than people's.
LENGTH_REWARD = 0.5
# The usual length is this many tokens more than the grammar's best plan has.
SPARE_TOKENS = 2
NO_LIMIT = 2**30

# The kinds of token, after the placeholders' own numbers.
_TEXT, _END, _FORBIDDEN = range(PLACEHOLDERS, PLACEHOLDERS + 3)
_WORD = re.compile(r"\w+")
_SENTENCE_END = re.compile(r"[.?!][\"”)]*$")


class Requirements(NamedTuple):
    """What one turn's text must have. `placeholders` lists the number of each, as often as it must come.

    `shortest` and `longest` bound the length. `usual` is the number of the model's tokens that get the length reward.
    """

    placeholders: Sequence[int] = ()
    shortest: int = 0
    longest: int = NO_LIMIT
    usual: int = 0


class _Ending(IntEnum):
    """How a text ends. That decides what a token adds to its length: "ing" adds 1 after "a ", and 0 after "a"."""

    OTHER = 0
    WORD = 1
    APOSTROPHE = 2
    CONTRACTION = 3
    SENTENCE = 4


# A text with each ending.
_EXAMPLES = ("", "a", "a'", "a'a", "a.")


class TokenClasses:
    """The vocabulary sorted into a few dozen classes that the constraints treat alike.

    `of_token` has each token's class, and `kind` each class's kind. `added` and `ending` are indexed by a text's ending
    and a class: what the token adds to the text's length, and how the text ends then.
    """

    def __init__(self, coder: Coder, device: torch.device) -> None:
        effects = cache(_effects)
        tokens = [
            (_TEXT, effects(_WORD.sub("a", text))) if _is_allowed(text) else (_FORBIDDEN, effects(""))
            for text in _texts(coder)
        ]
        for token in coder.specials.values():
            if 0 <= (number := token - coder.first_place) < coder.placeholders:
                tokens.append((number, effects(f" {VALUE} ")))
            else:
                tokens.append((_END if token == coder.end else _FORBIDDEN, effects("")))
        classes = {one: number for number, one in enumerate(dict.fromkeys(tokens))}
        self.of_token = torch.tensor([classes[one] for one in tokens], device=device)
        self.kind = torch.tensor([kind for kind, _ in classes], device=device)
        self.added, self.ending = torch.tensor([each for _, each in classes], device=device).permute(2, 1, 0)


class ValueConstraints:
    """The constraints' state for each beam of each turn. Only `reset` takes anything from the host."""

    def __init__(self, classes: TokenClasses, turns: int, width: int) -> None:
        self._classes, kind = classes, classes.kind
        self._is_value, self._is_text, self._is_end = (kind < PLACEHOLDERS).long(), kind == _TEXT, kind == _END
        # Classes by placeholders: which one a token says.
        self._says = (kind[:, None] == torch.arange(PLACEHOLDERS, device=kind.device)).long()
        self._placeholder = kind.clamp(max=PLACEHOLDERS - 1)
        self._unsaid = kind.new_zeros((turns, width, PLACEHOLDERS))
        self._length, self._ending = kind.new_zeros((2, turns, width))
        self._limits = kind.new_zeros((3, turns, 1))

    def reset(self, turns: Sequence[Requirements]) -> None:
        counts = [[turn.placeholders.count(number) for number in range(PLACEHOLDERS)] for turn in turns]
        self._unsaid.copy_(torch.tensor(counts)[:, None])
        self._limits.copy_(torch.tensor([turn[1:] for turn in turns]).T[..., None])
        self._length.zero_()
        self._ending.zero_()

    def rewards(self, step: Tensor) -> Tensor:
        """Turns by beams by tokens: what to add to each token's log probability, which is -inf if it is forbidden."""
        classes, (shortest, longest, usual) = self._classes, self._limits
        missing = self._unsaid.sum(-1)
        missing_after = missing[..., None] - self._is_value
        needs_mark = (missing_after > 0) | (classes.ending[self._ending] != _Ending.SENTENCE)
        fits = self._length[..., None] + classes.added[self._ending] + missing_after + needs_mark <= longest[..., None]
        is_due = self._unsaid.index_select(-1, self._placeholder) * self._is_value > 0
        may_end = (missing == 0) & (self._length >= shortest) & (self._ending == _Ending.SENTENCE)
        allowed = torch.where(self._is_end, may_end[..., None], fits & (self._is_text | is_due))
        reward = PROGRESS_REWARD * self._is_value + LENGTH_REWARD * (step < usual)[..., None]
        by_class: Tensor = reward.masked_fill(~allowed, -torch.inf)
        return by_class.gather(-1, classes.of_token.expand(*missing.shape, -1))

    def advance(self, parents: Tensor, tokens: Tensor) -> None:
        """Each beam becomes the beam that `parents` names, followed by its token. Both are turns by beams."""
        classes = self._classes
        chosen, ending = classes.of_token[tokens], self._ending.gather(1, parents)
        self._unsaid.copy_(self._unsaid.take_along_dim(parents[..., None], 1) - self._says[chosen])
        self._length.copy_(self._length.gather(1, parents) + classes.added[ending, chosen])
        self._ending.copy_(classes.ending[ending, chosen])

    def reward_left(self, step: Tensor) -> Tensor:
        """The most that each beam can still gain, from this step on."""
        tokens_left: Tensor = (self._limits[2] - step).clamp(min=0)
        return torch.add(PROGRESS_REWARD * self._unsaid.sum(-1), tokens_left, alpha=LENGTH_REWARD)


def _texts(coder: Coder) -> list[str]:
    """Each of the base model's tokens as text. A letter goes first, or some tokenizers would drop its space."""
    tokenizer, letter = coder.tokenizer, coder.encode("a")
    start, special = len(tokenizer.decode(letter)), set(tokenizer.all_special_ids)
    known = range(min(coder.size, len(tokenizer)))
    texts = tokenizer.batch_decode([[*letter, token] for token in known])
    return [texts[token][start:] if token in known and token not in special else "" for token in range(coder.size)]


def _is_allowed(text: str) -> bool:
    """A token that is only part of a character decodes as U+FFFD. Two of those could make a digit such as "½"."""
    return bool(text) and text.isprintable() and "\ufffd" not in text and not any(map(str.isnumeric, text))


def _effects(text: str) -> tuple[tuple[int, int], ...]:
    """For each ending before `text`: how much longer the whole gets, and its ending then."""
    return tuple((len(tokenize(start + text)) - len(tokenize(start)), _ending(start + text)) for start in _EXAMPLES)


def _ending(text: str) -> _Ending:
    if _SENTENCE_END.search(text):
        return _Ending.SENTENCE
    if not text or len(tokenize(text + "a")) > len(tokenize(text)):
        return _Ending.OTHER
    if text.endswith("'"):
        return _Ending.APOSTROPHE
    return _Ending.CONTRACTION if "'" in tokenize(text)[-1] else _Ending.WORD

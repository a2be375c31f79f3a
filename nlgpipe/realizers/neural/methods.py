"""The ways to steer a model towards a style (Section 5 of Tsai et al.)."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

import torch
from torch import Tensor

from nlgpipe.check.draft import Draft
from nlgpipe.lang.tokens import tokens_of
from nlgpipe.planning.sentence.planner import lexicon_of
from nlgpipe.realizers.neural.classifier import Classifier
from nlgpipe.realizers.neural.tokens import Coder
from nlgpipe.realizers.styles.measures import LEXICAL, MOST_IF_SHORT, meets

# λ of Equation 10, for every style.
_WEIGHT = 1.0
# The model may find a short text where the grammar's shortest has up to this many tokens too many.
_NEARLY_SHORT = 4


class Method(NamedTuple):
    """`codes` is whether semantic styles get control codes in the prompt. Lexical styles always do."""

    codes: bool
    steering: Literal["", "weights", "gradients"]
    beams: int

    def split(
        self, styles: Collection[str], codes: Collection[str], classifiers: Collection[str]
    ) -> tuple[list[str], list[str]]:
        """Returns the styles to give as codes, and those to steer to. A style without a code is always steered."""
        coded = sorted(style for style in styles if style in codes and (self.codes or style in LEXICAL))
        return coded, sorted(s for s in styles if s in classifiers and (self.steering or s not in coded))


METHODS = {
    "ct": Method(True, "", 3),
    "wd": Method(False, "weights", 1),
    "bswd": Method(False, "weights", 3),
    "pplm": Method(False, "gradients", 1),
    "ct+bswd": Method(True, "weights", 3),
}
DEFAULT_METHOD = "ct"


def token_weights(styles: Sequence[str], classifiers: Mapping[str, Classifier], coder: Coder) -> Tensor | None:
    """Σ λ·log p(a|w) for every token. A special token counts as "X", which is how a classifier reads a value."""
    tables = [table.float() for style in styles if (table := classifiers[style].tokens) is not None]
    if not tables:
        return None
    weights = _WEIGHT * torch.stack(tables).sum(0)
    return torch.cat([weights, weights[coder.encode(" X")[-1]].expand(len(coder.specials))])


def required_styles(draft: Draft, *, optimistic: bool) -> list[str]:
    """The lexical styles that the text must have: those of the grammar's best plan, or more if `optimistic`."""
    best, lexicon = draft.plans[0].wording, lexicon_of(draft.text_plan)
    may_be_short = len(tokens_of(best)) <= MOST_IF_SHORT + _NEARLY_SHORT
    asked = (style for style in LEXICAL if style in draft.styles)
    return [s for s in asked if meets(s, best, lexicon) or (optimistic and (s != "short" or may_be_short))]

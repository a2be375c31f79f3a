"""Beam search for many turns at once, as tensor operations. With one beam it is greedy.

Without constraints it is the search of Tsai et al.: a turn stops when as many texts have ended as it has beams, and the
text with the best mean log probability wins. Under constraints the best total wins, rewards included.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from attrs import Factory, frozen
from torch import Tensor

from nlgpipe.realizers.neural.logits import Engine, Prompt, Tokens
from nlgpipe.realizers.neural.values import Requirements, TokenClasses, ValueConstraints

# Under constraints, a beam this far behind the best is dropped.
BEAM_MARGIN = 6.0
# Under constraints, finished texts further than this behind the best are not returned.
RESULT_MARGIN = 3.0


@frozen(eq=False)
class Task:
    """One turn. The model writes at most `steps` tokens. `weights` has each token's Σ λ·log p(a|w), for (BS)WD."""

    prompt: Prompt
    steps: int
    weights: Tensor | None = None
    requirements: Requirements = Factory(Requirements)


class Text(NamedTuple):
    """`tokens` include the end token, unless the text was cut off."""

    tokens: Tokens
    score: float


@frozen(eq=False)
class Search:
    """What all turns share. Without `classes` there are no constraints. `size` counts the vocabulary."""

    width: int
    size: int
    end: int
    device: torch.device
    classes: TokenClasses | None = None


class Beams:
    """The state of a search for `turns` turns. A beam that is out of the search has the score -inf.

    `advance` changes the tensors in place, and neither reads them nor makes any from the host's data, so that a CUDA
    graph can replay it.
    """

    def __init__(self, search: Search, turns: int, steps: int) -> None:
        self._search, width, device = search, search.width, search.device
        self._constraints = ValueConstraints(search.classes, turns, width) if search.classes else None
        self._weights = torch.zeros((turns, 1, search.size), device=device)
        self._last_step = torch.zeros((turns, 1), dtype=torch.long, device=device)
        self.step = torch.zeros(1, dtype=torch.long, device=device)
        self.scores, self._finished_scores = torch.zeros((2, turns, width), device=device)
        self.tokens, self._finished_tokens = torch.zeros((2, turns, width, steps), dtype=torch.long, device=device)

    def reset(self, tasks: Sequence[Task]) -> None:
        """Each turn starts with one beam."""
        self._weights.zero_()
        for row, task in enumerate(tasks):
            if task.weights is not None:
                self._weights[row, 0].copy_(task.weights)
        self._last_step.copy_(torch.tensor([[task.steps - 1] for task in tasks]))
        self.step.zero_()
        self.tokens.fill_(-1)
        self.scores.fill_(-torch.inf)[:, 0].zero_()
        self._finished_scores.fill_(-torch.inf)
        if self._constraints:
            self._constraints.reset([task.requirements for task in tasks])

    def advance(self, logits: Tensor) -> tuple[Tensor, Tensor]:
        """Takes logits of turns by beams by tokens. Returns each new beam's parent beam and its new token."""
        width, size = self._search.width, self._search.size
        # Equations 1 and 10 of Tsai et al., in log space.
        totals = (logits + self._weights).log_softmax(-1).add_(self.scores[..., None])
        if self._constraints:
            totals += self._constraints.rewards(self.step)
        # At most half of these are ends, so enough are left to go on with.
        candidates, places = totals.flatten(1).topk(2 * width)
        parents, tokens = places // size, places % size
        is_end, is_last = tokens == self._search.end, self.step >= self._last_step
        self._finish(candidates[:, :width], parents[:, :width], tokens[:, :width], is_end[:, :width], is_last)
        scores, kept = candidates.masked_fill(is_end, -torch.inf).topk(width)
        parents, tokens = parents.gather(1, kept), tokens.gather(1, kept)
        self.tokens.copy_(self._extended(parents, tokens))
        self.step += 1
        if self._constraints:
            self._constraints.advance(parents, tokens)
        self.scores.copy_(scores.masked_fill(is_last | self._is_beaten(scores, candidates[:, :1]), -torch.inf))
        return parents, tokens

    def is_done(self) -> bool:
        """Waits for the device."""
        return bool(self.scores.max() == -torch.inf)

    def texts(self) -> list[list[Text]]:
        """Each turn's finished texts, the best first."""
        margin = RESULT_MARGIN if self._constraints else torch.inf
        return [
            [
                Text(tuple(token for token in tokens if token >= 0), score)
                for tokens, score in zip(rows, scores, strict=True)
                if score > scores[0] - margin
            ]
            for rows, scores in zip(self._finished_tokens.tolist(), self._finished_scores.tolist(), strict=True)
        ]

    def _extended(self, parents: Tensor, tokens: Tensor) -> Tensor:
        return torch.take_along_dim(self.tokens, parents[..., None], 1).index_copy_(2, self.step, tokens[..., None])

    def _finish(self, scores: Tensor, parents: Tensor, tokens: Tensor, is_end: Tensor, is_last: Tensor) -> None:
        """Merges the candidates that end here with the best finished texts."""
        if not self._constraints:
            is_cut_off = is_last & (self._finished_scores[:, :1] == -torch.inf)
            scores, is_end = scores / (self.step + 1), is_end | is_cut_off
        best, kept = torch.cat([self._finished_scores, scores.masked_fill(~is_end, -torch.inf)], 1).topk(
            scores.shape[1]
        )
        texts = torch.cat([self._finished_tokens, self._extended(parents, tokens)], 1)
        self._finished_tokens.copy_(texts.take_along_dim(kept[..., None], 1))
        self._finished_scores.copy_(best)

    def _is_beaten(self, scores: Tensor, best_candidate: Tensor) -> Tensor:
        has_enough: Tensor = self._finished_scores[:, -1:] > -torch.inf
        if not self._constraints or self._search.width == 1:
            return has_enough
        best = self._finished_scores[:, :1]
        needed = torch.where(has_enough, best, best - RESULT_MARGIN)
        return (scores < best_candidate - BEAM_MARGIN) | (scores + self._constraints.reward_left(self.step) <= needed)


@torch.no_grad()
def run(search: Search, engine: Engine, tasks: Sequence[Task]) -> list[list[Text]]:
    """Searches with any engine. Only the live beams go through the model, which is what saves time on a CPU.

    For that, the tokens are read between steps. `static.StaticDecoder` runs the same search without reading them.
    """
    beams = Beams(search, len(tasks), max(task.steps for task in tasks))
    beams.reset(tasks)
    next_logits = engine.start([task.prompt for task in tasks])
    logits = torch.zeros((len(tasks), search.width, search.size), device=search.device)
    while not beams.is_done():
        is_live = beams.scores > -torch.inf
        turns, outputs = is_live.nonzero()[:, 0].tolist(), beams.tokens[is_live][:, : int(beams.step)].tolist()
        logits[is_live] = torch.stack(next_logits(list(zip(turns, map(tuple, outputs), strict=True))))
        beams.advance(logits)
    return beams.texts()

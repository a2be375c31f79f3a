"""Beam search on the host, which asks the word-level automaton about each token."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from attrs import frozen
from torch import Tensor

from nlgpipe.realizers.neural.logits import Engine, Prompt, Tokens
from nlgpipe.realizers.neural.search import BEAM_MARGIN, RESULT_MARGIN
from nlgpipe.realizers.neural.values import LENGTH_REWARD, PROGRESS_REWARD
from nlgpipe.realizers.neural.words.automaton import Automaton, State

# A beam this far behind a text that ended without the style is dropped: it would only be padding.
_STYLE_MARGIN = 4.0


@frozen(eq=False)
class WordTask:
    """`weights` has Σ λ·log p(a|w) for each token of the prompt's vocabulary. `longest` and `usual` count tokens."""

    prompt: Prompt
    automaton: Automaton
    beams: int
    longest: int
    weights: Tensor | None
    usual: int
    draft: Tokens


class Beam(NamedTuple):
    """`priority` is the score plus the reward for each value, act and style so far, and decides which beams go on."""

    state: State
    tokens: Tokens = ()
    score: float = 0.0
    priority: float = 0.0


@torch.no_grad()
def search(engine: Engine, tasks: Sequence[WordTask]) -> list[list[Beam]]:
    """Each task's finished texts, the best first."""
    next_logits, searches = engine.start([task.prompt for task in tasks]), [_Search(task) for task in tasks]
    while prefixes := [(number, beam.tokens) for number, one in enumerate(searches) for beam in one.beams]:
        rows = iter(next_logits(prefixes))
        for one in searches:
            if one.beams:
                one.advance(torch.stack([next(rows) for _ in one.beams]).cpu())
    return [one.ranked() for one in searches]


class _Search:
    def __init__(self, task: WordTask) -> None:
        self.task = task
        self.tokens = sorted(task.automaton.vocabulary)
        self.beams = [Beam(task.automaton.start)]
        self.finished: list[Beam] = []
        self.floor = -np.inf

    def advance(self, logits: Tensor) -> None:
        task, end = self.task, self.task.automaton.end
        scores = (logits if task.weights is None else logits + task.weights).log_softmax(1).numpy()
        found = self._candidates(scores)
        kept = [beam for beam in found[: task.beams] if beam.tokens[-1] == end]
        kept += [beam for beam in found if beam.tokens[-1] != end][: task.beams]
        if (draft := self._along_draft(scores)) and all(beam.tokens != draft.tokens for beam in kept):
            kept.append(draft)
        self.finished += [beam for beam in kept if beam.tokens[-1] == end]
        self.beams = [beam for beam in kept if beam.tokens[-1] != end and len(beam.tokens) < task.longest]
        if len(self.finished) >= task.beams:
            # Only the rewards for length and progress let a beam gain on a finished text.
            best = max(beam.priority for beam in self.finished) if task.beams > 1 else np.inf
            self.beams = [beam for beam in self.beams if beam.priority + self._reward_left(beam) > best]

    def ranked(self) -> list[Beam]:
        ranked = sorted(self.finished, key=lambda beam: -beam.score)
        return [beam for beam in ranked if beam.score >= ranked[0].score - RESULT_MARGIN][: self.task.beams]

    def _candidates(self, scores: Any) -> list[Beam]:
        """The automaton is asked about the likeliest tokens only, until enough of them are allowed."""
        totals = (scores + np.array([[beam.priority] for beam in self.beams])).ravel()
        best = max((beam.priority for beam in self.finished), default=-np.inf)
        found: list[Beam] = []
        for index in np.argsort(-totals, kind="stable"):
            at_best = totals[index] + PROGRESS_REWARD + LENGTH_REWARD
            if len(found) == 2 * self.task.beams or at_best < max(best - BEAM_MARGIN, self.floor):
                break
            row, column = divmod(int(index), scores.shape[1])
            if beam := self._extended(self.beams[row], self.tokens[column], float(scores[row, column])):
                if self.task.automaton.lacks_style(beam.state):
                    self.floor = max(self.floor, beam.score - _STYLE_MARGIN)
                elif beam.score >= self.floor:
                    found.append(beam)
                    best = max(best, beam.priority)
        return sorted((beam for beam in found if beam.priority >= best - BEAM_MARGIN), key=lambda beam: -beam.priority)

    def _along_draft(self, scores: Any) -> Beam | None:
        """The draft keeps a beam of its own, so that a text is said only if the model finds it better."""
        draft = self.task.draft
        for row, beam in enumerate(self.beams):
            if beam.tokens == draft[: len(beam.tokens)] and draft and draft[len(beam.tokens)] in self.tokens:
                token = draft[len(beam.tokens)]
                return self._extended(beam, token, float(scores[row, self.tokens.index(token)]))
        return None

    def _extended(self, beam: Beam, token: int, log_probability: float) -> Beam | None:
        automaton = self.task.automaton
        if not (state := automaton.after(beam.state, token)):
            return None
        score = beam.score + log_probability + LENGTH_REWARD * (len(beam.tokens) < self.task.usual)
        return Beam(state, (*beam.tokens, token), score, score + PROGRESS_REWARD * automaton.progress(state))

    def _reward_left(self, beam: Beam) -> float:
        """The most reward that a beam can still get."""
        progress = max(other.priority - other.score for other in self.finished) - (beam.priority - beam.score)
        return LENGTH_REWARD * max(0, self.task.usual - len(beam.tokens)) + max(0.0, progress)

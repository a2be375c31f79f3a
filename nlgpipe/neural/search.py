"""Beam search for many turns at once. With one beam it is greedy, and with `weights` it is weighted decoding."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import torch
from attrs import frozen
from torch import Tensor

from nlgpipe.neural.automaton import Automaton, State
from nlgpipe.neural.session import Engine, Job, Tokens

# What each thing that has been said adds to a beam's log probability, or beams that put the content off would win.
_PROGRESS = 1.5
# Under constraints, a beam that is this far behind the best is given up.
_MARGIN = 6.0
# What each token adds under constraints, up to the usual length, since the likeliest text is curter than people are.
_LENGTH = 0.5
# Texts that end further than this behind the best are no choice for variety or for a style.
_NEAR = 3.0


@frozen(eq=False)
class Task:
    """`weights` has Σ λ·log p(a|w) for each token of the job's vocabulary. `longest` and `usual` count tokens."""

    job: Job
    end: int
    beams: int
    longest: int
    automaton: Automaton | None = None
    weights: Tensor | None = None
    usual: int = 0


class Beam(NamedTuple):
    """`promise` is the score with the reward for progress."""

    tokens: Tokens = ()
    score: float = 0.0
    promise: float = 0.0
    state: State | None = None


@torch.no_grad()
def search(engine: Engine, tasks: Sequence[Task]) -> list[list[Beam]]:
    """Each task's finished texts, the best first. Without constraints, one that is too long is cut off."""
    session, searches = engine.session([task.job for task in tasks]), [_Search(task) for task in tasks]
    while prefixes := [(number, beam.tokens) for number, one in enumerate(searches) for beam in one.beams]:
        rows = iter(session(prefixes))
        for one in searches:
            if one.beams:
                one.advance(torch.stack(list(islice(rows, len(one.beams)))))
    return [one.ranked() for one in searches]


class _Search:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.tokens = None if task.job.vocabulary is None else task.job.vocabulary.tolist()
        self.beams = [Beam(state=task.automaton.start if task.automaton else None)]
        self.finished: list[Beam] = []

    def advance(self, logits: Tensor) -> None:
        task = self.task
        # Equations 1 and 10 of Tsai et al., in log space.
        scores = (logits if task.weights is None else logits + task.weights).log_softmax(1).numpy()
        found = self._constrained(scores, task.automaton) if task.automaton else self._free(scores)
        self.finished += [beam for beam in found[: task.beams] if beam.tokens[-1] == task.end]
        self.beams = [beam for beam in found if beam.tokens[-1] != task.end][: task.beams]
        if len(self.finished) >= task.beams:
            self.beams = []
        elif self.beams and len(self.beams[0].tokens) >= task.longest:
            self.finished, self.beams = self.finished or ([] if task.automaton else self.beams[:1]), []

    def ranked(self) -> list[Beam]:
        if not self.task.automaton:
            return sorted(self.finished, key=lambda beam: -beam.score / len(beam.tokens))
        ranked = sorted(self.finished, key=lambda beam: -beam.score)
        return [beam for beam in ranked if beam.score >= ranked[0].score - _NEAR]

    def _free(self, scores: Any) -> list[Beam]:
        totals = torch.from_numpy(scores + np.array([[beam.score] for beam in self.beams]))
        best = totals.flatten().topk(2 * self.task.beams)
        places = (divmod(index, scores.shape[1]) for index in best.indices.tolist())
        return [
            Beam((*self.beams[row].tokens, token), score, score)
            for (row, token), score in zip(places, best.values.tolist(), strict=True)
        ]

    def _constrained(self, scores: Any, automaton: Automaton) -> list[Beam]:
        """The automaton is asked about the likeliest tokens only, until enough of them are allowed."""
        totals = (scores + np.array([[beam.promise] for beam in self.beams])).ravel()
        reward = _LENGTH * (len(self.beams[0].tokens) < self.task.usual)
        best = max((beam.promise for beam in self.finished), default=-np.inf)
        found: list[Beam] = []
        for index in np.argsort(-totals, kind="stable"):
            if len(found) == 2 * self.task.beams or totals[index] + _PROGRESS + reward < best - _MARGIN:
                break
            row, column = divmod(int(index), scores.shape[1])
            beam, token = self.beams[row], self.tokens[column] if self.tokens else column
            if beam.state and (state := automaton.after(beam.state, token)):
                score = beam.score + float(scores[row, column]) + reward
                found.append(Beam((*beam.tokens, token), score, score + _PROGRESS * automaton.progress(state), state))
                best = max(best, found[-1].promise)
        return sorted((beam for beam in found if beam.promise >= best - _MARGIN), key=lambda beam: -beam.promise)

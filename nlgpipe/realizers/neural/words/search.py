"""Beam search for many turns at once. With one beam it is greedy, and with `weights` it is weighted decoding."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from attrs import frozen
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from nlgpipe.realizers.neural.logits import Engine, Prompt, Tokens
from nlgpipe.realizers.neural.words.automaton import Automaton, State

# Added to a beam's log probability for each value, act and style in it. Otherwise beams that delay content win.
_PROGRESS_REWARD = 1.5
# Under constraints, a beam this far behind the best is dropped.
_BEAM_MARGIN = 6.0
# Added for each token up to the usual length, since the likeliest text is shorter than people's.
_LENGTH_REWARD = 0.5
# A beam this far behind a text that ended without the style is dropped: it would only be padding.
_STYLE_MARGIN = 4.0
# Finished texts further than this behind the best are not returned.
_RESULT_MARGIN = 3.0


@frozen(eq=False)
class Task:
    """`weights` has Σ λ·log p(a|w) for each token of the prompt's vocabulary. `longest` and `usual` count tokens."""

    prompt: Prompt
    end: int
    beams: int
    longest: int
    automaton: Automaton | None = None
    weights: Tensor | None = None
    usual: int = 0
    draft: Tokens = ()


class Beam(NamedTuple):
    """`priority` is the score plus the reward for progress, and decides which beams go on."""

    tokens: Tokens = ()
    score: float = 0.0
    priority: float = 0.0
    state: State | None = None


@torch.no_grad()
def search(engine: Engine, tasks: Sequence[Task]) -> list[list[Beam]]:
    """Each task's finished texts, the best first. Without constraints, one that is too long is cut off."""
    next_logits, searches = engine.start([task.prompt for task in tasks]), [_Search(task) for task in tasks]
    candidates = _Candidates(tasks)
    while prefixes := [(number, beam.tokens) for number, one in enumerate(searches) for beam in one.beams]:
        (scores, columns), end = candidates(next_logits(prefixes), [number for number, _ in prefixes]), 0
        for one in searches:
            if one.beams:
                start, end = end, end + len(one.beams)
                one.advance(scores[start:end], columns[start:end])
    return [one.ranked() for one in searches]


class _Candidates:
    """The log probabilities that the beams can use, worked out on the device for all the tasks at once.

    Under constraints they are those of the whole vocabulary, in order. Otherwise the best few are enough.
    """

    def __init__(self, tasks: Sequence[Task]) -> None:
        self._length = None if any(task.automaton for task in tasks) else 2 * max(task.beams for task in tasks)
        self._weights = None
        if any(task.weights is not None for task in tasks):
            weights = [torch.zeros(1) if task.weights is None else task.weights.cpu() for task in tasks]
            self._weights = pad_sequence(weights, batch_first=True)

    def __call__(self, rows: list[Tensor], tasks: list[int]) -> tuple[Any, Any]:
        logits = pad_sequence(rows, batch_first=True, padding_value=-torch.inf)
        if self._weights is not None:
            # Equations 1 and 10 of Tsai et al., in log space.
            self._weights = self._weights.to(logits.device)
            width = min(logits.shape[1], self._weights.shape[1])
            logits[:, :width] += self._weights[tasks, :width]
        scores = logits.log_softmax(1)
        if self._length is None:
            return scores.cpu().numpy(), np.broadcast_to(np.arange(scores.shape[1]), scores.shape)
        best = scores.topk(self._length)
        return best.values.cpu().numpy(), best.indices.cpu().numpy()


class _Search:
    def __init__(self, task: Task) -> None:
        self.task = task
        self.tokens: list[int] = [] if task.prompt.vocabulary is None else task.prompt.vocabulary.tolist()
        self.beams = [Beam(state=task.automaton.start if task.automaton else None)]
        self.finished: list[Beam] = []
        self.floor = -np.inf

    def advance(self, scores: Any, columns: Any) -> None:
        task = self.task
        found = self._constrained(scores[:, : len(self.tokens)]) if task.automaton else self._free(scores, columns)
        kept = [beam for beam in found[: task.beams] if beam.tokens[-1] == task.end]
        kept += [beam for beam in found if beam.tokens[-1] != task.end][: task.beams]
        if (draft := self._along_draft(scores)) and all(beam.tokens != draft.tokens for beam in kept):
            kept.append(draft)
        self.finished += [beam for beam in kept if beam.tokens[-1] == task.end]
        self.beams = [beam for beam in kept if beam.tokens[-1] != task.end]
        if len(self.finished) >= task.beams:
            # Only the rewards for length and progress let a beam gain on a finished text.
            best = max(beam.priority for beam in self.finished) if task.beams > 1 else np.inf
            self.beams = [
                beam for beam in self.beams if beam.priority + self._reward_left(beam) > best and task.automaton
            ]
        if self.beams and len(self.beams[0].tokens) >= task.longest:
            self.finished, self.beams = self.finished or ([] if task.automaton else self.beams[:1]), []

    def ranked(self) -> list[Beam]:
        if not self.task.automaton:
            return sorted(self.finished, key=lambda beam: -beam.score / len(beam.tokens))
        ranked = sorted(self.finished, key=lambda beam: -beam.score)
        return [beam for beam in ranked if beam.score >= ranked[0].score - _RESULT_MARGIN][: self.task.beams]

    def _free(self, scores: Any, tokens: Any) -> list[Beam]:
        totals = scores + np.array([[beam.score] for beam in self.beams])
        best = np.argsort(-totals.ravel(), kind="stable")[: 2 * self.task.beams]
        return [
            Beam((*self.beams[row].tokens, int(tokens[row, place])), score := float(totals[row, place]), score)
            for row, place in zip(*np.divmod(best, scores.shape[1]), strict=True)
        ]

    def _constrained(self, scores: Any) -> list[Beam]:
        """The automaton is asked about the likeliest tokens only, until enough of them are allowed."""
        totals = (scores + np.array([[beam.priority] for beam in self.beams])).ravel()
        best = max((beam.priority for beam in self.finished), default=-np.inf)
        found: list[Beam] = []
        for index in np.argsort(-totals, kind="stable"):
            if len(found) == 2 * self.task.beams or totals[index] + _PROGRESS_REWARD + _LENGTH_REWARD < max(
                best - _BEAM_MARGIN, self.floor
            ):
                break
            row, column = divmod(int(index), scores.shape[1])
            if beam := self._extended(self.beams[row], self.tokens[column], float(scores[row, column])):
                if self.task.automaton and beam.state and self.task.automaton.lacks_style(beam.state):
                    self.floor = max(self.floor, beam.score - _STYLE_MARGIN)
                elif beam.score >= self.floor:
                    found.append(beam)
                    best = max(best, beam.priority)
        return sorted((beam for beam in found if beam.priority >= best - _BEAM_MARGIN), key=lambda beam: -beam.priority)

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
        if not (automaton and beam.state and (state := automaton.after(beam.state, token))):
            return None
        score = beam.score + log_probability + _LENGTH_REWARD * (len(beam.tokens) < self.task.usual)
        return Beam((*beam.tokens, token), score, score + _PROGRESS_REWARD * automaton.progress(state), state)

    def _reward_left(self, beam: Beam) -> float:
        """The most reward that a beam can still get."""
        progress = max(other.priority - other.score for other in self.finished) - (beam.priority - beam.score)
        return _LENGTH_REWARD * max(0, self.task.usual - len(beam.tokens)) + max(0.0, progress)

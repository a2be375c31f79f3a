"""Builds each draft's prompt, runs the search in batches, and turns the tokens into wordings."""

from collections.abc import Sequence
from pathlib import Path
from threading import Lock

import torch
from attrs import evolve

from nlgpipe.check import words as w
from nlgpipe.check.draft import Draft
from nlgpipe.errors import FileError, OptionError
from nlgpipe.lang.tokens import tokens_of
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.sentence.planner import lexicon_of
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.base import device_of
from nlgpipe.realizers.neural.classifier import likely
from nlgpipe.realizers.neural.engines import is_half, load_engine
from nlgpipe.realizers.neural.inputs import flattened, has_stock_phrase, value_count
from nlgpipe.realizers.neural.judge import judge_of
from nlgpipe.realizers.neural.logits import Engine, Prompt
from nlgpipe.realizers.neural.methods import Method, token_weights
from nlgpipe.realizers.neural.network import Network
from nlgpipe.realizers.neural.tokens import PLACEHOLDERS
from nlgpipe.realizers.neural.words.automaton import Automaton
from nlgpipe.realizers.neural.words.fluency import contracted
from nlgpipe.realizers.neural.words.search import Beam, Task, search
from nlgpipe.realizers.protocol import RealizerOptions, Unrealizable
from nlgpipe.realizers.styles.measures import LEXICAL, MOST_IF_SHORT, meets

Answer = Sequence[Wording] | Unrealizable

_TURNS_A_BATCH = {"cpu": 6, "cuda": 64}
# A search that ends with nothing is made once more, with this many beams or more.
_BEAMS_A_RETRY = 8
# The model may find a short text where the grammar's shortest has up to this many tokens too many.
_NEARLY_SHORT = 4
_SPARE_TOKENS = 2


class Writer:
    def __init__(self, options: RealizerOptions, method: Method) -> None:
        self.grammar, self.options, self.method = options.grammar, options.neural, method
        folder, device = Path(self.options.model or store.SHIPPED), device_of(self.options.device)
        self.settings = store.read_settings(folder)
        self.input = self.options.input or self.settings.inputs[0]
        if self.input not in self.settings.inputs:
            raise OptionError(f"{folder}: this model was not trained on the input {self.input}")
        self.classifiers = store.read_classifiers(folder / store.CLASSIFIERS)
        self.network = network = Network(folder, self.settings, device)
        sizes = {(len(c.layer) - 1, 0 if c.tokens is None else len(c.tokens)) for c in self.classifiers.values()}
        if sizes - {(network.head.shape[1], network.coder.size)}:
            raise FileError(f"{folder / store.CLASSIFIERS}: it belongs to another model")
        self.engine: Engine
        if method.steering == "gradients":
            from nlgpipe.realizers.neural.pplm import Pplm

            self.engine = Pplm(network, self.classifiers, half=is_half(network, self.options.precision))
        else:
            self.engine = load_engine(network, self.options.precision)
        self._lock = Lock()

    def write(self, drafts: Sequence[Draft]) -> list[Answer]:
        """Turns of like length are decoded together, so that they end together."""
        answers: dict[Draft, Answer] = {}
        size = _TURNS_A_BATCH.get(self.network.device.type, 1)
        ordered = sorted(drafts, key=lambda draft: len(str(draft.plans[0].wording)))
        for start in range(0, len(drafts), size):
            with self._lock:
                answers |= self._batch(ordered[start : start + size])
        return [answers[draft] for draft in drafts]

    def _batch(self, drafts: Sequence[Draft]) -> dict[Draft, Answer]:
        answers: dict[Draft, Answer] = {}
        for is_retry in (False, True)[: 1 + self.options.constraints]:
            tasks = {}
            for draft in (draft for draft in drafts if not answers.get(draft)):
                try:
                    tasks[draft] = self._task(draft, is_retry)
                except Unrealizable as reason:
                    answers[draft] = reason
            for draft, beams in zip(tasks, search(self.engine, list(tasks.values())) if tasks else (), strict=True):
                answers[draft] = self._classified(self._wordings(beams, draft), draft)
        return {draft: answers[draft] or Unrealizable(_nothing_found(draft)) for draft in drafts}

    def _task(self, draft: Draft, is_retry: bool) -> Task:
        coder = self.network.coder
        if value_count(draft.text_plan) > PLACEHOLDERS:
            raise Unrealizable(f"the model takes at most {PLACEHOLDERS} values in a turn")
        source = str(draft.plain()[0].wording) if self.input == "draft" else flattened(draft.text_plan, self.grammar)
        codes, steered = self.method.split(draft.styles, self.settings.codes, self.classifiers)
        prompt = Prompt(coder.prompt(self.input, codes, source), styles=steered)
        plans = [coder.encode(f" {plan.wording}") for plan in draft.plans[:3]]
        longest = 2 * max(map(len, plans)) + 24
        if len(prompt.tokens) + longest > self.network.base.positions:
            raise Unrealizable("the turn is too long for the model")
        weights = token_weights(steered, self.classifiers, coder) if self.method.steering != "gradients" else None
        beams = self.options.beams or self.method.beams
        if not self.options.constraints:
            return Task(prompt, coder.end, beams, longest, None, weights)
        styles = _required_styles(draft, optimistic=not is_retry)
        grammars_best = self._competing_plan(draft, styles)
        if is_retry and styles and not grammars_best:
            # More beams would only find a way to pad the text.
            raise Unrealizable(_nothing_found(draft))
        competitor = grammars_best if self.input == "draft" else ()
        # Plans other than the best must keep to the rules of fluency like any other text.
        brief = draft.brief() if draft.styles else evolve(draft.brief(), plans=draft.brief().plans[:1])
        automaton = Automaton(brief, coder, styles, lexicon_of(draft.text_plan))
        vocabulary = torch.tensor(sorted(automaton.vocabulary))
        beams = max(_BEAMS_A_RETRY, 2 * beams) if is_retry else beams
        prompt = evolve(prompt, vocabulary=vocabulary, guesses=plans)
        weights = None if weights is None else weights[vocabulary]
        usual = 0 if "short" in draft.styles else len(competitor or plans[0]) + _SPARE_TOKENS
        return Task(prompt, coder.end, beams, longest, automaton, weights, usual, competitor)

    def _competing_plan(self, draft: Draft, styles: Sequence[str]) -> tuple[int, ...]:
        """The tokens of the grammar's best plan that has the lexical styles, unless a stock phrase gives it them."""
        lexicon, coder = lexicon_of(draft.text_plan), self.network.coder
        for plan in draft.plans:
            is_padded = bool(styles) and has_stock_phrase(plan, self.grammar)
            if not is_padded and all(meets(style, plan.wording, lexicon) for style in styles):
                return (*coder.encode(f" {plan.wording}"), coder.end)
        return ()

    def _wordings(self, beams: Sequence[Beam], draft: Draft) -> list[Wording]:
        """Without constraints only the best text is returned, as in the paper."""
        if not self.options.constraints:
            return [self.network.coder.decode(beam.tokens, value_count(draft.text_plan)) for beam in beams[:1]]
        own = {w.words_of(plan.wording): plan.wording for plan in (*draft.plain(), *draft.plans)}
        values, wordings = frozenset(range(value_count(draft.text_plan))), []
        # For `short`, the pipeline picks the shortest wording, which is seldom the best, so only one is offered.
        for words in (beam.state.text.words for beam in beams[: 1 if "short" in draft.styles else None] if beam.state):
            if words in own:
                wordings.append(own[words])
            # Only the grammar knows how to space a bracket or a dash.
            elif all(word in w.MARKS or len(word) > 1 or word.isalnum() for word in words):
                spoken = words if draft.styles & {"formal", "long"} else contracted(words, draft.brief())
                wording = w.respelled(spoken, draft.brief().spellings)
                wordings.append(evolve(wording, worded=values - set(wording.holes)))
        return list(dict.fromkeys(wordings))

    def _classified(self, wordings: list[Wording], draft: Draft) -> list[Wording]:
        """The wordings, each tagged with the requested semantic styles that the classifiers find in it."""
        if not (wanted := {style: one for style, one in self.classifiers.items() if style in draft.styles}):
            return wordings
        verdicts = judge_of(self.network, self.engine, wanted)(list(map(str, wordings)))
        return [
            evolve(wording, styles=wording.styles.difference(wanted).union(likely(verdict)))
            for wording, verdict in zip(wordings, verdicts, strict=True)
        ]


def _required_styles(draft: Draft, *, optimistic: bool) -> list[str]:
    """The lexical styles that the text must have: those of the grammar's best plan, or more if `optimistic`."""
    best, lexicon = draft.plans[0].wording, lexicon_of(draft.text_plan)
    may_be_short = len(tokens_of(best)) <= MOST_IF_SHORT + _NEARLY_SHORT
    asked = (style for style in LEXICAL if style in draft.styles)
    return [s for s in asked if meets(s, best, lexicon) or (optimistic and (s != "short" or may_be_short))]


def _nothing_found(draft: Draft) -> str:
    styles = " and ".join(_required_styles(draft, optimistic=False))
    return "the model found no wording that says every act" + (f" in the style {styles}" if styles else "")

"""Builds each draft's prompt, runs the search in batches, and turns the tokens into wordings."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Lock

from attrs import evolve

from nlgpipe.check.draft import Draft
from nlgpipe.check.rules import RulesChecker
from nlgpipe.errors import FileError, OptionError
from nlgpipe.lang.wording import Wording
from nlgpipe.realizers.neural import store
from nlgpipe.realizers.neural.base import device_of
from nlgpipe.realizers.neural.classifier import likely
from nlgpipe.realizers.neural.engines import is_half, load_engine
from nlgpipe.realizers.neural.gpt2 import Gpt2
from nlgpipe.realizers.neural.inputs import described, flattened, value_count
from nlgpipe.realizers.neural.judge import judge_of
from nlgpipe.realizers.neural.keeping import keeps_draft, needs_rules
from nlgpipe.realizers.neural.logits import Engine, Prompt
from nlgpipe.realizers.neural.methods import Method, required_styles, token_weights
from nlgpipe.realizers.neural.network import Network
from nlgpipe.realizers.neural.search import Search, Task, Text, run
from nlgpipe.realizers.neural.static import StaticDecoder
from nlgpipe.realizers.neural.values import NO_LIMIT, SPARE_TOKENS, Requirements, TokenClasses
from nlgpipe.realizers.protocol import RealizerOptions, Unrealizable
from nlgpipe.realizers.styles.measures import LEAST_IF_LONG, LEXICAL, MOST_IF_SHORT

Answer = Sequence[Wording] | Unrealizable

LEVELS = ("words", "values")

_TURNS_A_BATCH = {"cpu": 16, "cuda": 64}


class Writer:
    """`level` is one of `LEVELS`, or None without constraints. Under "words", only texts that pass `rules` are kept."""

    def __init__(self, options: RealizerOptions, method: Method) -> None:
        self.grammar, self.options, self.method = options.grammar, options.neural, method
        folder, device = Path(self.options.model or store.shipped(self.options.input)), device_of(self.options.device)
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
        self.level = (self.options.constrain or "values") if self.options.constraints else None
        coder, width = network.coder, self.options.beams or method.beams
        classes = TokenClasses(coder, device) if self.level else None
        self.search = Search(width, coder.size + len(coder.specials), coder.end, device, classes)
        self.static = (
            StaticDecoder(self.engine, self.search) if isinstance(self.engine, Gpt2) and device.type == "cuda" else None
        )
        self._rules = cache(lambda: RulesChecker(self.grammar))
        self._lock = Lock()

    def write(self, drafts: Sequence[Draft]) -> list[Answer]:
        answers: dict[Draft, Answer] = {}
        # Turns of like length are decoded together, so that they end together.
        ordered = sorted(drafts, key=lambda draft: len(str(draft.plans[0].wording)))
        size = _TURNS_A_BATCH.get(self.network.device.type, 1)
        for start in range(0, len(drafts), size):
            with self._lock:
                answers |= self._batch(ordered[start : start + size])
        return [answers[draft] for draft in drafts]

    def task(self, draft: Draft) -> Task:
        """Raises Unrealizable."""
        coder = self.network.coder
        if value_count(draft.text_plan) > coder.placeholders:
            raise Unrealizable(f"the model takes at most {coder.placeholders} values in a turn")
        codes, steered = self.method.split(draft.styles, self.settings.codes, self.classifiers)
        plans = [coder.encode(f" {plan.wording}") for plan in draft.plans[:3]]
        prompt = Prompt(coder.prompt(self.input, codes, self._source(draft)), guesses=plans, styles=steered)
        steps = 2 * max(map(len, plans)) + 24
        if len(prompt.tokens) + steps > self.network.base.positions:
            raise Unrealizable("the turn is too long for the model")
        weights = token_weights(steered, self.classifiers, coder) if self.method.steering != "gradients" else None
        styles = required_styles(draft, optimistic=True)
        requirements = Requirements(
            placeholders=self._placeholders(draft),
            shortest=LEAST_IF_LONG if "long" in styles else 0,
            longest=MOST_IF_SHORT if "short" in styles else NO_LIMIT,
            usual=0 if "short" in draft.styles else len(plans[0]) + SPARE_TOKENS,
        )
        return Task(prompt, steps, weights, requirements)

    def decode(self, tasks: Sequence[Task]) -> list[list[Text]]:
        """Each task's texts, without constraints or under those on the values."""
        return self.static.run(tasks) if self.static else run(self.search, self.engine, tasks)

    def _batch(self, drafts: Sequence[Draft]) -> dict[Draft, Answer]:
        answers: dict[Draft, Answer] = {}
        tasks: dict[Draft, Task] = {}
        for draft in drafts:
            try:
                tasks[draft] = self.task(draft)
            except Unrealizable as reason:
                answers[draft] = reason
        for draft, texts in zip(tasks, self.decode(list(tasks.values())) if tasks else (), strict=True):
            wordings = [w for w in self._wordings(texts, draft) if self._is_kept(w, draft)]
            if texts and not wordings and self.level == "values" and not draft.styles:
                wordings = [draft.plans[0].wording]
            answers[draft] = self._classified(wordings, draft) or Unrealizable(_nothing_found(draft))
        return answers

    def _is_kept(self, wording: Wording, draft: Draft) -> bool:
        if not self.level or any(wording is plan.wording for plan in (*draft.plain(), *draft.plans)):
            return True
        is_rewriting = self.input == "draft"
        if is_rewriting and not keeps_draft(wording, draft):
            return False
        is_strict = self.level == "words" or (is_rewriting and not draft.styles and needs_rules(draft))
        return not (is_strict and self._rules().faults(wording, draft))

    def _source(self, draft: Draft) -> str:
        if self.input == "schema":
            return flattened(draft.text_plan, self.grammar)
        wording = draft.plain()[0].wording
        return described(wording, draft.text_plan, self.grammar) if self.settings.described else str(wording)

    def _placeholders(self, draft: Draft) -> list[int]:
        """Those in the model's input. A draft may have words in place of a value, as "nonstop" for 0 stops."""
        if self.input == "draft":
            return draft.plain()[0].wording.holes
        return [value.number for act in draft.text_plan.acts for value in act.values if value.number is not None]

    def _wordings(self, texts: Sequence[Text], draft: Draft) -> list[Wording]:
        count = value_count(draft.text_plan)
        wordings = [self.network.coder.decode(text.tokens, count) for text in texts]
        if not self.level:
            # As in the paper, there is one answer.
            return wordings[:1]
        own = {str(plan.wording): plan.wording for plan in (*draft.plain(), *draft.plans)}
        worded = frozenset(range(count)).difference(self._placeholders(draft))
        # For `short`, the pipeline picks the shortest wording, which is seldom the best, so only one is offered.
        offered = wordings[: 1 if "short" in draft.styles else None]
        if offered and self.input == "draft" and not draft.styles.isdisjoint(LEXICAL):
            # It is said only if it meets more of the styles than the model's texts do.
            offered.append(draft.plans[0].wording)
        return list(dict.fromkeys(own.get(str(wording)) or evolve(wording, worded=worded) for wording in offered))

    def _classified(self, wordings: list[Wording], draft: Draft) -> list[Wording]:
        """The wordings, each tagged with the requested semantic styles that the classifiers find in it."""
        if not (wanted := {style: one for style, one in self.classifiers.items() if style in draft.styles}):
            return wordings
        verdicts = judge_of(self.network, self.engine, wanted)(list(map(str, wordings)))
        return [
            evolve(wording, styles=wording.styles.difference(wanted).union(likely(verdict)))
            for wording, verdict in zip(wordings, verdicts, strict=True)
        ]


def _nothing_found(draft: Draft) -> str:
    styles = " and ".join(required_styles(draft, optimistic=False))
    return "the model found no wording that says every act" + (f" in the style {styles}" if styles else "")

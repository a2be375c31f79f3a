"""From drafts to wordings under the word-level constraints."""

from collections.abc import Mapping, Sequence

import torch
from attrs import evolve, frozen

from nlgpipe.check import words as w
from nlgpipe.check.draft import Draft
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.sentence.planner import lexicon_of
from nlgpipe.realizers.neural.inputs import has_stock_phrase, value_count
from nlgpipe.realizers.neural.logits import Engine, Tokens
from nlgpipe.realizers.neural.methods import required_styles
from nlgpipe.realizers.neural.search import Task
from nlgpipe.realizers.neural.tokens import Coder
from nlgpipe.realizers.neural.values import SPARE_TOKENS
from nlgpipe.realizers.neural.words.automaton import Automaton
from nlgpipe.realizers.neural.words.fluency import contracted
from nlgpipe.realizers.neural.words.search import Beam, WordTask, search
from nlgpipe.realizers.styles.measures import meets

# A search that ends with nothing is made once more, with this many beams or more.
_BEAMS_A_RETRY = 8


@frozen(eq=False)
class WordDecoder:
    """With `reads_draft`, the grammar's best plan competes with the model's texts."""

    coder: Coder
    grammar: Grammar
    width: int
    reads_draft: bool

    def wordings(self, engine: Engine, turns: Mapping[Draft, Task]) -> dict[Draft, list[Wording]]:
        found: dict[Draft, list[Wording]] = {draft: [] for draft in turns}
        for is_retry in (False, True):
            waiting = (draft for draft in turns if not found[draft])
            tasks = {draft: task for draft in waiting if (task := self._task(draft, turns[draft], is_retry))}
            for draft, beams in zip(tasks, search(engine, list(tasks.values())) if tasks else (), strict=True):
                found[draft] = _wordings(beams, draft)
        return found

    def _task(self, draft: Draft, task: Task, is_retry: bool) -> WordTask | None:
        styles = required_styles(draft, optimistic=not is_retry)
        grammars_best = self._competing_plan(draft, styles)
        if is_retry and styles and not grammars_best:
            # More beams would only find a way to pad the text.
            return None
        competitor = grammars_best if self.reads_draft else ()
        # Plans other than the best must keep to the rules of fluency like any other text.
        brief = draft.brief() if draft.styles else evolve(draft.brief(), plans=draft.brief().plans[:1])
        automaton = Automaton(brief, self.coder, styles, lexicon_of(draft.text_plan))
        vocabulary = torch.tensor(sorted(automaton.vocabulary))
        return WordTask(
            prompt=evolve(task.prompt, vocabulary=vocabulary),
            automaton=automaton,
            beams=max(_BEAMS_A_RETRY, 2 * self.width) if is_retry else self.width,
            longest=task.steps,
            weights=None if task.weights is None else task.weights[vocabulary],
            usual=0 if "short" in draft.styles else len(competitor or task.prompt.guesses[0]) + SPARE_TOKENS,
            draft=competitor,
        )

    def _competing_plan(self, draft: Draft, styles: Sequence[str]) -> Tokens:
        """The tokens of the grammar's best plan that has the lexical styles, unless a stock phrase gives it them."""
        lexicon = lexicon_of(draft.text_plan)
        for plan in draft.plans:
            is_padded = bool(styles) and has_stock_phrase(plan, self.grammar)
            if not is_padded and all(meets(style, plan.wording, lexicon) for style in styles):
                return (*self.coder.encode(f" {plan.wording}"), self.coder.end)
        return ()


def _wordings(beams: Sequence[Beam], draft: Draft) -> list[Wording]:
    own = {w.words_of(plan.wording): plan.wording for plan in (*draft.plain(), *draft.plans)}
    values, wordings = frozenset(range(value_count(draft.text_plan))), []
    # For `short`, the pipeline picks the shortest wording, which is seldom the best, so only one is offered.
    for words in (beam.state.text.words for beam in beams[: 1 if "short" in draft.styles else None]):
        if words in own:
            wordings.append(own[words])
        # Only the grammar knows how to space a bracket or a dash.
        elif all(word in w.MARKS or len(word) > 1 or word.isalnum() for word in words):
            spoken = words if draft.styles & {"formal", "long"} else contracted(words, draft.brief())
            wording = w.respelled(spoken, draft.brief().spellings)
            wordings.append(evolve(wording, worded=values - set(wording.holes)))
    return list(dict.fromkeys(wordings))

"""The checker that needs no model."""

from nlgpipe.check.draft import Draft
from nlgpipe.check.reading import fault_in_words
from nlgpipe.check.words import words_of
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.wording import Wording


class RulesChecker:
    def __init__(self, grammar: Grammar) -> None:
        pass

    def faults(self, wording: Wording, draft: Draft) -> list[str]:
        return list(filter(None, [fault_in_words(words_of(wording), draft.brief())]))

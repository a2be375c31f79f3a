"""The checker `rules`: a text passes if it is made of the grammar's own sentences for the acts, less and plus words
that are listed as saying nothing."""

from functools import lru_cache

from nlgpipe.check.concepts import Concepts
from nlgpipe.check.cues import Cues
from nlgpipe.check.draft import Draft
from nlgpipe.check.rules.discourse import faults_in_discourse
from nlgpipe.check.rules.parsing import Parser
from nlgpipe.check.rules.patterns import TurnPatterns
from nlgpipe.check.rules.tokens import BREAKS, NOT, Tokenizer
from nlgpipe.errors import quoted
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.wording import Wording

_DRAFTS_KEPT = 64
# Reading takes time by the square of the length.
_LONGEST = 400


class RulesChecker:
    def __init__(self, grammar: Grammar) -> None:
        cues = Cues(grammar)
        tokenizer = Tokenizer(Concepts(grammar.lexicon, cues.synonyms))
        self._patterns = lru_cache(_DRAFTS_KEPT)(lambda draft: TurnPatterns(draft, grammar, cues, tokenizer))

    def faults(self, wording: Wording, draft: Draft) -> list[str]:
        turn = self._patterns(draft)
        tokens = turn.read(wording)
        if turn.gist(tokens) in turn.plans:
            return []
        known = BREAKS.union([NOT], *turn.plans, *(act.optional for act in turn.acts))
        known |= {meaning for act in turn.acts for pattern in act.patterns for meaning in pattern.meanings}
        if added := [t for t in tokens if t.hole is None and t.meaning not in known and t.meaning[0] != "<"]:
            return [f"it adds {quoted(added[0].written)}, which neither the grammar nor the neutral words license"]
        if len(tokens) > _LONGEST:
            return [f"it has more than {_LONGEST} words, and is none of the grammar's own texts"]
        parser, first = Parser(tokens, turn, wording.worded), None
        for pieces in parser.parses():
            if not (fault := next(faults_in_discourse(parser, pieces), None)):
                return []
            first = first or fault
        return [first or parser.fault]

"""Whether the grammar can put a phrase into all its forms: asked, denied, in other tenses and in other sentences."""

import re
from collections.abc import Iterator

from nlgpipe.errors import GrammarError
from nlgpipe.grammar.domain import PHRASE_KINDS, Slot, read_noun, read_phrase, reads_back
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.tools.learning.proposals import Proposal, Sighting, usual_link
from nlgpipe.tools.learning.vetting.evidence import Evidence

_VERBAL = ("predicate", "action", "clause")
_LINKED = re.compile(r"\b(at|in|on) X$")


def faults_of_form(proposal: Proposal, evidence: Evidence) -> Iterator[str]:
    lexicon, element = evidence.domain.lexicon, Element(proposal.role, text=proposal.text)
    try:
        if proposal.role not in PHRASE_KINDS:
            read_noun(proposal.text, lexicon, element)
            return
        phrase = read_phrase(element, lexicon)
    except GrammarError:
        yield "cannot be read as a phrase"
        return
    is_canned = any(node.category == "canned" for node in phrase.tree.walk())
    if proposal.role != "question" and (is_canned or not reads_back(phrase, lexicon)):
        yield "cannot be put into other forms"
    if proposal.role in ("modifier", *_VERBAL):
        if not (phrase.has_value or lexicon.language.denial(phrase.tree, lexicon)):
            yield "cannot be denied"
        yield from _faults_of_tense(proposal, phrase.tree, evidence)
        slot = evidence.domain.slots[proposal.entry.name]
        if (link := usual_link(slot)) and (found := _LINKED.search(proposal.text)) and found[1] != link:
            yield f"does not suit every {slot.type.name}"


def _faults_of_tense(proposal: Proposal, tree: DSyntS, evidence: Evidence) -> Iterator[str]:
    """A phrase keeps its tense in every turn, so it must not have come from this turn's circumstances."""
    sightings, neutral = evidence.sightings[proposal], evidence.neutral(proposal)
    is_passive = any("PASSIVE" in word.tags and not evidence.stems(word) & neutral for word in evidence.words(proposal))
    if (_is_past(tree) or is_passive) and all(map(_may_tell_outcome, sightings)):
        yield "may say how the task ended"
    if _is_past(tree) and not proposal.when and _may_lie_ahead(evidence.domain.slots[proposal.entry.name]):
        yield "is in the past, and the value may not be"
    if _is_past(tree) and not any(sighting.act.type.family == "statement" for sighting in sightings):
        yield "is in the past, and its act is not"


def _is_past(verb: DSyntS) -> bool:
    return verb.features.tense == "past" or verb.features.perfect


def _may_tell_outcome(sighting: Sighting) -> bool:
    """In "your table is booked for X", the verb says another act."""
    return sighting.aligned.example.guessed or any(act.type.family == "outcome" for act in sighting.aligned.acts)


def _may_lie_ahead(slot: Slot) -> bool:
    verbs = [phrase.tree for phrase in slot.phrases if phrase.role in _VERBAL and phrase.tree.lemma != "be"]
    return slot.type.name in ("date", "time") and bool(verbs) and not any(map(_is_past, verbs))

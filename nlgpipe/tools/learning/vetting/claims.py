"""Whether a phrase says more than its act.

A phrase may use the schema's words and neutral ones. It may bring a verb or a noun of its own, which says what the
value is. An adjective, a state ("is delayed") or a second word of its own says something more.
"""

from collections.abc import Iterator

from nlgpipe.acts.names import key
from nlgpipe.errors import quoted
from nlgpipe.lang.en.tagging import Sentence, TaggedWord
from nlgpipe.tools.learning.proposals import DOMAIN, Proposal
from nlgpipe.tools.learning.vetting.evidence import Evidence
from nlgpipe.tools.learning.vocabulary import has_content


def claims(proposal: Proposal, evidence: Evidence) -> Iterator[str]:
    if proposal.entry == DOMAIN:
        yield from _doubts_of_thing(proposal, evidence)
        return
    if proposal.role == "question" and evidence.is_from_template(proposal):
        return
    words, new = evidence.words(proposal), _new_words(proposal, evidence)
    is_the_fact = any(sighting.outright for sighting in evidence.sightings[proposal])
    unsure = [word for word in new if not evidence.is_attested(word, proposal)]
    for word in new:
        following = words[words.index(word) + 1 :]
        is_state = "PASSIVE" in word.tags and word in unsure and [after.text for after in following[:1]] != ["by"]
        # If several replies speak of "the total cost", that is what the slot is called.
        is_name = proposal.role in ("clause", "noun", "question") and "N" in word.tags and word not in unsure
        is_name = is_name and not evidence.vocabulary.is_praise(word.text)
        if not is_the_fact and (is_state or (_is_adjective(word, following) and not (is_name or proposal.style))):
            yield f"adds {quoted(word.text)}, which the acts do not say"
        if _is_of_another(word, proposal, evidence):
            yield f"has {quoted(word.text)}, which belongs to another slot"
    is_alone = any(len(sighting.aligned.acts) == 1 for sighting in evidence.sightings[proposal])
    if len(unsure) > 1 + (is_alone and proposal.role in ("question", "goal", "clause", "noun")):
        yield f"adds {' and '.join(quoted(word.text) for word in unsure)}, which the acts do not say"
    if proposal.entry.tag == "intent" and unsure and not is_alone:
        is_related = any(has_content(word) and evidence.vocabulary.is_of_domain(word.text) for word in words)
        if not is_related or (proposal.role == "success" and words[-1] in unsure):
            yield "may be about something other than the task"


def doubt_of_name(proposal: Proposal, evidence: Evidence) -> str | None:
    """A name is also the subject of "Sam will bring it", but few offers are like that. A brand comes in "a X van"."""
    sightings, is_brand = evidence.sightings[proposal], proposal._replace(text="false") in evidence.sightings
    is_name = any(each.outright for each in sightings) or (
        len(sightings) > max(1, evidence.offers / 3) and not is_brand
    )
    return None if is_name and proposal.text == "true" else "it may not name the thing"


def _doubts_of_thing(proposal: Proposal, evidence: Evidence) -> Iterator[str]:
    """Not "an option", and not "a pop song" for "a song"."""
    *before, head = evidence.words(proposal)
    vocabulary = evidence.vocabulary
    is_vague = vocabulary.is_vague(head.text) or evidence.stems(head) & evidence.neutral(proposal)
    if is_vague or not all(vocabulary.is_of_domain(word.text) for word in before):
        yield "does not say what the domain offers"


def _new_words(proposal: Proposal, evidence: Evidence) -> list[TaggedWord]:
    vocabulary, is_intent = evidence.vocabulary, proposal.entry.tag == "intent"
    own = vocabulary.described[proposal.entry] | evidence.neutral(proposal)

    def is_known(word: TaggedWord) -> bool:
        if is_intent:
            return vocabulary.is_of_domain(word.text) or vocabulary.is_obtaining(word.text)
        # The passive of a task's verb says that the task is done: "escalated to X".
        return "PASSIVE" not in word.tags and vocabulary.is_of_domain(word.text)

    content = filter(has_content, evidence.marks(proposal))
    return [word for word in content if not (evidence.stems(word) & own or is_known(word))]


def _is_adjective(word: TaggedWord, following: Sentence) -> bool:
    """Here, that is: before a noun, or last and nothing else."""
    if "ADJ" not in word.tags:
        return False
    return has_content(following[0]) or "X" in following[0].tags if following else word.tags.isdisjoint(("N", "VBN"))


def _is_of_another(word: TaggedWord, proposal: Proposal, evidence: Evidence) -> bool:
    """Whether the word names a slot that the turn says without a value, as "wifi" does."""
    slots = (act.slot for act in evidence.sightings[proposal][0].aligned.acts)
    others = {("slot", key(slot.name)) for slot in slots if slot and slot.type.name == "boolean"} - {proposal.entry}
    return any(evidence.stems(word) & evidence.vocabulary.names.get(other, frozenset()) for other in others)

"""Whether a slot's phrase says less than its act. In its example, the conversation may have made up for that."""

from collections.abc import Iterator

from nlgpipe.acts.names import key
from nlgpipe.grammar.domain import Slot
from nlgpipe.lang.en.tagging import Sentence
from nlgpipe.tools.learning.proposals import EntryKey, Proposal, usual_link
from nlgpipe.tools.learning.vetting.evidence import Evidence
from nlgpipe.tools.learning.vocabulary import has_content

# A value of these types shows by itself what kind of fact it is.
_SELF_EVIDENT = ("date", "time", "place", "phone", "money")


def losses(proposal: Proposal, evidence: Evidence) -> Iterator[str]:
    if proposal.entry.tag != "slot":
        return
    domain, vocabulary, words = evidence.domain, evidence.vocabulary, evidence.words(proposal)
    slot = domain.slots[proposal.entry.name]
    if _is_unclear(proposal, slot, evidence):
        yield "does not say what the value is"
    rate = vocabulary.rates.get(proposal.entry.name) if slot.type.numeric and proposal.role != "question" else None
    if rate and not any(evidence.stems(word) & vocabulary.stems(rate) for word in words):
        yield f'leaves out "per {rate}"'
    if slot.unit and not slot.type.counts and _from_value(words) and not _shows_unit(words):
        yield f'leaves out the unit, "{domain.lexicon.plural(slot.unit.lemma)}"'
    is_bare = not evidence.marks(proposal) and proposal.role in ("object", "adjective", "predicate")
    if not (is_bare or slot.identifies):
        for other in domain.slots.values():
            if _are_alike(slot, other, evidence) and not _tells_apart(proposal, slot, other, evidence):
                yield f"does not tell {slot.name} from {other.name}"
    if proposal.role == "modifier" and (verb := _verb_left_behind(proposal, slot, evidence)):
        yield f'leaves out "{verb}"'


def _are_alike(slot: Slot, other: Slot, evidence: Evidence) -> bool:
    """Two dates are, whatever they are called. Two names or categories are only if they share a word or a value."""
    if other is slot or other.type is not slot.type or other.identifies or slot.type.name in ("boolean", "text"):
        return False
    own, theirs = (evidence.vocabulary.names["slot", key(each.name)] for each in (slot, other))
    return slot.type.name not in ("name", "category") or bool(own & theirs or set(slot.values) & set(other.values))


def _verb_left_behind(proposal: Proposal, slot: Slot, evidence: Evidence) -> str:
    """Cut from "start your cover on X", "on X" no longer says that it is the start date."""
    if proposal.text != f"{usual_link(slot)} X":
        return ""
    vocabulary = evidence.vocabulary
    own = vocabulary.names[proposal.entry] - vocabulary.of_domain - evidence.neutral(proposal)
    found = [[verb for verb in each.verbs if vocabulary.stems(verb) & own] for each in evidence.sightings[proposal]]
    return found[0][0] if all(found) else ""


def _is_unclear(proposal: Proposal, slot: Slot, evidence: Evidence) -> bool:
    """Any slot could be meant by "the number is X", and by "for X" unless the value is a date, a place or the like."""
    vocabulary, words = evidence.vocabulary, evidence.words(proposal)
    content = list(filter(has_content, evidence.marks(proposal)))
    is_light = all(evidence.stems(word) & vocabulary.light for word in content)
    if proposal.role == "noun":
        is_own = evidence.stems(words[-1]) & vocabulary.described[proposal.entry]
        return is_light or (vocabulary.is_of_domain(words[-1].text) and not is_own)
    if not (rest := _from_value(words)):
        return False
    link = next((word for word in reversed(words[: -len(rest)]) if word.text != "a"), None)
    if not (link and "PREP" in link.tags):
        return proposal.role == "clause" and bool(content) and is_light
    if slot.type.name in _SELF_EVIDENT or (slot.type.numeric and _shows_unit(words)) or link.text == "by":
        return False
    if slot.type.numeric and not content and not (slot.type.counts and link.text == "for"):
        return True
    if any("ATTACHED" in sighting.words[0].tags for sighting in evidence.sightings[proposal]):
        return False
    if proposal.role == "predicate" and not (is_light or slot.type.numeric):
        return False
    own = vocabulary.described[proposal.entry] - vocabulary.of_domain
    marks = [*content, link] if proposal.role == "modifier" else content or [link]
    return not any(evidence.stems(word) & own or evidence.is_attested(word, proposal) for word in marks)


def _tells_apart(proposal: Proposal, slot: Slot, other: Slot, evidence: Evidence) -> bool:
    """It has a word of the slot's name that the other's lacks, or none of the other's and one that it never has."""
    vocabulary, marks, rival = evidence.vocabulary, evidence.marks(proposal), EntryKey("slot", key(other.name))
    own, theirs = vocabulary.names[proposal.entry], vocabulary.names[rival]
    if any(stems & own and not stems & theirs for stems in map(evidence.stems, marks)):
        return True
    content = [evidence.stems(word) for word in marks if has_content(word)]
    if any(stems & theirs and not stems & vocabulary.described[proposal.entry] for stems in content):
        return False
    # Any date comes after "on", and any amount after "at" or "for".
    prepositions = () if slot.type.numeric else (word for word in marks if not has_content(word))
    links = [evidence.stems(word) for word in prepositions if word.text != usual_link(slot)]
    telling = [*links, *(stems for stems in content if not stems & evidence.neutral(proposal))]
    used = theirs | vocabulary.of_texts(phrase.text for phrase in other.phrases) | set(evidence.texts.get(rival, ()))
    return any(not stems & used for stems in telling)


def _from_value(words: Sentence) -> Sentence:
    """The X and what follows it, or nothing."""
    return next((words[at:] for at, word in enumerate(words) if word.value is not None), ())


def _shows_unit(words: Sentence) -> bool:
    """A phrase that was cut from "takes 40 minutes" has none, if the value was "40 minutes"."""
    value, *after = _from_value(words)
    return value.text != "X" or ("NUM" in value.tags and any(word.tags & {"N", "NS", "UNIT"} for word in after))

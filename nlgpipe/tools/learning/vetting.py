"""Whether a proposed phrase is grammatical, claims only what its act does, and keeps what its slot means."""

from collections.abc import Iterator, Mapping, Sequence

from nlgpipe.acts.names import key
from nlgpipe.errors import GrammarError, quoted
from nlgpipe.grammar.domain import PHRASE_KINDS, Domain, Slot, read_noun, read_phrase, reads_back
from nlgpipe.grammar.xml import Element
from nlgpipe.lang.en.tagging import Sentence, TaggedWord
from nlgpipe.tools.learning.alignment import Aligned
from nlgpipe.tools.learning.proposals import EntryKey, Proposal, Sighting
from nlgpipe.tools.learning.vocabulary import Stems, Vocabulary, has_content

# A value of these types shows by itself what kind of fact it is.
_SELF_EVIDENT = ("date", "time", "place", "phone")
_STATEMENTS = ("modifier", "predicate", "action", "clause")


class Vetter:
    """`proposed` has all the proposals for the domain, since a phrase that two slots share may fit neither."""

    def __init__(self, domain: Domain, vocabulary: Vocabulary, proposed: Mapping[Proposal, Sequence[Sighting]], examples: Sequence[Aligned]) -> None:
        self._offers = sum(any(act.type.family == "offer" for act in aligned.acts) for aligned in examples)
        self.domain, self.vocabulary, self.proposed = domain, vocabulary, proposed
        self._texts: dict[EntryKey, dict[str, set[str]]] = {}
        for proposal, sightings in proposed.items():
            for stem in {stem for word in _marks(sightings[0]) for stem in self._stems(word)}:
                texts = self._texts.setdefault(proposal.entry, {}).setdefault(stem, set())
                texts.update(sighting.aligned.example.text for sighting in sightings)

    def support(self, proposal: Proposal) -> tuple[int, float]:
        """How many examples have the phrase, and then how many have its words, on average."""
        texts = self._texts.get(proposal.entry, {})
        words = _marks(self.proposed[proposal][0])
        counts = [max(len(texts.get(stem, ())) for stem in self._stems(word)) for word in words]
        return len(self.proposed[proposal]), sum(counts) / (len(counts) or 1)

    def refusal(self, proposal: Proposal) -> str | None:
        """Why the proposal may not be learned."""
        sightings = self.proposed[proposal]
        if proposal.role == "identifies" and not any(sighting.outright for sighting in sightings):
            # "Sam will bring it" has a name for its subject too, but few offers are like that.
            is_usual = len(sightings) > max(1, self._offers / 3)
            return None if is_usual else f"{self.domain.slots[proposal.entry.name].name} may not name the thing"
        if not sightings[0].words:
            return None
        faults = [self._faults_of_form, self._claims]
        faults += [self._losses] if proposal.entry.tag == "slot" else []
        fault = next((fault for find in faults for fault in find(proposal)), None)
        return fault and f"{quoted(proposal.text)} {fault}"

    def _faults_of_form(self, proposal: Proposal) -> Iterator[str]:
        lexicon, element = self.domain.lexicon, Element(proposal.role, text=proposal.text)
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
        if proposal.entry.tag == "slot" and proposal.role in _STATEMENTS:
            if not (phrase.has_value or lexicon.language.denial(phrase.tree, lexicon)):
                yield "cannot be denied"
            is_done = phrase.tree.features.tense == "past" or phrase.tree.features.perfect
            sightings = self.proposed[proposal]
            if (is_done or self._has_passive(proposal)) and all(map(_may_tell_outcome, sightings)):
                yield "may say how the task ended"
            if is_done and not proposal.when and self._may_lie_ahead(proposal):
                yield "is in the past, and the value may not be"
            if is_done and not any(sighting.act.type.family == "statement" for sighting in sightings):
                yield "is in the past, and its act is not"

    def _may_lie_ahead(self, proposal: Proposal) -> bool:
        slot = self.domain.slots[proposal.entry.name]
        verbs = [p.tree for p in slot.phrases if p.role in ("predicate", "action", "clause") and p.tree.lemma != "be"]
        is_past = any(verb.features.tense == "past" or verb.features.perfect for verb in verbs)
        return slot.type.name in ("date", "time") and bool(verbs) and not is_past

    def _has_passive(self, proposal: Proposal) -> bool:
        words, act = self.proposed[proposal][0].words, self.proposed[proposal][0].act
        return any("PASSIVE" in w.tags and self._stems(w).isdisjoint(self.vocabulary.neutral(act)) for w in words)

    def _claims(self, proposal: Proposal) -> Iterator[str]:
        """A phrase may bring a verb or a noun of its own, which says what the value is. More than that says more."""
        sightings = self.proposed[proposal]
        words, act = sightings[0].words, sightings[0].act
        if proposal.entry.tag == "domain":
            if self.vocabulary.is_vague(words[-1].text) or (len(words) > 1 and not self._is_of_domain(words[0])):
                yield "does not say what the domain offers"
            return
        own = self.vocabulary.described[proposal.entry] | self.vocabulary.of_domain
        neutral = self.vocabulary.neutral(act)
        content = [at for at, word in enumerate(words) if has_content(word) and word.tags.isdisjoint(("THING", "TASK"))]
        new = [at for at in content if self._stems(words[at]).isdisjoint(own | neutral)]
        if proposal.entry.tag == "intent":
            new = [at for at in new if not self.vocabulary.is_obtaining(words[at].text)]
        unsure = [at for at in new if not self._is_attested(words[at], proposal)]
        for at in new:
            word, following = words[at], words[at + 1 :]
            is_state = "PASSIVE" in word.tags and at in unsure and not (following and following[0].text == "by")
            is_naming = proposal.role in ("clause", "noun", "question") and at not in unsure and "N" in word.tags
            is_naming = is_naming and not self.vocabulary.is_praise(word.text)
            if is_state or (_describes(word, following) and not (is_naming or proposal.style)):
                yield f"adds {quoted(word.text)}, which the acts do not say"
            if self._is_of_another(word, sightings[0]):
                yield f"has {quoted(word.text)}, which belongs to another slot"
        is_alone = any(len(sighting.aligned.acts) == 1 for sighting in sightings)
        if len(unsure) > 1 + (is_alone and proposal.role in ("question", "goal", "clause", "noun")):
            yield f"adds {' and '.join(quoted(words[at].text) for at in unsure)}, which the acts do not say"
        if proposal.entry.tag == "intent" and unsure and not is_alone:
            is_related = any(has_content(word) and not self._stems(word).isdisjoint(own) for word in words)
            if not is_related or (proposal.role == "success" and len(words) - 1 in unsure):
                yield "may be about something other than the task"

    def _is_attested(self, word: TaggedWord, proposal: Proposal) -> bool:
        """Whether the word goes with this entry whatever the value: in a template, or in two different texts."""
        texts = self._texts.get(proposal.entry, {})
        is_repeated = any(len(texts.get(stem, ())) > 1 for stem in self._stems(word))
        return is_repeated or any(map(_is_template, self.proposed[proposal]))

    def _is_of_another(self, word: TaggedWord, sighting: Sighting) -> bool:
        """Whether the word names a slot that the turn says without a value, as "wifi" does."""
        others = (a.slot for a in sighting.aligned.acts if a.slot and a.slot is not sighting.act.slot)
        names = (self.vocabulary.names.get(("slot", key(s.name)), frozenset()) for s in others if s.type.name == "boolean")
        return any(not self._stems(word).isdisjoint(name) for name in names)

    def _losses(self, proposal: Proposal) -> Iterator[str]:
        slot, sighting = self.domain.slots[proposal.entry.name], self.proposed[proposal][0]
        stems = frozenset().union(*map(self._stems, sighting.words))
        if self._is_unclear(proposal, slot):
            yield "does not say what the value is"
        if proposal.role != "question" and (rate := self._rate(slot)) and stems.isdisjoint(self.vocabulary.stems(rate)):
            yield f'leaves out "per {rate}"'
        has_value = any(word.value is not None for word in sighting.words)
        if slot.unit and has_value and not (slot.type.counts or _shows_unit(sighting)):
            yield f"leaves out the unit, {quoted(self.domain.lexicon.plural(slot.unit.lemma))}"
        for other in dict.fromkeys(self.domain.slots.values()):
            is_rival = other is not slot and other.type is slot.type and slot.type.name not in ("boolean", "text")
            is_rival = is_rival and bool(_marks(sighting) or proposal.role not in ("object", "adjective", "predicate"))
            if is_rival and not (slot.identifies or other.identifies or self._tells_apart(sighting, slot, other)):
                yield f"does not tell {slot.name} from {other.name}"

    def _is_unclear(self, proposal: Proposal, slot: Slot) -> bool:
        """ "The number is X" could be any slot's. So could "for X", unless the value is a date, a place or the like."""
        sightings, vocabulary = self.proposed[proposal], self.vocabulary
        words, content = sightings[0].words, [word for word in _marks(sightings[0]) if has_content(word)]
        is_light = all(self._stems(word) & vocabulary.light for word in content)
        if proposal.role == "noun":
            head = self._stems(words[-1])
            return is_light or bool(head & vocabulary.of_domain and not head & vocabulary.described[proposal.entry])
        at = next((at for at, word in enumerate(words) if word.value is not None), 0)
        link = next((word for word in reversed(words[:at]) if word.text != "a"), None)
        if not (link and "PREP" in link.tags):
            return proposal.role == "clause" and bool(at and content) and is_light
        if slot.type.name in _SELF_EVIDENT or slot.type.numeric or link.text == "by":
            return False
        is_attached = any("ATTACHED" in sighting.words[0].tags for sighting in sightings)
        own = vocabulary.described[proposal.entry] - vocabulary.of_domain
        marks = [*content, link] if proposal.role == "modifier" else content or [link]
        return not (is_attached or any(self._stems(w) & own or self._is_attested(w, proposal) for w in marks))

    def _rate(self, slot: Slot) -> str:
        """The "night" of a price per night."""
        trees = (slot.noun, *(phrase.tree for phrase in slot.phrases if phrase.role != "question"))
        rates = (node.child("II") for tree in trees for node in tree.walk() if node.lemma == "per")
        return next((self.domain.lexicon.head_of(rate.lemma) for rate in rates if rate), "")

    def _tells_apart(self, sighting: Sighting, slot: Slot, other: Slot) -> bool:
        """It has a word of the slot's name that the other's lacks, or none of the other's and one that it never has."""
        own, theirs = (self.vocabulary.names["slot", key(each.name)] for each in (slot, other))
        marks = [self._stems(word) for word in _marks(sighting)]
        content = [self._stems(word) for word in _marks(sighting) if has_content(word)]
        if any(mark & own and not mark & theirs for mark in marks):
            return True
        if any(mark & theirs and not mark & self.vocabulary.described["slot", key(slot.name)] for mark in content):
            return False
        phrases = self.vocabulary.of_texts(phrase.text for phrase in other.phrases)
        used = theirs | phrases | self._texts.get(EntryKey("slot", key(other.name)), {}).keys()
        is_directed = slot.type.name in ("place", "name")
        dropped = {preposition for kind in slot.type.classes for preposition in kind.drops[:1]}
        neutral = self.vocabulary.neutral(sighting.act)
        links = [self._stems(w) for w in _marks(sighting) if not has_content(w) and (is_directed or w.text not in dropped)]
        return any(mark.isdisjoint(used) for mark in (*links, *(m for m in content if m.isdisjoint(neutral))))

    def _is_of_domain(self, word: TaggedWord) -> bool:
        return word.text == "your" or self.vocabulary.is_of_domain(word.text)

    def _stems(self, word: TaggedWord) -> Stems:
        return self.vocabulary.stems(word.text)


def _marks(sighting: Sighting) -> list[TaggedWord]:
    """The words by which a listener could know the slot."""
    words = (word for word in sighting.words if word.tags.isdisjoint(("THING", "TASK")))
    return [word for word in words if has_content(word) or not word.tags.isdisjoint(("PREP", "PRT"))]


def _describes(word: TaggedWord, following: Sentence) -> bool:
    """Whether the word is an adjective here: before a noun, or last and nothing else."""
    if "ADJ" not in word.tags:
        return False
    return has_content(following[0]) or "X" in following[0].tags if following else word.tags.isdisjoint(("N", "VBN"))


def _shows_unit(sighting: Sighting) -> bool:
    """A phrase that was cut from "takes 40 minutes" has none, if the value was "40 minutes"."""
    at, value = next((at, word) for at, word in enumerate(sighting.words) if word.value is not None)
    return value.text != "X" or ("NUM" in value.tags and any(w.tags & {"N", "NS", "UNIT"} for w in sighting.words[at:]))


def _is_template(sighting: Sighting) -> bool:
    return sighting.aligned.example.template and not sighting.aligned.example.guessed


def _may_tell_outcome(sighting: Sighting) -> bool:
    """In "your table is booked for X", the verb says another act."""
    return sighting.aligned.example.guessed or any(act.type.family == "outcome" for act in sighting.aligned.acts)

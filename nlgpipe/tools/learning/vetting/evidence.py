"""All that a domain's examples propose, by which each proposal is judged."""

from collections.abc import Mapping, Sequence

from nlgpipe.grammar.domain import Domain
from nlgpipe.lang.en.tagging import Sentence, TaggedWord
from nlgpipe.tools.learning.alignment import Aligned
from nlgpipe.tools.learning.proposals import EntryKey, Proposal, Sighting
from nlgpipe.tools.learning.vocabulary import Stems, Vocabulary, has_content


class Evidence:
    """`texts` has, for each entry and each stem, the different texts in which a phrase for the entry has that stem."""

    def __init__(
        self,
        domain: Domain,
        vocabulary: Vocabulary,
        examples: Sequence[Aligned],
        sightings: Mapping[Proposal, Sequence[Sighting]],
    ) -> None:
        self.domain, self.vocabulary, self.sightings = domain, vocabulary, sightings
        self.offers = sum(any(act.type.family == "offer" for act in aligned.acts) for aligned in examples)
        self.texts: dict[EntryKey, dict[str, set[str]]] = {}
        for proposal, seen in sightings.items():
            for stem in {stem for word in self.marks(proposal) for stem in self.stems(word)}:
                texts = self.texts.setdefault(proposal.entry, {}).setdefault(stem, set())
                texts.update(sighting.aligned.example.text for sighting in seen)

    def words(self, proposal: Proposal) -> Sentence:
        return self.sightings[proposal][0].words

    def marks(self, proposal: Proposal) -> list[TaggedWord]:
        """The words by which a listener could know the entry: all that have content, and prepositions."""
        words = (word for word in self.words(proposal) if word.tags.isdisjoint(("THING", "TASK")))
        return [word for word in words if has_content(word) or not word.tags.isdisjoint(("PREP", "PRT"))]

    def stems(self, word: TaggedWord) -> Stems:
        return self.vocabulary.stems(word.text)

    def neutral(self, proposal: Proposal) -> Stems:
        return self.vocabulary.neutral(self.sightings[proposal][0].act)

    def support(self, proposal: Proposal) -> tuple[int, float]:
        """How many examples have the phrase, and then how many have its words, on average."""
        counts = [self._count(word, proposal) for word in self.marks(proposal)]
        return len(self.sightings[proposal]), sum(counts) / (len(counts) or 1)

    def is_attested(self, word: TaggedWord, proposal: Proposal) -> bool:
        """Whether the word goes with this entry whatever the value: in a template, or in two different texts."""
        return self._count(word, proposal) > 1 or self.is_from_template(proposal)

    def is_from_template(self, proposal: Proposal) -> bool:
        examples = (sighting.aligned.example for sighting in self.sightings[proposal])
        return any(example.template and not example.guessed for example in examples)

    def _count(self, word: TaggedWord, proposal: Proposal) -> int:
        texts = self.texts.get(proposal.entry, {})
        return max(len(texts.get(stem, ())) for stem in self.stems(word))

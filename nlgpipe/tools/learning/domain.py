"""Learning one domain: its thing, the slot that names it, its intents, and then its slots' phrases."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from nlgpipe.check.cues import Cues
from nlgpipe.grammar.domain import PHRASE_KINDS
from nlgpipe.grammar.schemas import Service
from nlgpipe.grammar.xml import Element
from nlgpipe.pipeline import Pipeline
from nlgpipe.tools.learning.alignment import Aligned
from nlgpipe.tools.learning.edits import in_example_order, with_proposals
from nlgpipe.tools.learning.fitting import Fit
from nlgpipe.tools.learning.proposals import DOMAIN, EntryKey, Proposal, Proposer, Seen, Sighting, entries_of, grouped
from nlgpipe.tools.learning.vetting import Evidence, refusal
from nlgpipe.tools.learning.vocabulary import Vocabulary

_MOST_ALTERNATIVES = 3
# Plans are sampled, so any edit moves the similarity a little. A phrase is dropped only for a larger gain.
_CLEAR_GAIN = 0.1

Proposed = dict[Proposal, list[Sighting]]


class DomainLearner:
    """After `learn`, `declaration` is the domain, and `learned` has the examples behind each thing in it.

    `guess` gives the declaration for a thing and a mention, either of which may be empty. `fixed` are the entries
    that a person wrote.
    """

    def __init__(
        self,
        pipeline: Pipeline,
        cues: Cues,
        service: Service,
        guess: Callable[[str, str], Element],
        examples: Sequence[Aligned],
        fixed: Collection[EntryKey],
    ) -> None:
        self.grammar, self.cues, self.service, self.guess = pipeline.grammar, cues, service, guess
        self.examples, self.fixed, self.fit = examples, fixed, Fit(pipeline, examples)
        self.guessed = self.declaration = guess("", "")
        self.learned: Proposed = {}
        self.understood: set[Aligned] = set()
        self.passed_over: set[EntryKey] = set()
        self.refusals: dict[Aligned, str] = {}

    def learn(self, *, with_order: bool) -> None:
        """Each stage reads the examples anew, since it knows more of their words than the one before."""
        self._learn_thing(self._vetted(Proposer.things))
        if with_order:
            self.guessed = self.declaration = in_example_order(self.guessed, self.examples)
        for stage in (Proposer.attributes, Proposer.intents, Proposer.slots):
            self._learn_entries(self._vetted(stage))

    def _vetted(self, stage: Callable[[Proposer], Iterator[Seen]]) -> Proposed:
        """What the examples propose and may be learned, the best attested first."""
        domain = self.grammar.compiled(self.declaration)
        vocabulary = Vocabulary(self.grammar, self.cues, self.service, self.declaration, self.examples)
        proposers = (Proposer(aligned, domain, vocabulary) for aligned in self.examples)
        seen = (seen for proposer in proposers for seen in stage(proposer))
        proposed = grouped(each for each in seen if each[0].entry in (DOMAIN, *vocabulary.names))
        evidence, vetted = Evidence(domain, vocabulary, self.examples, proposed), {}
        for proposal in sorted(proposed, key=evidence.support, reverse=True):
            examples = [sighting.aligned for sighting in proposed[proposal]]
            if proposal.entry in self.fixed:
                self.passed_over.add(proposal.entry)
            elif reason := refusal(proposal, evidence):
                for aligned in examples if proposal.entry != DOMAIN and proposal.role != "identifies" else ():
                    self.refusals.setdefault(aligned, reason)
                continue
            else:
                vetted[proposal] = proposed[proposal]
            self.understood.update(examples if proposal.role in PHRASE_KINDS else ())
        return vetted

    def _learn_thing(self, proposed: Proposed) -> None:
        """Other entries are guessed anew with it. One example is enough only if the turns are then said better."""
        thing = next((proposal for proposal in proposed if proposal.role == "thing"), None)
        if not thing:
            return
        owned = Proposal(DOMAIN, "mention", f"your {thing.text}")
        is_owned = 2 * len(proposed.get(owned, ())) > len(proposed[thing])
        if thing.text == self.guessed["thing"] and not is_owned:
            return
        guessed = self.guess(thing.text, owned.text * is_owned)
        examples = [sighting.aligned for sighting in proposed[thing]]
        if len(examples) > 1 or self.fit.gain(self.guessed, guessed, DOMAIN, examples) > 0:
            self.guessed = self.declaration = guessed
            self.learned |= {proposal: proposed[proposal] for proposal in (thing, owned)[: 1 + is_owned]}

    def _learn_entries(self, proposed: Proposed) -> None:
        """Phrases help only together ("from X", "to X"), so all go in first, and then the doubtful ones are tried."""
        rivals: dict[object, list[Proposal]] = {}
        for proposal in proposed:
            # Only one slot names the thing.
            rivals.setdefault(proposal.role == "identifies" or proposal._replace(text=""), []).append(proposal)
        for best, *others in rivals.values():
            least = max(2, len(proposed[best]) / 2)
            common = [other for other in others if len(proposed[other]) >= least or _is_template(proposed[other])]
            chosen = [best, *common][: _MOST_ALTERNATIVES if best.role in PHRASE_KINDS else 1]
            self.learned |= {proposal: proposed[proposal] for proposal in chosen}
        self._keep_one_participle()
        self.declaration = with_proposals(self.guessed, self.learned)
        for best, *others in rivals.values():
            is_doubtful = len(proposed[best]) == 1 and not _is_template(proposed[best])
            if best in self.learned and (is_doubtful or not self.fit.can_say(self.declaration, best.entry)):
                self._try_without(best, {other: proposed[other] for other in others[:1]})
        for best, *others in rivals.values():
            if best.role == "goal":
                self._try_for_their_acts({other: proposed[other] for other in others[:_MOST_ALTERNATIVES]})

    def _keep_one_participle(self) -> None:
        """Of slots that are said together, since "a bus leaving at X arriving at Y" needs a relative clause."""
        taken: set[EntryKey] = set()
        for proposal, sightings in list(self.learned.items()):
            if proposal.role == "modifier" and sightings[0].words[0].text.endswith("ing"):
                if taken & entries_of(sightings[0].aligned) - {proposal.entry}:
                    del self.learned[proposal]
                else:
                    taken.add(proposal.entry)

    def _try_without(self, proposal: Proposal, instead: Proposed) -> None:
        examples = [
            sighting.aligned for sightings in (self.learned[proposal], *instead.values()) for sighting in sightings
        ]
        rest = {other: sightings for other, sightings in self.learned.items() if other != proposal}
        if not (instead and self._try(rest | instead, proposal.entry, examples)):
            self._try(rest, proposal.entry, examples)

    def _try_for_their_acts(self, goals: Proposed) -> None:
        """A bot may offer to "make a reservation", and confirm that you want to "book a table"."""
        for goal, sightings in goals.items():
            if goal not in self.learned:
                own = goal._replace(acts=" ".join(sorted({sighting.act.type.name for sighting in sightings})))
                self._try(self.learned | {own: sightings}, goal.entry, (sighting.aligned for sighting in sightings))

    def _try(self, learned: Proposed, entry: EntryKey, examples: Iterable[Aligned]) -> bool:
        edited = with_proposals(self.guessed, learned)
        if is_better := self.fit.gain(self.declaration, edited, entry, list(examples)) > _CLEAR_GAIN:
            self.declaration, self.learned = edited, learned
        return is_better


def _is_template(sightings: list[Sighting]) -> bool:
    return any(sighting.aligned.example.template for sighting in sightings)

"""From examples to a grammar file, and what became of each example."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import define, evolve, field

from nlgpipe.acts.names import key
from nlgpipe.check.cues import Cues
from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.grammar.domain import PHRASE_KINDS
from nlgpipe.grammar.merging import has_wording
from nlgpipe.grammar.xml import Element, read_xml, xml_files
from nlgpipe.pipeline import Pipeline
from nlgpipe.tools.authoring.lint.vocabulary import TAG_OF, attribute_trees, unknown_words
from nlgpipe.tools.learning.alignment import Aligned, align
from nlgpipe.tools.learning.document import Document, Node, comment, node_of
from nlgpipe.tools.learning.domain import DomainLearner
from nlgpipe.tools.learning.edits import LEARNED
from nlgpipe.tools.learning.examples import Example, Unusable
from nlgpipe.tools.learning.fixed_sentences import is_fixed, learn_sentence
from nlgpipe.tools.learning.observing import observed_service, with_types
from nlgpipe.tools.learning.proposals import DOMAIN, EntryKey

_OF_A_TOOL = "it is about a tool, whose wording is not learned"
_NO_PHRASE = "it has no phrase of a kind that can be learned"


@define
class Report:
    """An example either `taught` something, or added nothing to a grammar that says it as well, or is `unusable`.

    `kept` names the entries that the examples speak of and that were left as a person wrote them.
    """

    examples: int = 0
    taught: int = 0
    phrases: int = 0
    domains: list[str] = field(factory=list)
    kept: list[str] = field(factory=list)
    unusable: list[Unusable] = field(factory=list)


def learn(
    examples: Iterable[Example | Unusable],
    output: Path,
    *,
    domain: str | None = None,
    schema: Sequence[Path] = (),
    grammar: Sequence[Path] = (),
    ranker: Path | None = None,
) -> Report:
    """Writes or updates `output`, unless no example can be used. Nothing is learned for what `grammar` words."""
    document = Document(output)
    own = [path for path in grammar if path.resolve() != output.resolve()]
    if output.exists():
        Generator.load(schema=schema, grammar=[output, *own])  # so that a fault is reported at its own file and line
    with TemporaryDirectory() as scratch:
        edits = Path(scratch, output.name)
        edits.write_bytes(document.edits())
        nlg = Generator.load(schema=schema, grammar=[edits, *own], ranker=ranker)
        roots = [read_xml(file) for path in (edits, *own) for file in xml_files(path)]
    report = _Learner(nlg, document, roots).learn(list(examples), domain)
    if len(report.unusable) < report.examples:
        document.save()
    return report


class _Learner:
    """`written` are the grammars that a person wrote, with their edits of the output."""

    def __init__(self, nlg: Generator, document: Document, written: list[Element]) -> None:
        self.nlg, self.grammar, self.document, self.written = nlg, nlg.grammar, document, written
        self.pipeline, self.cues = Pipeline(nlg.grammar, nlg.ranker), Cues(nlg.grammar)
        self.report = Report()
        self.reasons: dict[Example, str] = {}

    def learn(self, items: list[Example | Unusable], default: str | None) -> Report:
        if not default and len(self.grammar.services) == 1:
            default = next(iter(self.grammar.services.values())).name
        by_domain: dict[str, list[Example]] = {}
        names: dict[str, str] = {}
        for example in (item for item in items if isinstance(item, Example)):
            if example.turn.call:
                self.reasons[example] = _OF_A_TOOL
                continue
            name = example.turn.domain or next((act.domain for act in example.turn.acts if act.domain), default) or ""
            names.setdefault(key(name), name)
            by_domain.setdefault(key(name), []).append(example)
        fixed: dict[str, list[Aligned]] = {}
        for name, examples in by_domain.items():
            for aligned in self.learn_domain(names[name], examples):
                fixed.setdefault(aligned.acts[0].type.name, []).append(aligned)
        for act, turns in fixed.items():
            self.learn_act(act, turns)
        self.report.examples = len(items)
        for item in items:
            if isinstance(item, Unusable) or item in self.reasons:
                self.report.unusable.append(
                    item if isinstance(item, Unusable) else Unusable(item.place, self.reasons[item])
                )
        return self.report

    def learn_domain(self, name: str, examples: list[Example]) -> list[Aligned]:
        """Returns the examples that are of no domain's own words, such as goodbyes."""
        grammar = self.grammar
        if not (name and name.isprintable()):
            general = self.aligned(examples, grammar.general.name)
            problem = "it names no domain; give it one, or use --domain"
            self.reasons |= {aligned.example: problem for aligned in general if not is_fixed(aligned)}
            return list(filter(is_fixed, general))
        if key(name) in grammar.tools.services:
            self.reasons |= dict.fromkeys(examples, _OF_A_TOOL)
            return []
        earlier = grammar.declarations.get(key(name), [])
        listed = [entry for e in (grammar.lineage(key(name)) if earlier else ()) for entry in e.all("slot", "intent")]
        written = [entry for entry in listed if has_wording(entry) or entry["renames"]]
        worded = {EntryKey(e.tag, key(called)) for e in written for called in (e["name"], *e.words("aliases"))}
        service, types = observed_service(name, grammar, examples, worded)
        grammar.services[key(name)] = service

        @cache
        def guess(thing: str, mention: str) -> Element:
            given = {"name": service.name, "thing": thing, "mention": mention}
            grammar.declarations[key(name)] = [*earlier, Element("domain", {a: v for a, v in given.items() if v})]
            return with_types(grammar.declaration(name), types, grammar)

        aligned = self.aligned(examples, name, guess("", ""))
        if own := [each for each in aligned if not is_fixed(each)]:
            learner = DomainLearner(self.pipeline, self.cues, service, guess, own, self.fixed_entries(name))
            learner.learn(with_order=not any(entry.tag == "slot" for entry in listed))
            self.write(learner, worded)
            self.count(learner)
        return list(filter(is_fixed, aligned))

    def aligned(self, examples: list[Example], name: str, declaration: Element | None = None) -> list[Aligned]:
        domain = self.grammar.compiled(declaration) if declaration else self.grammar.domain(name)
        grammar, found = self.grammar.with_domain(domain), []
        for example in examples:
            try:
                found.append(align(example, grammar, domain))
            except TurnError as error:
                self.reasons[example] = str(error)
        return found

    def fixed_entries(self, name: str) -> set[EntryKey]:
        domains = [e for root in self.written for e in root.all("domain") if key(e["name"]) == key(name)]
        entries = (entry for domain in domains for entry in domain.all("slot", "intent") if has_wording(entry))
        fixed = {EntryKey(entry.tag, key(entry["name"])) for entry in entries}
        fixed |= {EntryKey(*entry) for entry in self.document.edited(name)}
        return fixed | {DOMAIN} if any(domain["thing"] or domain["mention"] for domain in domains) else fixed

    def learn_act(self, act: str, examples: list[Aligned]) -> None:
        found = learn_sentence(self.nlg, examples)
        self.reasons |= {
            a.example: found.refusals[a.example.text] for a in examples if a.example.text in found.refusals
        }
        if any(element["name"] == act for root in self.written for element in root.all("act")):
            self.report.kept.append(act)
        elif found.form:
            shown = [aligned for aligned in examples if aligned.example.text == found.text]
            node = node_of(Element("act", {"name": act}))
            node.extend([comment(_note(shown)), node_of(found.form)])
            self.document.put_act(node)
            self.report.taught += len(shown)
            self.report.phrases += 1

    def count(self, learner: DomainLearner) -> None:
        entries = (sightings for proposal, sightings in learner.learned.items() if proposal.entry != DOMAIN)
        taught = {sighting.aligned for sightings in entries for sighting in sightings}
        for aligned in learner.examples:
            is_used = aligned in taught or aligned in learner.understood
            if not (is_used or learner.fit.reproduces(learner.declaration, aligned)):
                self.reasons[aligned.example] = learner.refusals.get(aligned, _NO_PHRASE)
        self.report.taught += len(taught)
        self.report.phrases += len(learner.learned)
        self.report.domains.append(learner.service.name)
        declared = learner.declaration.all("slot", "intent")
        self.report.kept += [e["name"] for e in declared if (e.tag, key(e["name"])) in learner.passed_over]

    def write(self, learner: DomainLearner, worded: set[EntryKey]) -> None:
        """Guesses are written too, so that the file says the same without the schema. What a grammar words is not."""
        declaration, name = learner.declaration, learner.service.name
        notes: dict[EntryKey, dict[tuple[str, str], str]] = {}
        for proposal, sightings in learner.learned.items():
            note = _note([sighting.aligned for sighting in sightings])
            notes.setdefault(proposal.entry, {})[proposal.role, proposal.text] = note
        keyed = {EntryKey(entry.tag, key(entry["name"])): entry for entry in declaration.all("intent", "slot")}
        entries = {at: entry for at, entry in keyed.items() if at in notes or at not in worded | set(learner.fixed)}
        own = {role: declaration[role] for role in ("thing", "mention") if declaration[role]}
        nodes = (_entry_node(entry, notes.get(at, {})) for at, entry in entries.items())
        self.document.put_domain(name, own, nodes, _attribute_notes(notes.get(DOMAIN, {})))
        self.document.put_words(name, _lexicon_entries(learner, entries))


def _note(examples: Sequence[Aligned]) -> str:
    first, more = examples[0], len(examples) - 1
    return f'{Path(first.example.place).name}{f" and {more} more" * bool(more)}: "{first.shown}"'


def _attribute_notes(notes: Mapping[tuple[str, str], str]) -> list[str]:
    return [f"{role}: {note}" for (role, _), note in notes.items() if role not in PHRASE_KINDS]


def _entry_node(entry: Element, notes: Mapping[tuple[str, str], str]) -> Node:
    attributes = {
        name: value for name, value in entry.attributes.items() if not (notes and name in ("guessed", "confidence"))
    }
    node = node_of(evolve(entry, attributes=attributes))
    node.extend(map(comment, _attribute_notes(notes)))
    for phrase in entry.children:
        note = notes.get((phrase.tag, phrase.text)) if phrase.source == LEARNED else None
        node.extend([*([comment(note)] if note else []), node_of(phrase)])
    return node


def _lexicon_entries(learner: DomainLearner, entries: Mapping[EntryKey, Element]) -> Iterator[Element]:
    """Those that came with the guesses, and the schema's own words, which `grammar check` would take for typos."""
    declaration, domain = learner.declaration, learner.grammar.compiled(learner.declaration)
    for lexicon in declaration.all("lexicon"):
        yield from (word for word in lexicon.children if not word.source)
    trees = [tree for entry in (declaration, *entries.values()) for tree in attribute_trees(entry, domain.lexicon)]
    for at in entries:
        trees += [phrase.tree for phrase in (domain.slots if at.tag == "slot" else domain.intents)[at.name].phrases]
    for word, category in sorted({found for tree in trees for found in unknown_words(tree, domain.lexicon)}):
        yield Element(TAG_OF[category], {"lemma": word})

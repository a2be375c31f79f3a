"""`grammar check`: all that can be found wrong with grammar files without knowing what they should say."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from nlgpipe.acts.names import key
from nlgpipe.grammar.domain import Domain
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schemas import read_schema
from nlgpipe.tools.authoring.faults import Fault, file_of, in_order
from nlgpipe.tools.authoring.lint import conditions
from nlgpipe.tools.authoring.lint.dead_forms import FormSearch
from nlgpipe.tools.authoring.lint.dead_rules import RuleSearch
from nlgpipe.tools.authoring.lint.declarations import coverage_faults, duplicate_names
from nlgpipe.tools.authoring.lint.recovery import RecoveredFiles, elements_in
from nlgpipe.tools.authoring.lint.sample_acts import slots_of
from nlgpipe.tools.authoring.lint.vocabulary import attribute_trees, denial_faults, read_back_faults, word_faults
from nlgpipe.tools.authoring.paths import layers_among, selected


def check(paths: Sequence[Path] = (), schemas: Sequence[Path] = ()) -> list[Fault]:
    """The faults in these files, loaded together, or else in the bundled ones."""
    for schema in schemas:
        read_schema(schema)
    with TemporaryDirectory() as scratch:
        recovered = RecoveredFiles(selected(paths), Path(scratch))
        found = [fault for root in recovered.written for fault in duplicate_names(root)]
        if grammar := recovered.grammar(schemas):
            found += _Linter(grammar, recovered).faults()
        with_real_names = recovered.with_real_names
        return in_order(
            Fault(with_real_names(f.source), with_real_names(f.problem)) for f in (*recovered.faults, *found)
        )


class _Linter:
    """The checks on what could be loaded. An entry with weight 0 is switched off, so it need not fire."""

    def __init__(self, grammar: Grammar, recovered: RecoveredFiles) -> None:
        self.grammar, self.recovered = grammar, recovered
        self.files = {file_of(root.source) for root in recovered.roots.values()}
        self.domains = [grammar.domain(name) for name in grammar.declarations]
        self.domains += (tool.domain for tool in grammar.tools.written)
        layers = [recovered.roots[file] for file in layers_among(recovered.roots)]
        self.own = list(dict.fromkeys(grammar.domain(e["name"]) for root in layers for e in root.all("domain")))
        self.form_search = FormSearch(grammar, self.own)
        slots = (element for root in recovered.written for element in elements_in(root) if element.tag == "slot")
        self.emptied = {s.source for s in slots if s.children and {c.source for c in s.children} <= recovered.altered}

    def faults(self) -> Iterator[Fault]:
        yield from self.nouns()
        for found in (self.coverage(), self.phrases(), self.forms(), self.rules()):
            yield from (fault for fault in found if not self.is_altered(fault.source))

    def is_altered(self, source: str) -> bool:
        """Once a faulty attribute such as a slot's type is removed, other faults on its line would be false alarms."""
        return self.recovered.with_real_names(source) in self.recovered.altered

    def coverage(self) -> Iterator[Fault]:
        """A slot whose only phrases were removed as faulty is not also reported as having no wording."""
        for root in self.recovered.roots.values():
            for element in root.all("domain"):
                bundled = self.grammar.domain(element["name"]) not in self.own
                faults = coverage_faults(element, self.grammar, bundled=bundled)
                yield from (
                    fault for fault in faults if self.recovered.with_real_names(fault.source) not in self.emptied
                )

    def covers(self, source: str) -> bool:
        return file_of(source) in self.files

    def nouns(self) -> Iterator[Fault]:
        """The words in attributes. An attribute that is inherited is judged where it was written."""
        for root in self.recovered.roots.values():
            for element in root.all("domain"):
                domain = self.grammar.domain(element["name"])
                for entry in (e for e in elements_in(element) if e.tag in ("domain", "slot", "intent")):
                    for tree in attribute_trees(entry, domain.lexicon):
                        yield from word_faults(tree, domain.lexicon, entry.source)
                    if entry["follows"] and not element.flag("abstract") and key(entry["name"]) in domain.slots:
                        yield from conditions.slot_faults(domain.slots[key(entry["name"])], domain)

    def phrases(self) -> Iterator[Fault]:
        uses: dict[tuple[str, str, str], list[conditions.Use]] = {}
        domains = (element for root in self.recovered.roots.values() for element in root.all("domain"))
        written = {element.source for domain in domains for element in elements_in(domain)}
        for use in (use for domain in self.domains for use in _uses(domain) if use[2].source in written):
            uses.setdefault((use[2].source, use[2].role, use[2].text), []).append(use)
        for each in uses.values():
            domain, slot, phrase = each[0]
            words = list(word_faults(phrase.tree, domain.lexicon, phrase.source))
            yield from words or read_back_faults(phrase, domain.lexicon)
            if slot and self.is_altered(slot.source):
                continue
            yield from denial_faults(phrase, slot, domain.lexicon) if slot else ()
            impossible = min((list(conditions.phrase_faults(use, self.grammar)) for use in each), key=len)
            yield from impossible or (self.form_search.phrase_faults(each) if phrase.variant.weight else ())

    def forms(self) -> Iterator[Fault]:
        grammar = self.grammar
        for forms in (*(act.forms for act in grammar.acts.values()), *grammar.macros.values()):
            for form in (form for form in forms if self.covers(form.source)):
                yield from word_faults(form.template, grammar.lexicon, form.source)
                impossible = list(conditions.form_faults(form, grammar, self.domains))
                yield from impossible or (self.form_search.form_faults(form) if form.variant.weight else ())

    def rules(self) -> Iterator[Fault]:
        search = RuleSearch(self.grammar, self.own, self.domains)
        lexicon = self.grammar.lexicon.extended([w for domain in self.domains for w in domain.lexicon.words.values()])
        for operation in self.grammar.operations.values():
            for rule in (rule for rule in operation.rules if self.covers(rule.source)):
                patterns = (fault for a in rule.arguments for fault in word_faults(a.pattern, lexicon, a.source))
                impossible = [*patterns, *conditions.rule_faults(operation, rule, self.grammar, self.domains)]
                yield from word_faults(rule.result, lexicon, rule.result.source)
                is_on = operation.variant.weight and rule.variant.weight
                yield from impossible or (search.faults(operation, rule) if is_on else ())


def _uses(domain: Domain) -> Iterator[conditions.Use]:
    yield from ((domain, slot, phrase) for slot in slots_of(domain) for phrase in slot.phrases)
    yield from ((domain, None, phrase) for intent in domain.intents.values() for phrase in intent.phrases)

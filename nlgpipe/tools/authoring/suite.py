"""All the tests that some grammar files carry: their operations' examples and their testbeds' cases."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from attrs import frozen

from nlgpipe.generator import Generator
from nlgpipe.grammar.xml import read_xml
from nlgpipe.tools.authoring.examples import example_faults
from nlgpipe.tools.authoring.faults import Fault, file_of
from nlgpipe.tools.authoring.selection import layers_among, selected
from nlgpipe.tools.authoring.testbed import case_faults, cases_in


@frozen
class Trial:
    """One example or case. It passes if `run` finds no faults."""

    source: str
    name: str
    run: Callable[[], list[Fault]]


def trials(paths: Sequence[Path] = (), schemas: Sequence[Path] = (), ranker: Path | None = None) -> list[Trial]:
    """The grammars in the paths are loaded together. A slot that its domain lacks fails a case."""
    roots = {file: read_xml(file) for file in selected(paths)}
    grammars = {file: file_of(root.source) for file, root in roots.items() if root.tag == "grammar"}
    nlg = Generator.load(grammar=layers_among(grammars), schema=schemas, ranker=ranker, strict=True)
    grammar = nlg.grammar
    examples = [
        Trial(example.source, operation.name, partial(example_faults, grammar, operation, example))
        for operation in grammar.operations.values()
        for example in operation.examples
        if file_of(example.source) in grammars.values()
    ]
    cases = (case for root in roots.values() if root.tag == "testbed" for case in cases_in(root))
    return examples + [Trial(case.source, case.acts, partial(case_faults, nlg, case)) for case in cases]

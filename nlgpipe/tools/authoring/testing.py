"""`grammar test`: the examples of operations and the cases of testbeds, run as tests."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from attrs import frozen

from nlgpipe.errors import TurnError
from nlgpipe.generator import Generator
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.operations import Operation, OperationExample
from nlgpipe.grammar.xml import read_xml
from nlgpipe.tools.authoring.attempts import example_texts
from nlgpipe.tools.authoring.faults import Fault, file_of
from nlgpipe.tools.authoring.paths import layers_among, selected
from nlgpipe.tools.authoring.testbed import case_faults, cases_in, comparable


@frozen
class GrammarTest:
    """One example or case. It passes if `run` finds no faults."""

    source: str
    name: str
    run: Callable[[], list[Fault]]


def collect_tests(
    paths: Sequence[Path] = (), schemas: Sequence[Path] = (), ranker: Path | None = None
) -> list[GrammarTest]:
    """The grammars in the paths are loaded together. A slot that its domain lacks fails a case."""
    roots = {file: read_xml(file) for file in selected(paths)}
    grammars = {file: file_of(root.source) for file, root in roots.items() if root.tag == "grammar"}
    nlg = Generator.load(grammar=layers_among(grammars), schema=schemas, ranker=ranker, strict=True)
    grammar = nlg.grammar
    examples = [
        GrammarTest(example.source, operation.name, partial(example_faults, grammar, operation, example))
        for operation in grammar.operations.values()
        for example in operation.examples
        if file_of(example.source) in grammars.values()
    ]
    cases = (case for root in roots.values() if root.tag == "testbed" for case in cases_in(root))
    return examples + [GrammarTest(case.source, case.acts, partial(case_faults, nlg, case)) for case in cases]


def example_faults(grammar: Grammar, operation: Operation, example: OperationExample) -> list[Fault]:
    made: dict[str, None] = {}
    try:
        for rule in operation.rules:
            for text in example_texts(grammar, operation, rule, example):
                made[comparable(text)] = None
                if comparable(example.text) in made:
                    return []
    except TurnError as error:
        return [Fault(example.source, str(error))]
    if not made:
        return [
            Fault(example.source, f'{operation.name} does not apply to these acts; "nlgpipe grammar apply" says why')
        ]
    nearest = get_close_matches(example.text, made, n=1, cutoff=0)[0]
    return [Fault(example.source, f"{operation.name} cannot make\n  wanted:  {example.text}\n  nearest: {nearest}")]

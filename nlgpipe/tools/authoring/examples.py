"""An operation's `<example>`, run as a test."""

from difflib import get_close_matches

from nlgpipe.errors import TurnError
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.operations import Operation, OperationExample
from nlgpipe.tools.authoring.attempts import attempts
from nlgpipe.tools.authoring.faults import Fault
from nlgpipe.tools.authoring.testbed import comparable


def example_faults(grammar: Grammar, operation: Operation, example: OperationExample) -> list[Fault]:
    made: dict[str, None] = {}
    try:
        for rule in operation.rules:
            for attempt in attempts(grammar, operation, rule, example.acts, example.domain, example.intent):
                made |= {comparable(text): None for text, _ in attempt.made}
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

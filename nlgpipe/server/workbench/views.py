"""What the workbench shows, as JSON: the example turns, and a turn's alternatives with their trees and sources."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

from nlgpipe.errors import NlgError
from nlgpipe.files import read_json
from nlgpipe.generator import Generator
from nlgpipe.grammar.notation import flags_of
from nlgpipe.grammar.xml import read_xml, xml_files
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.ranking.ratings.collection import Item
from nlgpipe.realizers.styles.measures import meets
from nlgpipe.server.settings import Settings
from nlgpipe.stages import Stages
from nlgpipe.tools.authoring.explanation import explanations
from nlgpipe.tools.authoring.testbed import cases_in

_MOST_CASES = 100


def examples(settings: Settings) -> list[dict[str, Any]]:
    """The cases of the user's own testbeds, then some turns of the bundled domains."""
    own: list[dict[str, Any]] = []
    for path in settings.grammar:
        # A testbed is no part of what is served, so its faults are for "grammar check" to report.
        with suppress(NlgError, OSError):
            own += _cases(path)
    return [*own[:_MOST_CASES], *read_json(str(files("nlgpipe.server.workbench") / "examples.json"))]


def _cases(path: Path) -> Iterator[dict[str, Any]]:
    for file in xml_files(path) if path.is_dir() else [path.with_suffix(".testbed.xml")]:
        if file.name.endswith(".testbed.xml"):
            for case in cases_in(read_xml(file)):
                turn = {"acts": case.acts, "domain": case.domain, "intent": case.intent, "style": case.style}
                yield {"group": file.name, "title": case.acts, **turn}


def item_of(stages: Stages) -> Item:
    return Item.of(stages.turn, (alternative.example for alternative in stages.alternatives))


def alternatives_of(nlg: Generator, stages: Stages, item: Item, ratings: Mapping[str, float]) -> list[dict[str, Any]]:
    """The turn's alternatives, best first. Each has its `id` for rating, and the `rating` that it has in `ratings`."""
    alternatives = stages.alternatives
    ids = {example.text: name for name, example in item.alternatives.items()}
    return [
        alternative.to_json()
        | explanation.to_json()
        | {"id": ids[alternative.text], "rating": ratings.get(ids[alternative.text])}
        | {"dsynts": _node(plan.tree.dsynts, None, stages.values)}
        | {"spans": [{"start": start, "end": end} for _, start, end in stages.filled(plan.wording)[1]]}
        | {"speech": stages.speech_of(plan.wording)}
        | {"styles": {style: meets(style, plan.wording, stages.lexicon) for style in stages.turn.style}}
        for alternative, explanation, plan in zip(alternatives, explanations(nlg, stages), stages.plans, strict=True)
    ]


def _node(tree: DSyntS, relation: str | None, values: Sequence[str]) -> dict[str, Any]:
    return {
        "lexeme": tree.lemma if tree.value is None else tree.lemma.replace("X", values[tree.value], 1),
        "category": tree.category,
        "features": flags_of(tree.features),
        "relation": relation,
        "source": tree.source,
        "children": [_node(child, label, values) for label, child in tree.children],
    }

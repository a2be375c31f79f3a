"""A turn's alternatives with all that the workbench shows of them."""

from collections.abc import Mapping, Sequence
from typing import Any

from nlgpipe.acts.turn import Turn
from nlgpipe.generator import Generator
from nlgpipe.grammar.notation import flags_of
from nlgpipe.lang.dsynts import DSyntS
from nlgpipe.ranking.ratings.collection import Item
from nlgpipe.tools.authoring.explanation import explanations


def inspect(nlg: Generator, turn: Turn, ratings: Mapping[str, float]) -> list[dict[str, Any]]:
    """Each has its `id` for rating, and the `rating` that it has in `ratings`."""
    stages = nlg.stages(turn)
    alternatives = stages.alternatives
    item = Item.of(turn, (alternative.example for alternative in alternatives))
    ids = {example.text: name for name, example in item.alternatives.items()}
    return [
        alternative.to_json()
        | explanation.to_json()
        | {"id": ids[alternative.text], "rating": ratings.get(ids[alternative.text])}
        | {"dsynts": _node(plan.tree.dsynts, None, stages.values)}
        | {"spans": [{"start": start, "end": end} for _, start, end in plan.wording.fill(stages.values)[1]]}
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

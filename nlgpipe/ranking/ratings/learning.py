"""From ratings on disk to a ranker whose card says where they came from."""

from collections.abc import Sequence
from pathlib import Path

from attrs import asdict

from nlgpipe.ranking import training
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.ranking.ratings.sources import read_feedback


def learn(
    sources: Sequence[Path], base: Ranker | None, *, rounds: int = training.ROUNDS, note: str | None = None
) -> Ranker:
    """Rules that correct `base`, or without one the grammar's priors."""
    feedback = read_feedback(sources)
    card = {
        "model_labelled": feedback.model_labelled or bool(base and base.card.get("model_labelled")),
        "sources": [asdict(source) for source in feedback.sources],
        "base": dict(base.card) if base else None,
    } | ({"note": note} if note else {})
    groups = [judgment.group for judgment in feedback.judgments]
    return training.train(groups, feature_sets=feedback.feature_sets, rounds=rounds, base=base, card=card)

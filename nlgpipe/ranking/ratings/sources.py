"""Reading ratings to train on: ratings files, sheets, tables of rated texts, and SGD dialogues."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from attrs import asdict, frozen
from scipy.stats import rankdata

from nlgpipe.acts.names import key
from nlgpipe.acts.reader import turn_record
from nlgpipe.acts.strings import format_acts
from nlgpipe.acts.turn import Turn
from nlgpipe.errors import FileError
from nlgpipe.ranking.features import TREE_FEATURES, FeatureSet
from nlgpipe.ranking.outline import Example
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.ranking.ratings import sheet, store
from nlgpipe.ranking.ratings.collection import BEST, WORST, Collection
from nlgpipe.ranking.ratings.tables import Row, read_table
from nlgpipe.ranking.training import ROUNDS, RatedGroup, train

_TEXT_COLUMNS = ("group", "judgment", "text", "rating")
_MAX_JUDGMENT = 1000
_DIALOGUES = "SGD-format dialogues"


@frozen
class Judgment:
    """Ratings that can be compared with each other. Judgments of one `text_plan` are never split between folds.

    `digest` names what was rated, in whatever file, so that a ranker's card can tell what it has seen.
    """

    text_plan: str
    group: RatedGroup
    domain: str | None = None
    digest: str | None = None


@frozen
class Source:
    """What a ranker's card and a report say of one input. `name` is a file's name without its folder."""

    name: str
    kind: str
    text_plans: int
    ratings: int
    model_labelled: bool = False


@frozen
class Feedback:
    """Everything read from some sources. `collection` holds the ratings that have named judges."""

    judgments: tuple[Judgment, ...]
    sources: tuple[Source, ...]
    collection: Collection

    @property
    def model_labelled(self) -> bool:
        return any(source.model_labelled for source in self.sources)

    @property
    def feature_sets(self) -> tuple[FeatureSet, ...]:
        """Trees where there are trees, and the surface where there are not."""
        trees = {example.sp_tree is not None for judgment in self.judgments for example in judgment.group.examples}
        surface: tuple[FeatureSet, ...] = ("surface",)
        return (TREE_FEATURES if True in trees else ()) + (surface if False in trees else ())


def read_feedback(paths: Sequence[Path]) -> Feedback:
    """Ratings of the same alternative are pooled across files, and averaged over the judges."""
    judgments: list[Judgment] = []
    sources: list[Source] = []
    pooled = Collection()
    for path in _files(paths):
        kind, found = _read(path)
        if isinstance(found, Collection):
            pooled += found
            counts = len(list(_averaged(found))), sum(map(len, found.by_judge().values()))
            sources.append(Source(path.resolve().name, kind, *counts, bool(found.model_judges())))
        else:
            judgments += found
            counts = len({j.text_plan for j in found}), sum(len(j.group.ratings) for j in found)
            sources.append(Source(path.resolve().name, kind, *counts))
    return Feedback((*judgments, *_averaged(pooled)), tuple(sources), pooled)


def _files(paths: Sequence[Path]) -> Iterable[Path]:
    """Each input once. A folder stands for the ratings files in it, if it has any."""
    files = [file for path in paths for file in (path.is_dir() and store.ratings_files(path)) or [path]]
    return {file.resolve(): file for file in files}.values()


def _read(path: Path) -> tuple[str, Collection | list[Judgment]]:
    if path.is_dir():
        return _DIALOGUES, _preferences(path)
    if store.is_ratings_file(path):
        return "ratings", store.load(path)
    if (rows := read_table(path, _TEXT_COLUMNS)) is not None:
        return "rated texts", list(_rated_texts(rows))
    if (rows := read_table(path, sheet.COLUMNS)) is not None:
        collection = store.load(sheet.ratings_beside(path, rows))
        return "sheet", collection + Collection(ratings=tuple(sheet.ratings_in(rows, collection, path.stem)))
    raise FileError(
        f"{path}: expected a ratings file, a sheet with the columns {', '.join(sheet.COLUMNS)}, "
        f"or rated texts with the columns {', '.join(_TEXT_COLUMNS)}"
    )


def _averaged(collection: Collection) -> Iterator[Judgment]:
    values: defaultdict[str, list[float]] = defaultdict(list)
    for ratings in collection.by_judge().values():
        for name, value in ratings.items():
            values[name].append(value)
    for item in collection.items:
        if rated := [name for name in item.alternatives if name in values]:
            group = RatedGroup([item.alternatives[name] for name in rated], [fmean(values[name]) for name in rated])
            domain = item.turn.domain or next((act.domain for act in item.turn.acts), None)
            plan = _text_plan(item.turn)
            yield Judgment(plan, group, domain and key(domain), _digest(plan))


def _text_plan(turn: Turn) -> str:
    """The same acts in another order or context are the same text plan, and must share a fold."""
    if turn.call or any(act.record or act.scope for act in turn.acts):
        return json.dumps(turn_record(Turn(turn.acts, call=turn.call)), sort_keys=True)
    return " ".join(sorted(key(format_acts([act])) for act in turn.acts))


def _digest(content: object) -> str:
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:10]


def _rated_texts(rows: list[Row]) -> Iterator[Judgment]:
    """Each judgment has a scale of its own, so only its order is kept: ranks, spread over the usual scale."""
    by_judgment: defaultdict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in rows:
        for column in ("group", "judgment", "text"):
            if row.cells["rating"] and not row.cells[column]:
                raise FileError(f"{row.place}: the {column} is empty")
        if row.cells["rating"]:
            by_judgment[row.cells["group"], row.cells["judgment"]].append(row)
    for (group, _), members in by_judgment.items():
        if len(members) > _MAX_JUDGMENT:
            raise FileError(f"{members[_MAX_JUDGMENT].place}: a judgment may compare at most {_MAX_JUDGMENT:,} texts")
        ranks = rankdata([row.number("rating") for row in members]) - 1
        ratings = WORST + (BEST - WORST) * ranks / max(len(members) - 1, 1)
        examples = [Example(" ".join(row.cells["text"].split())) for row in members]
        texts = sorted({example.text for example in examples})
        yield Judgment(f"group {group}", RatedGroup(examples, ratings.tolist()), digest=_digest(texts))


def _preferences(folder: Path) -> list[Judgment]:
    if not (folder / "schema.json").is_file():
        raise FileError(f"{folder}: the folder has no *{store.SUFFIX}, nor the schema.json of SGD-format dialogues")
    from nlgpipe.ranking.ratings.preferences import preferences

    return [Judgment(f"{folder.resolve()} {number}", group) for number, group in enumerate(preferences(folder))]


def learn(sources: Sequence[Path], base: Ranker | None, *, rounds: int = ROUNDS, note: str | None = None) -> Ranker:
    """A ranker trained on these files, which its card lists. It corrects `base`, or else the grammar's priors."""
    feedback = read_feedback(sources)
    card = {
        "model_labelled": feedback.model_labelled or bool(base and base.card.get("model_labelled")),
        "sources": [asdict(source) for source in feedback.sources],
        "text_plans": " ".join(sorted({j.digest for j in feedback.judgments if j.digest and j.group.has_preference})),
        "base": dict(base.card) if base else None,
    } | ({"note": note} if note else {})
    groups = [judgment.group for judgment in feedback.judgments]
    return train(groups, feature_sets=feedback.feature_sets, rounds=rounds, base=base, card=card)


def training_overlap(ranker: Ranker, feedback: Feedback) -> str | None:
    """A warning, if the ranker or one that it was built on has learned from some of this feedback."""
    digests: set[str] = set()
    undigested: list[Any] = []
    card: object = ranker.card
    while isinstance(card, Mapping):
        digests.update(str(card.get("text_plans", "")).split())
        # Dialogues have no digests, and neither have the first release's cards. Only their names are left to go by.
        sources = card["sources"] if isinstance(card.get("sources"), list) else []
        undigested += [
            (source.get("name"), source.get("kind"))
            for source in sources
            if isinstance(source, Mapping) and ("text_plans" not in card or source.get("kind") == _DIALOGUES)
        ]
        card = card.get("base")
    plans = {judgment.text_plan for judgment in feedback.judgments}
    if seen := {judgment.text_plan for judgment in feedback.judgments if judgment.digest in digests}:
        overlap = f"was trained on {len(seen):,} of these {len(plans):,} text plans"
    elif named := [source.name for source in feedback.sources if (source.name, source.kind) in undigested]:
        overlap = f"was trained on a source named {named[0]}, which may be this one"
    else:
        return None
    return f"RANKER {overlap}. A score on its own training data is too high, and cannot be compared with the others."

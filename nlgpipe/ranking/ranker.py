"""A trained ranker: threshold rules over features, and the file that holds them."""

import json
import math
from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import Any, get_args

from attrs import field, frozen

from nlgpipe.errors import FileError
from nlgpipe.files import StrPath, read_json, write_atomically
from nlgpipe.ranking.features import TREE_FEATURES, FeatureSet, features
from nlgpipe.ranking.outline import Example

FORMAT = "nlgpipe-ranker"
VERSION = 1
_TITLES = {"SP-": "Sp-tree", "DSYNT-": "DSyntS", "SURFACE-": "Surface"}


@frozen
class Rule:
    """Adds `alpha` to the score of an example whose `feature` is at least `threshold`."""

    feature: str
    threshold: float
    alpha: float


@frozen
class Ranker:
    """Scores examples. With no rules it leaves the choice to the grammar's priors. `card` says how it was made."""

    rules: tuple[Rule, ...] = ()
    feature_sets: tuple[FeatureSet, ...] = TREE_FEATURES
    card: Mapping[str, Any] = field(factory=dict, eq=False)
    _by_feature: dict[str, list[Rule]] = field(init=False, factory=dict, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        for rule in self.rules:
            self._by_feature.setdefault(rule.feature, []).append(rule)

    def fired(self, example: Example) -> Iterator[Rule]:
        return iter(self.fired_by(features(example, self.feature_sets)))

    def fired_by(self, found: Mapping[str, float]) -> list[Rule]:
        rules = self._by_feature
        return [rule for name, value in found.items() for rule in rules.get(name, ()) if value >= rule.threshold]

    def score(self, example: Example) -> float:
        return example.prior + math.fsum(rule.alpha for rule in self.fired(example))

    def save(self, path: StrPath) -> None:
        head = {"format": FORMAT, "version": VERSION, "card": dict(self.card), "feature_sets": self.feature_sets}
        rules = ",\n".join(json.dumps([rule.feature, rule.threshold, rule.alpha]) for rule in self.rules)
        write_atomically(path, f'{json.dumps(head)[:-1]}, "rules": [\n{rules}\n]}}\n')

    @classmethod
    def load(cls, path: StrPath | None = None) -> "Ranker":
        """The ranker in a file, or the default one."""
        path = str(files("nlgpipe") / "models" / "ranker.json") if path is None else path
        record = read_json(path)
        if not isinstance(record, dict) or record.get("format") != FORMAT:
            raise FileError(f'{path}: this is not a ranker; "nlgpipe rank train" makes one')
        if record.get("version") != VERSION:
            raise FileError(f"{path}: ranker format version {record.get('version')!r}; this nlgpipe reads {VERSION}")
        sets, rules, card = record.get("feature_sets"), record.get("rules"), record.get("card", {})
        if not isinstance(sets, list) or not all(name in get_args(FeatureSet) for name in sets):
            raise FileError(f'{path}: "feature_sets" must list some of {", ".join(get_args(FeatureSet))}')
        if not isinstance(rules, list) or not isinstance(card, dict):
            raise FileError(f'{path}: "rules" must be a list and "card" an object')
        return cls(tuple(_rule(rule, f"{path}: rule {n}") for n, rule in enumerate(rules, 1)), tuple(sets), card)


def _rule(record: object, place: str) -> Rule:
    match record:
        case [str(feature), int() | float() as threshold, int() | float() as alpha]:
            if 0 < threshold < 1e100 and abs(alpha) < 1e100:
                return Rule(feature, threshold, alpha)
    raise FileError(f"{place} must be [feature, threshold, alpha], with finite numbers and a threshold above 0")


def rule_tables(ranker: Ranker, count: int) -> list[str]:
    """For each feature set, the `count` rules that raise a score most, and the `count` that lower it most.

    The tables are laid out as Figures 8 and 9 of the SPoT paper.
    """
    mark = ", trained on model-labelled ratings" if ranker.card.get("model_labelled") else ""
    lines = [f"{len(ranker.rules):,} rules{mark}"]
    for prefix, title in _TITLES.items():
        rules = sorted((r for r in ranker.rules if r.feature.startswith(prefix)), key=lambda r: -abs(r.alpha))
        for effect, sign in (("raise", 1), ("lower", -1)):
            if strongest := [rule for rule in rules if rule.alpha * sign > 0][:count]:
                lines += ["", f"{title} rules that {effect} a score most", "  N   alpha  condition"]
                lines += [_row(number, rule) for number, rule in enumerate(strongest, 1)]
    return lines


def _row(number: int, rule: Rule) -> str:
    return f"{number:3}  {rule.alpha:+6.2f}  {rule.feature} >= {rule.threshold:g}"

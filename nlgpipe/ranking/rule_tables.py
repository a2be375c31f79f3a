"""A ranker's strongest rules, as the paper's Figures 8 and 9 show them."""

from nlgpipe.ranking.ranker import Ranker, Rule

_TITLES = {"SP-": "Sp-tree", "DSYNT-": "DSyntS", "SURFACE-": "Surface"}


def rule_tables(ranker: Ranker, count: int) -> list[str]:
    """For each feature set, the `count` rules that raise a score most, and the `count` that lower it most."""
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

"""The pattern language of docs/reference/operations.md."""

import pytest

from nlgpipe.grammar.notation import format_tree, parse_term
from nlgpipe.grammar.rewrite import build, match

FLIGHT = "leave.v(I: flight.n, ATTR: from(II: city.n), ATTR: on(II: day.n))"


def rewritten(tree, pattern, result):
    ways = match(parse_term(pattern), build(parse_term(tree), {}))
    return [format_tree(build(parse_term(result), way)) for way in ways]


@pytest.mark.parametrize(
    ("tree", "pattern", "result", "expected"),
    [
        (FLIGHT, "?s{?n.n}", "?n", ["day.n", "city.n", "flight.n"]),
        (FLIGHT, "?v.v(I: ?x)", "?x", []),
        (FLIGHT, "?v.v(ATTR: on(II: ?x), ?rest...)", "?x", ["day.n"]),
        (FLIGHT, "?v.v(ATTR: ?these..., ?rest...)", "?v(?rest...)", ["leave.v(I: flight.n)"]),
        (FLIGHT, "?s{?p(II: ?t{city.n})}", "?p", ["from"]),
        ("see.v(I: cat.n, II: cat.n)", "?v.v(I: ?x, II: ?x)", "?x", ["cat.n"]),
        ("see.v(I: cat.n, II: dog.n)", "?v.v(I: ?x, II: ?x)", "?x", []),
        ("see.v(I: cat.n, II: dog.n(ATTR: of(II: cat.n)))", "?v.v(I: ?x, II: ?s{?x})", "?s{bird.n}",
         ["dog.n(ATTR: of(II: bird.n))"]),
        ("see.v(I: cat.n(REL: bite.v(II: dog.n)))", "?s{dog.n}", "?s", []),
    ],
)  # fmt: skip
def test_a_pattern_fits_in_just_these_ways(tree, pattern, result, expected):
    assert rewritten(tree, pattern, result) == expected

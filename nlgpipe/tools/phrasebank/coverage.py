"""The share of turns that a phrase bank can say, by how far down a person has read it."""

from collections import Counter
from collections.abc import Collection, Iterator

from attrs import frozen

from nlgpipe.realizers.template.signature import Signature
from nlgpipe.tools.phrasebank.bank import Bank

_DEPTHS = (10, 30, 100, 300, 1000, 3000)


@frozen
class Coverage:
    label: str
    shapes: int
    compiled: float
    held_back: float


def coverage(
    bank: Bank, counts: Counter[Signature], held_back: Counter[Signature] | None, min_count: int
) -> Iterator[Coverage]:
    """Without `held_back` turns, each of the compiled ones is held back in turn: would the others have covered it?"""
    plain = {
        signature: [say for say in template.says if not say.styles and say.status != "rejected"]
        for signature, template in bank.templates.items()
    }
    worded = [signature for signature, says in plain.items() if says]
    parts = {f"First {depth:,}": worded[:depth] for depth in _DEPTHS if depth < len(worded)}
    parts["All"] = worded
    parts["Approved"] = [signature for signature in worded if any(s.status == "approved" for s in plain[signature])]
    for label, signatures in parts.items():
        known = set(signatures)
        if held_back is None:
            others_cover = _share(counts, {signature for signature in known if counts[signature] > min_count})
        else:
            others_cover = _share(held_back, known)
        yield Coverage(label, len(known), _share(counts, known), others_cover)


def _share(counts: Counter[Signature], known: Collection[Signature]) -> float:
    covered = (n for signature, n in counts.items() if signature in known or signature._replace(given=False) in known)
    return sum(covered) / counts.total()

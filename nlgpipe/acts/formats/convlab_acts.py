"""What ConvLab's intents, old spellings and special values mean in the general grammar's acts."""

import re
from collections.abc import Iterator, Sequence

from attrs import evolve

from nlgpipe.acts.formats.cambridge import DONT_CARE, is_dont_care
from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Act

_INTENTS = {
    "nooffer": "inform-no-match",
    "book": "notify-success",
    "offerbooked": "notify-success",
    "nobook": "notify-booking-failure",
    "offerbook": "offer-intent",
    "reqmore": "req-more",
    "bye": "goodbye",
} | {name: name for name in ("inform", "recommend", "request", "select", "greet", "welcome", "thank")}
_STATEMENTS = ("inform", "recommend")

_ABBREVIATIONS = {
    "addr": "address",
    "post": "postcode",
    "depart": "departure",
    "dest": "destination",
    "leave": "leave at",
    "arrive": "arrive by",
}
# These are whole words, which other corpora use in other senses, so each holds only in its own domains.
_BOOKED = {"day": "book day", "time": "book time", "people": "book people", "stay": "book stay"}
_ABBREVIATIONS_BY_DOMAIN = {
    "booking": _BOOKED,
    "hotel": _BOOKED | {"price": "price range"},
    "restaurant": _BOOKED | {"price": "price range"},
    "attraction": {"fee": "entrance fee", "price": "price range", "open": "open hours"},
    "taxi": {"car": "type"},
    "train": {"id": "train id", "ticket": "price", "time": "duration", "people": "book people"},
}
# A slot that picks out one result, so that the facts beside it do not describe them all.
_IDENTIFYING = frozenset(("name", "ref", "trainid", "address", "postcode"))


def canonical_acts(written: Sequence[Act]) -> tuple[Act, ...]:
    """Translate an action's acts, given with their intents as `act`."""
    domains = {key(act.domain): act.domain for act in written if act.domain}
    named = [domain for name, domain in domains.items() if name not in ("general", "booking", "none")]
    # "The room is booked. When should the taxi come?" names only the taxi, which is not what was booked.
    is_done = any(key(act.act) == "book" for act in written)
    only_asks = all(key(act.act) == "request" for act in written if act.domain in named)
    booked = None if len(named) != 1 else "booking" if is_done and only_asks else named[0]
    acts = [general for act in written for general in _general_acts(_with_full_names(act, booked))]
    if any(act.act == "goodbye" for act in acts):
        # MultiWOZ labels "Thank you for using our service" as a greeting.
        acts = [evolve(act, act="thank") if act.act == "greet" else act for act in acts]
    acts = _with_counts(_without_empty(acts))
    return tuple(acts) or (Act("acknowledge"),)


def _with_full_names(act: Act, booked: str | None) -> Act:
    domain, slot = key(act.domain or ""), key(act.slot or "")
    intent = _INTENTS.get(key(act.act), act.act)
    if domain == "booking" and intent == "inform":
        # Booking-Inform is the old label for "Shall I book it?"
        intent = "offer-intent"
    name = _ABBREVIATIONS.get(slot) or _ABBREVIATIONS_BY_DOMAIN.get(domain, {}).get(slot) or act.slot
    return Act(
        intent,
        None if slot == "none" else name and (name.lower() if name.istitle() else name),
        act.values,
        booked if domain == "booking" else None if domain in ("general", "none") else act.domain,
    )


def _general_acts(act: Act) -> Iterator[Act]:
    special = {value.strip().lower() for value in act.values} & {"?", "none", "not available"}
    values = tuple(DONT_CARE if is_dont_care(v) else v for v in act.values if v.strip().lower() not in special)
    act = evolve(act, values=values)
    slot = key(act.slot or "")
    if not slot:
        yield act
    elif values:
        is_count = slot == "choice" or (slot == "count" and act.act in _STATEMENTS)
        if is_count and act.act not in _STATEMENTS:
            yield Act(act.act, domain=act.domain)
        yield evolve(act, act="inform-count", slot="count") if is_count else act
    elif act.act in ("request", "select") or "?" in special:
        yield evolve(act, act="request")
    elif special and slot == "choice":
        yield Act("inform-no-match", domain=act.domain)
    elif act.act in _STATEMENTS:
        yield evolve(act, act="inform-no-info" if special else "mention")
    elif act.act in ("notify-success", "offer-intent"):
        yield Act(act.act, domain=act.domain)
        yield evolve(act, act="inform-no-info" if special else "mention")
    else:
        yield act


def _without_empty(acts: Sequence[Act]) -> list[Act]:
    """Leaves out `inform()`, and `request()` where the action also has `request(area)`."""
    filled = {(act.act, act.domain) for act in acts if act.slot or act.values}
    return [
        act for act in acts if act.slot or act.values or not (act.act in _STATEMENTS or (act.act, act.domain) in filled)
    ]


def _with_counts(acts: Sequence[Act]) -> list[Act]:
    """Tie each domain's facts to its count: "5 results" and "in the east" mean 5 results in the east."""
    result = list(acts)
    for domain in dict.fromkeys(act.domain for act in acts if _is_count(act)):
        own = [act for act in result if act.domain == domain]
        first = result.index(own[0])
        result = [act for act in result if act.domain != domain]
        result[first:first] = _with_tied_facts(own)
    return result


def _is_count(act: Act) -> bool:
    return act.act == "inform-count" and act.slot == "count" and bool(act.values)


def _with_tied_facts(acts: Sequence[Act]) -> list[Act]:
    counters = [act for act in acts if _is_count(act)]
    counts = _with_thousands_joined([value for act in counters for value in act.values])
    facts = [act for act in acts if act.act in ("inform", "mention") and act.slot]
    if any(key(fact.slot or "") in _IDENTIFYING for fact in facts):
        facts = []
    others = [act for act in acts if act not in counters and act not in facts]
    tie = "inform-count"
    if facts and any(count.lower() == "all" for count in counts):
        tie, counts = "inform-all", [count for count in counts if count.lower() != "all"]
    if len(counts) <= 1:
        counted = [Act("inform-count", "count", (count,), acts[0].domain) for count in counts]
        return [*counted, *(evolve(fact, act=tie) for fact in facts), *others]
    # Several counts are several groups. A slot with as many values tells them apart, and other facts stay apart.
    by_slot = {slot: [fact for fact in facts if fact.slot == slot] for slot in dict.fromkeys(f.slot for f in facts)}
    paired = [group for group in by_slot.values() if len(group) == len(counts)]
    counted = []
    for index, count in enumerate(counts):
        counted.append(Act("inform-count", "count", (count,), acts[0].domain, str(index + 1)))
        counted += [evolve(group[index], act="inform-count", entity=str(index + 1)) for group in paired]
    return [*counted, *(fact for group in by_slot.values() if group not in paired for fact in group), *others]


def _with_thousands_joined(counts: Sequence[str]) -> list[str]:
    """MultiWOZ's annotations split values at commas, so "1,000" arrives as "1" and "000"."""
    whole: list[str] = []
    for count in counts:
        if whole and whole[-1][-1].isdigit() and re.fullmatch(r"0\d\d", count):
            whole[-1] += "," + count
        else:
            whole.append(count)
    return whole

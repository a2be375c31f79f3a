"""Changes to a turn's acts, after which the fluent text that was written for it is no longer faithful."""

from collections.abc import Iterator
from datetime import timedelta
from random import Random

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.acts.turn import Act, Turn
from nlgpipe.acts.typed import read_now
from nlgpipe.grammar.domain import Domain
from nlgpipe.grammar.types import YES
from nlgpipe.planning.text.values import polarity

# Acts that are never said in each other's words.
_OTHER_ACTS = {
    "inform": ("request", "explicit-confirm", "inform-no-match"),
    "confirm": ("notify-success", "notify-success", "notify-failure"),
    "explicitconfirm": ("inform",),
    "offer": ("notify-success", "inform-no-match"),
    "recommend": ("notify-success", "inform-no-match"),
    "notifysuccess": ("notify-failure", "confirm", "offer-intent"),
    "notifyfailure": ("notify-success", "confirm"),
    "offerintent": ("notify-success", "req-more"),
    "request": ("inform-no-info",),
    "select": ("inform",),
    "informnoinfo": ("request",),
    "informnomatch": ("offer", "inform-all"),
    "reqmore": ("goodbye", "offer-intent"),
    "goodbye": ("req-more",),
}
_OTHER_RELATIONS = {
    "because": ("although", "if", "but"),
    "although": ("because", "if"),
    "if": ("because", "although"),
    "but": ("because", "if"),
    "then": ("because", "if"),
}
_ABOUT_THE_TASK = ("notifysuccess", "offerintent")
# These add or take away nothing that a listener would miss.
_COURTESIES = ("acknowledge", "apologize", "thank", "greet", "welcome")


def changed_turns(turn: Turn, domain: Domain, random: Random) -> Iterator[tuple[str, Turn]]:
    """Each kind of fault that can be made of this turn, with one turn that has it."""
    changes: dict[str, list[tuple[Act, ...]]] = {}
    for kind, acts in (*_of_one_act(turn.acts, domain, random), *_of_relations(turn.acts)):
        changes.setdefault(kind, []).append(acts)
    yield from ((kind, evolve(turn, acts=random.choice(some))) for kind, some in changes.items())
    tasks = [i.name for i in domain.intents.values() if i.purpose == "task" and key(i.name) != key(turn.intent or "")]
    if tasks and turn.intent and any(key(act.act) in _ABOUT_THE_TASK and not act.values for act in turn.acts):
        yield "wrong-task", evolve(turn, intent=random.choice(tasks))
    if turn.now:
        yield from (("tense", evolve(turn, now=read_now(turn.now) + timedelta(days))) for days in (-800, 800))


def _of_one_act(acts: tuple[Act, ...], domain: Domain, random: Random) -> Iterator[tuple[str, tuple[Act, ...]]]:
    used = {key(act.slot or "") for act in acts}
    spare = [slot for slot in dict.fromkeys(domain.slots.values()) if key(slot.name) not in used]
    facts = [slot for slot in spare if slot.type.name == "boolean"]
    for index, act in enumerate(acts):
        name, before, after = key(act.act), acts[:index], acts[index + 1 :]
        if name in _COURTESIES or act.record:
            continue
        slot, polar = domain.slots.get(key(act.slot or "")), len(act.values) == 1 and polarity(act.values[0])
        if polar:
            yield "polarity", (*before, evolve(act, values=("no" if polar is YES else "yes",)), *after)
        is_whole_side = not set(act.scope) <= {side for other in before + after for side in other.scope}
        if before + after and name != "goodbye" and not (is_whole_side or (slot and slot.identifies)):
            yield "added-fact", before + after
        if slot and (alike := [s for s in spare if s.type is slot.type or not (act.values or polar)]):
            yield "wrong-slot", (*before, evolve(act, slot=random.choice(alike).name), *after)
        if facts and name in ("inform", "confirm", "offer", "recommend", "informnomatch"):
            fact = evolve(act, slot=random.choice(facts).name, values=(random.choice(("yes", "no")),))
            yield "dropped-fact", (*before, act, fact, *after)
        if spare and (name == "request" or not after):
            more = Act("request", random.choice(spare).name)
            choices = (more,) if name in ("request", "reqmore") else (more, Act("inform-no-info", more.slot))
            yield "dropped-act", (*acts, random.choice(choices))
        if name in _OTHER_ACTS:
            other = random.choice(_OTHER_ACTS[name])
            yield "wrong-act", tuple(evolve(one, act=other) if key(one.act) == name else one for one in acts)


def _of_relations(acts: tuple[Act, ...]) -> Iterator[tuple[str, tuple[Act, ...]]]:
    for number, relation in sorted({side[:2] for act in acts for side in act.scope}):
        for other in _OTHER_RELATIONS[relation]:
            scopes = (tuple(s._replace(relation=other) if s.number == number else s for s in a.scope) for a in acts)
            yield "connective", tuple(evolve(act, scope=scope) for act, scope in zip(acts, scopes, strict=True))
        if relation in ("because", "if"):
            yield "added-relation", tuple(evolve(act, scope=()) for act in acts)
        if relation in ("because", "if", "then") and all(len(act.scope) == 1 for act in acts):
            turned = [evolve(act, scope=(act.scope[0]._replace(support=not act.scope[0].support),)) for act in acts]
            yield "reversed-relation", tuple(sorted(turned, key=lambda act: act.scope[0].support))

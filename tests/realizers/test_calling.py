"""How any realizer is called: its exceptions, `async def realize`, and one call for simultaneous turns."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from nlgpipe import Generator, TurnError
from nlgpipe.realizations import Realizations
from nlgpipe.realizers import Unavailable, Unrealizable, Wording

PRICE, FARE = "inform(price=$9)", [Wording.parse("A {0} fare.")]


class Scripted:
    """Returns or raises each of its answers in turn."""

    reviewed = True

    def __init__(self, *answers):
        self.answers = list(answers)

    def realize(self, draft):
        if isinstance(answer := self.answers.pop(0), Exception):
            raise answer
        return answer


class Awaited(Scripted):
    gate = None

    async def realize(self, draft):
        self.loop = asyncio.get_running_loop()
        if self.gate:
            self.entered.set()
            await self.gate.wait()
        return super().realize(draft)


def load(realizer, **options):
    return Generator.load(domain="travel", realizer=realizer, **options)


@pytest.mark.parametrize("kind", [Scripted, Awaited])
def test_a_failure_is_a_fallback_that_is_not_cached(kind, caplog):
    nlg = load(kind(TimeoutError("token 123"), "A fare.", None, Unavailable("it is asleep"), FARE))
    results = [nlg.say(PRICE), asyncio.run(nlg.say_async(PRICE)), *(nlg.say(PRICE) for _ in range(4))]
    assert [result.text for result in results] == ["Your flight costs $9."] * 4 + ["A $9 fare."] * 2
    assert [result.fallback for result in results[:4]] == [
        f"the realizer failed: it {reason}"
        for reason in ("raised TimeoutError", "raised TypeError", "raised TypeError", "is asleep")
    ]


def test_a_refusal_is_cached():
    nlg = load(Scripted(Unrealizable("no")))
    assert [nlg.say(PRICE).fallback for _ in range(2)] == ["no", "no"]


def test_without_the_fallback_a_failure_is_the_turns_error():
    with pytest.raises(TurnError, match="it raised KeyError, and the fallback is off"):
        load(Scripted(KeyError()), fallback=False).say(PRICE)


@pytest.mark.parametrize(("answer", "text"), [(FARE, "A $9 fare."), (OSError(), "Your flight costs $9.")])
def test_threads_share_one_call_even_if_it_fails(monkeypatch, answer, text):
    joined, join = threading.Barrier(8), Realizations._join
    monkeypatch.setattr(Realizations, "_join", lambda *arguments: (join(*arguments), joined.wait(60))[0])
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(load(Scripted(answer, FARE)).say, [PRICE] * 8))
    assert {result.text for result in results} == {text}


def test_an_async_realizer_runs_on_the_callers_loop_and_outlives_a_cancelled_turn():
    async def turns():
        realizer = Awaited(FARE)
        realizer.gate, realizer.entered, nlg = asyncio.Event(), asyncio.Event(), load(realizer)
        first, second, third = (asyncio.create_task(nlg.say_async(f"inform(price=${n})")) for n in (2, 3, 4))
        await realizer.entered.wait()
        first.cancel()
        second.cancel()
        await asyncio.wait([first, second])
        realizer.gate.set()
        assert realizer.loop is asyncio.get_running_loop()
        return await third

    assert asyncio.run(turns()).text == "A $4 fare."


def test_a_call_that_its_loop_abandons_or_blocks_does_not_hang_later_turns():
    async def turns(nlg, realizer):
        realizer.gate, realizer.entered = asyncio.Event(), asyncio.Event()
        waiting = asyncio.create_task(nlg.say_async(PRICE))
        await realizer.entered.wait()
        realizer.gate = None
        return nlg.say(PRICE), waiting

    nlg = load(realizer := Awaited(FARE, FARE), cache=False)
    assert asyncio.run(turns(nlg, realizer))[0].text == "A $9 fare."
    with ThreadPoolExecutor() as pool:
        assert pool.submit(nlg.say, PRICE).result(60).text == "A $9 fare."


def test_say_async_gives_what_say_does(travel):
    said = asyncio.run(Generator.load().say_async(PRICE, domain="travel", style="formal"))
    assert said == travel.say(PRICE, style="formal")
    with pytest.raises(TurnError, match="unknown act"):
        asyncio.run(travel.say_async("nonsense()"))

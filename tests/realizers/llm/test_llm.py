import asyncio
import json
import logging
import socket
from concurrent.futures import ThreadPoolExecutor
from time import sleep

import pytest
from mock_llm import completion

from nlgpipe import Generator, OptionError, TurnError

PRICE, PLAIN, REWORDED = "inform(price=$90)", "Your flight costs $90.", "Okay. Your flight costs $90."
KEY = "sk-Zq81mock7Key"


def test_it_sends_the_voice_the_styles_the_acts_and_the_draft(llm, monkeypatch):
    monkeypatch.setenv("NLGPIPE_LLM_KEY", f"{KEY}\n")
    llm.load(voice="warm,\nbrief", llm_url=f"{llm.url}/?api-version=1").say(PRICE, style="short")
    assert llm.prompts == ["Voice: warm, brief\nStyle: short\nActs: inform(price={0})\nDraft: Your flight costs {0}."]
    assert (llm.requests[0]["model"], llm.headers[0]["Authorization"]) == ("mock", f"Bearer {KEY}")
    assert llm.paths == ["/v1/chat/completions?api-version=1"]


def test_a_thousand_customers_cost_one_call(llm):
    nlg = llm.load()
    results = [nlg.say(f"inform(price=${n})") for n in range(2, 1002)]
    assert (results[88].text, results[88].realizer, results[88].fallback) == (REWORDED, "llm", None)
    assert (len(llm.requests), llm.headers[0]["Authorization"]) == (1, None)


@pytest.mark.parametrize(
    ("reply", "text"),
    [
        ("Okay. Your flight costs {0}.", REWORDED),
        ("Okay.\nYour flight costs {0}.", REWORDED),
        ('Here you are:\n\n1) "Okay. Your flight costs {0}."\nEnjoy!', REWORDED),
        ("<think>1. It is free.</think>- Okay. Your flight costs {0}.", REWORDED),
        ("1. Your flight costs $5.\n2. Your flight doesn't cost {0}.\n3. Okay. Your flight costs {0}.", REWORDED),
        ("1. Your flight costs {0}.\n2. Okay. Your flight costs {0}.", REWORDED),
        ("1. Your flight costs {0}.\n2. Your flight costs **{0}**.", PLAIN),
    ],
)
def test_the_first_faithful_rewording_is_said(llm, reply, text):
    llm.answer = lambda _: reply
    result = llm.load().say(PRICE)
    assert (result.text, result.realizer, result.fallback) == (text, "llm", None)


def dripping():
    for _ in range(200):
        sleep(0.02)
        yield b" "


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ((401, {"error": f"bad key {KEY}"}, {}), "answered 401; check NLGPIPE_LLM_KEY"),
        ((429, b"", {}), "answered 429, too many requests"),
        ((503, b"<html>", {}), "answered 503"),
        ((307, b"", {"Location": "/elsewhere"}), "answered 307"),
        ((400, {"error": KEY}, {}), "refused the request with 400"),
        ((200, b'{"choices": [', {"Content-Length": "99"}), "could not be reached (RemoteProtocolError)"),
        (b"\xff<html>", "answered no chat completion"),
        (b"[" * 100_000, "answered no chat completion"),
        ({"choices": []}, "answered no chat completion"),
        ("a" * 2**20, "answered no chat completion"),
        (completion(None, refusal="No."), "declined to answer"),
        (completion("1. Okay. Your flight costs {0}.", "length"), "was cut off"),
        (completion(None), "was empty"),
        (" \n", "was empty"),
        ("I cannot help with that.", "leaves out the value"),
        ("Your flight costs {price}.", "not plain text with the draft's placeholders"),
        ("Your flight costs {0} or {1}.", "not plain text with the draft's placeholders"),
        ("Your flight costs \x1b\ud800{0}.", "not plain text with the draft's placeholders"),
        (f"Your flight costs {{0}} {KEY}.", "held the key"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_gives_the_grammars_text_for_a_while_and_never_shows_the_key(
    llm, clock, monkeypatch, caplog, answer, reason
):
    monkeypatch.setenv("NLGPIPE_LLM_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    nlg, good, llm.answer = llm.load(), llm.answer, lambda _: answer
    result = nlg.say(PRICE)
    assert (result.text, result.realizer) == (PLAIN, "syntax")
    assert reason in result.fallback
    assert KEY not in result.fallback + caplog.text
    llm.answer = good
    clock[0] += 10
    assert nlg.say(PRICE).text == REWORDED


def test_the_timeout_is_for_the_whole_reply(llm):
    llm.answer = lambda _: (200, dripping(), {})
    reason = "the realizer failed: the LLM endpoint did not answer within 0.2 s"
    assert llm.load(llm_timeout=0.2).say(PRICE).fallback == reason


def test_an_endpoint_that_is_not_listening(llm):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}/v1"
        assert "could not be reached (ConnectError)" in llm.load(llm_url=url).say(PRICE).fallback
        with pytest.raises(TurnError, match=r"could not be reached.*the fallback is off"):
            llm.load(llm_url=url, fallback=False).say(PRICE)


def calls_at(times, nlg, llm, clock):
    """The times at which a turn reached the endpoint."""
    called = []
    for clock[0] in times:
        before = len(llm.requests)
        nlg.say(PRICE)
        called += [clock[0]] * (len(llm.requests) - before)
    return called


@pytest.mark.parametrize(
    ("answer", "times", "called"),
    [
        ((500, b"", {}), [0, 0, 0, 1, 2, 3, 6, 7], [0, 0, 1, 3, 7]),
        ((429, b"", {"Retry-After": "30"}), [0, 1, 29, 30], [0, 30]),
        ((429, b"", {"Retry-After": "86400"}), [0, 59, 60], [0, 60]),
        ("Nonsense.", [0, 0, 9, 10, 69, 70, 669, 670], [0, 10, 70, 670]),
    ],
)
def test_an_endpoint_that_keeps_failing_is_asked_less_and_less_often(llm, clock, answer, times, called):
    llm.answer = lambda _: answer
    assert calls_at(times, llm.load(), llm, clock) == called


def test_a_pause_holds_for_every_shape_and_ends_with_one_trial(llm, clock):
    nlg, good, llm.answer = llm.load(), llm.answer, lambda _: (500, b"", {})
    reasons = [nlg.say(f"inform({slot}=Q)").fallback for slot in ("price", "seat", "cabin")]
    assert reasons[2] == "the realizer failed: the LLM endpoint answered 500, so it is left alone for a while"
    clock[0], llm.answer = 1, good
    llm.released.clear()
    with ThreadPoolExecutor() as pool:
        trial = pool.submit(nlg.say, PRICE)
        assert all(llm.entered.acquire(timeout=60) for _ in range(3))
        assert "left alone" in nlg.say("inform(seat=Q)").fallback
        llm.released.set()
    assert (trial.result().text, nlg.say("inform(seat=Q)").realizer) == (REWORDED, "llm")


def test_a_model_that_refuses_the_settings_is_asked_without_them(llm):
    good = llm.answer
    llm.answer = lambda draft: (400, b"", {}) if "temperature" in llm.requests[-1] else good(draft)
    nlg = llm.load()
    assert [nlg.say(acts).realizer for acts in (PRICE, "inform(seat=Q)")] == ["llm", "llm"]
    assert [len(request) for request in llm.requests] == [5, 2, 2]


def test_say_and_say_async_work_inside_an_event_loop(llm):
    nlg = llm.load()

    async def both():
        return nlg.say("inform(seat=Q)"), *await asyncio.gather(*(nlg.say_async(PRICE) for _ in range(50)))

    assert {result.realizer for result in asyncio.run(both())} == {"llm"}
    assert len(llm.requests) == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"llm_url": None}, "needs --llm-url"),
        ({"llm_model": " "}, "and --llm-model"),
        ({"llm_url": "127.0.0.1:8080"}, "must be an http or https URL"),
        ({"llm_url": "http://127.0.0.1:port"}, "must be an http or https URL"),
        ({"llm_url": f"http://me:{KEY}@127.0.0.1/v1"}, "put the key in NLGPIPE_LLM_KEY"),
        ({"llm_timeout": float("nan")}, "more than 0"),
        ({"voice": "x" * 1001}, "at most 1,000 characters"),
        ({"model": "gpt"}, "name its model with --llm-model"),
        ({"realizer": "syntax"}, "ask for the realizer llm as well"),
    ],
)
def test_a_wrong_option_is_refused_at_once(llm, options, message):
    with pytest.raises(OptionError, match=message) as raised:
        llm.load(**options)
    assert KEY not in str(raised.value)


def test_a_key_that_no_header_can_hold_is_not_shown(llm, monkeypatch):
    monkeypatch.setenv("NLGPIPE_LLM_KEY", f"{KEY}\nx")
    with pytest.raises(OptionError, match=r"^NLGPIPE_LLM_KEY must be ASCII letters, digits or marks, without spaces$"):
        llm.load()


def test_compile_leaves_a_failed_shape_for_the_next_run_and_the_bank_needs_no_model(llm, run, write, tmp_path):
    log = write("log.jsonl", "\n".join(json.dumps({"domain": "travel", "acts": a}) for a in (PRICE, "inform(seat=Q)")))
    command = ("compile", log, "-o", "bank.xml", "--realizer", "llm", *llm.flags)
    good = llm.answer
    llm.answer = lambda draft: (503, b"", {}) if "costs" in draft else good(draft)
    status, _, errors = run(*command)
    assert (status, "answered 503" in errors, "costs" in (tmp_path / "bank.xml").read_text()) == (1, True, False)
    llm.answer = good
    assert (run(*command)[0], len(llm.requests)) == (0, 3)
    served = Generator.load(domain="travel", realizer="template", templates=tmp_path / "bank.xml")
    assert served.say(PRICE).text == REWORDED

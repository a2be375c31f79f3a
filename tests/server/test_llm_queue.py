from concurrent.futures import ThreadPoolExecutor
from time import sleep


def turn(slot, value="Q"):
    return {"domain": "travel", "acts": f"inform({slot}={value})"}


def test_shapes_are_asked_for_at_the_same_time_and_turns_of_one_shape_take_one_place(serve, llm, metric):
    client = serve(realizers=("llm",), options=llm.options, deadline=60, queue=2)
    llm.released.clear()
    turns = [turn(slot, f"Q{n}") for n in range(20) for slot in ("seat", "cabin")]
    with ThreadPoolExecutor() as pool:
        batch = pool.submit(client.post, "/v1/batch", json={"turns": turns})
        assert all(llm.entered.acquire(timeout=60) for _ in range(2))
        third = client.post("/v1/say", json=turn("airline")).json()
        llm.released.set()
    assert third["fallback"] == "the llm realizer has a full queue, which holds 2"
    assert {(result["realizer"], result["fallback"]) for result in batch.result().json()["results"]} == {("llm", None)}
    assert len(llm.requests) == 2


def test_a_late_reply_is_kept_for_later_turns_and_a_failure_is_counted(serve, llm, metric):
    client = serve(realizers=("llm",), options=llm.options, deadline=0.05)
    llm.released.clear()
    late = client.post("/v1/say", json=turn("seat")).json()
    assert (late["realizer"], late["fallback"]) == ("syntax", "the llm realizer missed the deadline of 0.05 s")
    llm.released.set()
    while (result := client.post("/v1/say", json=turn("seat")).json())["fallback"]:
        assert "deadline" in result["fallback"]
    assert (result["text"], len(llm.requests)) == (f"Okay. {late['text']}", 1)
    llm.answer = lambda _: (500, b"", {})
    while "deadline" in client.post("/v1/say", json=turn("cabin")).json()["fallback"]:
        sleep(0.01)
    assert metric(client, 'fallbacks_total{cause="failure"}') == 1

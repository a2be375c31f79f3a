import json

import pytest

from nlgpipe.acts.formats import BadTurn, read_placed, read_turns
from nlgpipe.acts.formats.sgd import read_with_utterances
from nlgpipe.acts.turn import Act, Turn
from nlgpipe.errors import FileError

ASK = {"act": "REQUEST", "slot": "day", "values": []}


def user(intent, service="Inns_1"):
    return {"speaker": "USER", "frames": [{"service": service, "state": {"active_intent": intent}}]}


def system(*frames):
    return {"speaker": "SYSTEM", "utterance": "Which day?", "frames": list(frames or [frame()])}


def frame(service="Inns_1", actions=(ASK,), **more):
    return {"service": service, "actions": actions, **more}


def dialogues(*each):
    records = [json.dumps({"dialogue_id": f"1_0000{n}", "turns": turns}) for n, turns in enumerate(each)]
    return "[\n" + ",\n".join(records) + "\n]"


def test_all_frames_of_a_system_turn(saved):
    cab = frame("Cabs_1", [{"act": "OFFER", "slot": "fare", "values": ["$9"]}, {"act": "REQ_MORE", "slot": ""}])
    acts = (Act("request", "day"), Act("offer", "fare", ("$9",), "Cabs_1"), Act("req_more", domain="Cabs_1"))
    assert list(read_with_utterances(saved(dialogues([user("Find"), system(frame(), cab)])))) == [
        (Turn(acts, "1_00000:1", "Inns_1", "Find"), "Which day?")
    ]


@pytest.mark.parametrize(
    ("turns", "intent"),
    [
        ([system()], None),
        ([user("Find"), user("Book"), system()], "Book"),
        ([user("Find"), user("NONE"), system()], "Find"),
        ([user("Find"), user("Ride", "Cabs_1"), system()], "Find"),
        ([user("Find"), system(frame(service_call={"method": "Book"}))], "Book"),
    ],
)
def test_intent(saved, turns, intent):
    _, turn = read_turns(saved(dialogues([user("Earlier"), system()], turns)), "sgd")
    assert turn.intent == intent


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (system(frame(actions=[])), "the turn has no acts"),
        (system(frame(actions=[{"slot": "day"}])), '"act" is missing'),
        (system(frame(service=None)), '"service" must be text'),
        ({"speaker": "SYSTEM"}, '"frames" is missing'),
        ({"speaker": "BOT"}, '"speaker" must be user or system, not "BOT"'),
        (None, 'expected an object with "speaker"'),
    ],
)
def test_a_bad_turn_stops_nothing(saved, record, message):
    path = saved(dialogues([system()], [record, system()]))
    _, bad, (place, last) = read_placed(path, "sgd")
    assert bad == ("in:3", BadTurn("1_00001:0", f'in:3: turn "1_00001:0": {message}'))
    assert (place, last.id) == ("in:3", "1_00001:1")
    with pytest.raises(FileError, match=message):
        list(read_with_utterances(path))


def test_a_folder_is_read_in_order(tmp_path):
    (tmp_path / "dev").mkdir()
    for name in ("dialogues_002", "dialogues_001", "schema"):
        (tmp_path / "dev" / f"{name}.json").write_text(dialogues([system(frame(name))]), encoding="utf-16")
    assert [turn.domain for turn in read_turns(tmp_path / "dev", "sgd")] == ["dialogues_001", "dialogues_002"]
    with pytest.raises(FileError, match=r"no dialogues_\*\.json in this folder; try .*dev"):
        list(read_turns(tmp_path, "sgd"))

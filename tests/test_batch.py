import json
import subprocess
import sys
from threading import Timer

from nlgpipe import Generator
from nlgpipe.cli.streaming import CHUNK, Stream
from nlgpipe.formats import read_placed


def test_a_realizer_gets_the_turns_of_a_file_together(write, capsys):
    sizes = []

    class Batching:
        def realize_many(self, drafts):
            sizes.append(len(drafts))
            return [[draft.plans[0].wording] for draft in drafts]

    lines = [json.dumps({"id": n, "seed": n, "acts": "greet"}) for n in range(CHUNK + 3)]
    Stream(Generator.load(realizer=Batching())).run(read_placed(write("in", "\n".join(lines))))
    assert sizes == [CHUNK, 3]
    assert [json.loads(line)["id"] for line in capsys.readouterr().out.splitlines()] == list(range(CHUNK + 3))


def test_a_program_that_waits_for_each_answer_gets_it():
    command = [sys.executable, "-m", "nlgpipe", "batch"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        watchdog = Timer(120, process.kill)
        watchdog.start()
        texts = []
        # The second line is followed by a blank one and by half of the third.
        for sent in (b'"greet"\n', b'"thank"\n\n"gre', b'et"\n'):
            process.stdin.write(sent)
            texts.append(json.loads(process.stdout.readline())["text"])
        watchdog.cancel()
    assert (texts, process.returncode) == (["Hello.", "Thank you.", "Hello."], 0)


def test_what_was_read_before_a_broken_file_is_said(nlgpipe, write, tmp_path):
    turn = {"speaker": "SYSTEM", "frames": [{"service": "travel", "actions": [{"act": "GREET"}]}]}
    write("dialogues_1.json", json.dumps([{"turns": [turn]}]))
    write("dialogues_2.json", "[{")
    done = nlgpipe("batch", tmp_path, "--format", "sgd")
    assert (json.loads(done.stdout)["text"], done.returncode) == ("Hello.", 2)

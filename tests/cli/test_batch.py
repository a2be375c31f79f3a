import json
import subprocess
import sys
from functools import partial
from threading import Timer

import pytest

from nlgpipe import Generator
from nlgpipe.acts.formats import read_placed
from nlgpipe.acts.formats.source import Line
from nlgpipe.cli.streaming import CHUNK, Stream, say_chunk
from nlgpipe.lru import LruCache


def test_a_realizer_gets_the_turns_of_a_file_together(write, capsys):
    sizes = []

    class Batching:
        def realize_many(self, drafts):
            sizes.append(len(drafts))
            return [[draft.plans[0].wording] for draft in drafts]

    lines = [json.dumps({"id": n, "seed": n, "acts": "greet"}) for n in range(CHUNK + 3)]
    nlg = Generator.load(realizer=Batching())
    Stream(lambda chunk: partial(say_chunk, nlg, chunk)).run(read_placed(write("in", "\n".join(lines))))
    assert sizes == [CHUNK, 3]
    assert [json.loads(line)["id"] for line in capsys.readouterr().out.splitlines()] == list(range(CHUNK + 3))


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_program_that_waits_for_each_answer_gets_it(jobs):
    command = [sys.executable, "-m", "nlgpipe", "batch", "--jobs", jobs]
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


def test_several_jobs_give_the_output_warnings_and_status_of_one(nlgpipe):
    kinds = [
        '{"id": %d, "acts": "inform(gate=B4)"}',
        '{"id": %d, oops',
        '{"id": %d, "acts": "gret"}',
        '"inform(price=%d)"',
    ]
    lines = "\n".join(kinds[n % 4] % n for n in range(5 * CHUNK)).encode()
    one, two = (nlgpipe("batch", "--domain", "travel", "--jobs", jobs, stdin=lines) for jobs in (1, 2))
    assert (two.returncode, two.stderr, two.stdout) == (1, one.stderr, one.stdout)
    assert (one.stdout.count("\n"), one.stderr.count("warning")) == (5 * CHUNK, 1)


def test_a_wrong_option_is_reported_once_by_several_jobs(nlgpipe):
    done = nlgpipe("batch", "--jobs", 2, "--domain", "travle")
    assert (done.returncode, done.stderr) == (2, 'error: unknown domain "travle"; did you mean "travel"?\n')


@pytest.mark.parametrize(("padding", "most"), [(0, 3 * CHUNK), (2**20, 3)])
def test_reading_stays_only_a_few_chunks_ahead_of_writing(nlg, capsys, padding, most):
    stream = Stream(lambda chunk: partial(say_chunk, nlg, chunk), ahead=2)

    def lines():
        for number in range(4 * most):
            assert number - stream.total < most
            yield Line("in", '"greet"' + " " * padding)

    stream.run(lines())
    assert capsys.readouterr().out.count("Hello.") == 4 * most


def test_turns_before_one_that_shows_a_fault_in_the_grammar_are_said(write):
    acts = '<act name="inform" after="request"/><act name="request" after="inform"/>'
    nlg = Generator.load(grammar=write("g.xml", f'<grammar version="1">{acts}</grammar>'))
    said = say_chunk(nlg, [Line("in", f'"{acts}"') for acts in ("greet", "inform(a=1) request(b)", "thank")])
    assert (json.loads(said.lines)["text"], said.total) == ("Hello.", 1)
    assert "each come after the other" in str(said.fault)


def test_memory_forgets_the_oldest_entries_until_their_weights_fit():
    memory = LruCache(10)
    for key in "abca":
        memory.put(key, key, 3)
    memory.put("d", "d", 5)
    assert [memory.get(key) for key in "abcd"] == ["a", None, None, "d"]

import json
import re
import threading
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock

from nlgpipe.tools.corpus import catalogue, download
from nlgpipe.tools.corpus.catalogue import Manifest, RemoteFile


def dialogues(number, text="To Oslo. ", speakers=("USER", "SYSTEM"), service="Trains", copies=1):
    frame = {"service": service, "slots": [{"start": 3, "exclusive_end": 7}], "actions": [{"values": ["Oslo"]}]}
    turns = [{"speaker": speaker, "utterance": text * 30, "frames": [frame]} for speaker in speakers]
    return json.dumps([{"dialogue_id": f"{number}_00000", "services": ["Trains"], "turns": turns}] * copies).encode()


KNOWN, UNKNOWN = "train/dialogues_001.json", "dev/dialogues_002.json"
FILES = {"LICENSE.txt": b"Share alike.", KNOWN: dialogues(1), UNKNOWN: dialogues(2)}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, path = self.server, self.path.lstrip("/")
        server.requests.append((path, self.headers["Range"]))
        mishap = server.mishaps[path].pop(0) if server.mishaps.get(path) else None
        body = server.files.get(path)
        start = int(self.headers["Range"][6:-1]) if self.headers["Range"] and server.ranges else 0
        if body is None or isinstance(mishap, int) or start >= len(body):
            return self.send_error(mishap or (404 if body is None else 416))
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body) - start))
        self.end_headers()
        return self.wfile.write(body[start : start + 100] if mishap == "cut" else body[start:])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.requests, server.mishaps, server.ranges = dict(FILES), [], {}, True
        files = [
            RemoteFile(p) if p == UNKNOWN else RemoteFile(p, len(b), sha256(b).hexdigest()) for p, b in FILES.items()
        ]
        server.address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(catalogue, "manifest_of", lambda _: Manifest(server.address, tuple(files)))
        monkeypatch.setattr(download, "PAUSES", (0, 0, 0))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch(run, server):
    return lambda *options: run("corpus", "download", "sgd", "sgd", *options)


@pytest.fixture
def found(tmp_path):
    folder = tmp_path / "sgd"
    return lambda: {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("[!.]*") if p.is_file()}


def test_the_list_gives_credit_and_licence(run):
    status, out, _ = run("corpus")
    assert status == 0
    assert re.search(r"\| sgd .*Rastogi et al. 2020 .*CC BY-SA 4.0", out)
    assert re.search(r"\| sst5 .*Socher et al. 2013 .*None stated", out)


def test_the_manifest_is_pinned_and_names_every_file_of_train_and_dev():
    manifest = catalogue.manifest_of(catalogue.corpus_named("SGD"))
    assert re.fullmatch(r"https://.*/e852981[0-9a-f]{33}", manifest.address)
    for split, count in (("train", 127), ("dev", 20)):
        names = {f"{split}/schema.json", *(f"{split}/dialogues_{n:03}.json" for n in range(1, count + 1))}
        assert {file.path for file in manifest.files if file.split == split} == names
    assert all(file.sha256 for file in manifest.files if "dialogues" not in file.path)


def test_a_second_run_checks_and_fetches_nothing(fetch, server, found):
    status, out, _ = fetch()
    assert (status, found()) == (0, FILES)
    assert "2 were checked by SHA-256, and 1 by their structure alone" in out
    server.requests.clear()
    assert (fetch()[0], server.requests) == (0, [])


@pytest.mark.parametrize(("options", "left_out"), [(["--split", "dev"], KNOWN), (["--checksummed"], UNKNOWN)])
def test_a_part_can_be_fetched(fetch, found, options, left_out):
    fetch(*options)
    assert found().keys() == FILES.keys() - {left_out}


def test_a_mirror_takes_the_place_of_the_address(fetch, server, found):
    server.files = {f"copy/{path}": content for path, content in FILES.items()}
    assert (fetch("--mirror", f"{server.address}/copy/")[0], found()) == (0, FILES)


@pytest.mark.parametrize("path", [KNOWN, UNKNOWN])
def test_a_broken_transfer_goes_on_where_it_stopped(fetch, server, found, path):
    server.mishaps[path] = ["cut", 503, "cut"]
    status, _, err = fetch()
    assert status == 1
    assert "the transfer broke off; run the command again" in err
    assert (found()[f"{path}.part"], path in found()) == (FILES[path][:200], False)
    assert (fetch()[0], found()) == (0, FILES)
    assert [start for name, start in server.requests if name == path] == [
        None,
        "bytes=100-",
        "bytes=100-",
        "bytes=200-",
    ]


@pytest.mark.parametrize(("part", "ranges"), [(b"x" * 50, True), (FILES[KNOWN], True), (FILES[KNOWN][:50], False)])
def test_a_leftover_part_never_spoils_the_file(fetch, server, found, tmp_path, part, ranges):
    (tmp_path / "sgd/train").mkdir(parents=True)
    (tmp_path / f"sgd/{KNOWN}.part").write_bytes(part)
    server.ranges = ranges
    assert (fetch()[0], found()) == (0, FILES)


@pytest.mark.parametrize(
    ("path", "content", "message"),
    [
        (KNOWN, dialogues(7), "its SHA-256 differs"),
        (KNOWN, b"[]", "it has 2 bytes"),
        (KNOWN, None, "the server answered 404"),
        (UNKNOWN, b"<html>Sign in</html>", "not whole JSON"),
        (UNKNOWN, dialogues(3), "not a list of the dialogues numbered 2"),
        (UNKNOWN, dialogues(2, copies=2), "not a list of the dialogues numbered 2"),
        (UNKNOWN, dialogues(2, text="To Rome. "), 'dialogue "2_00000" do not match'),
        (UNKNOWN, dialogues(2, speakers=["USER"]), 'dialogue "2_00000" do not match'),
        (UNKNOWN, dialogues(2, service="Buses"), 'dialogue "2_00000" do not match'),
        (UNKNOWN, b'{"error": 1}', "not a list of the dialogues numbered 2"),
    ],
)
def test_a_wrong_file_is_not_kept(fetch, server, found, path, content, message):
    server.files[path] = content
    status, _, err = fetch()
    assert (status, message in err) == (1, True)
    assert not [name for name in found() if name.startswith(path)]


def test_a_file_that_someone_changed_is_reported_and_left(fetch, found, tmp_path):
    fetch()
    (tmp_path / "sgd" / KNOWN).write_text("mine")
    status, _, err = fetch()
    assert (status, "move it away" in err, found()[KNOWN]) == (1, True, b"mine")


def test_two_downloads_do_not_share_a_folder(fetch, tmp_path):
    with FileLock(tmp_path / "sgd/.download.lock"):
        assert "another download" in fetch()[2]


@pytest.mark.parametrize(
    ("options", "message"),
    [(["--split", "trian"], 'did you mean "train"'), (["--mirror", "some/folder"], "a mirror is an address")],
)
def test_wrong_options(fetch, options, message):
    status, _, err = fetch(*options)
    assert (status, message in err) == (2, True)


def test_other_corpora_are_only_listed(run):
    assert "get it from github.com/shawnwun/RNNLG" in run("corpus", "download", "rnnlg", "here")[2]
    assert 'did you mean "sgd"' in run("corpus", "download", "sdg", "here")[2]

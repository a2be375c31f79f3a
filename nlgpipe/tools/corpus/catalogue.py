"""The public corpora, and the files of those that can be downloaded."""

from importlib.resources import files
from typing import Any

from attrs import frozen

from nlgpipe.acts.names import key
from nlgpipe.errors import OptionError, quoted, suggestion
from nlgpipe.files import read_json


@frozen
class Corpus:
    name: str
    content: str
    credit: str
    source: str
    licence: str
    manifest: str | None = None


@frozen
class RemoteFile:
    """`bytes` and `sha256` are None where the project has never had the file."""

    path: str
    bytes: int | None = None
    sha256: str | None = None

    @property
    def split(self) -> str:
        return self.path.rpartition("/")[0]


@frozen
class Manifest:
    """`address` names a commit, so the files under it cannot change."""

    address: str
    files: tuple[RemoteFile, ...]


def corpora() -> list[Corpus]:
    return [Corpus(**record) for record in _read("catalogue.json")["corpora"]]


def corpus_named(name: str) -> Corpus:
    known = {key(corpus.name): corpus for corpus in corpora()}
    if key(name) not in known:
        raise OptionError(f"unknown corpus {quoted(name)}{suggestion(name, (c.name for c in known.values()))}")
    return known[key(name)]


def manifest_of(corpus: Corpus) -> Manifest:
    if not corpus.manifest:
        raise OptionError(f"nlgpipe does not download {corpus.name}; get it from {corpus.source}")
    record = _read(corpus.manifest)
    return Manifest(record["address"], tuple(RemoteFile(**file) for file in record["files"]))


def _read(name: str) -> Any:
    return read_json(str(files("nlgpipe.tools.corpus") / name))

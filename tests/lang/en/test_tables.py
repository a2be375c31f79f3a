"""The adapter reads LemmInflect's private files, so a new release could change what it finds there."""

from importlib.resources import files

import lemminflect
import pytest

from nlgpipe.lang.en import tables

UPOS = {"NOUN": "noun", "VERB": "verb", "ADJ": "adjective", "ADV": "adverb"}
# The library takes these for auxiliaries only.
AUXILIARIES = {"can", "dare", "must", "will"}


def sample(table):
    """Every 10th word, except where the library's corpus overrides its tables: "snob" as the plural of "snob"."""
    overrides = (files("lemminflect") / "resources" / f"{table}_overrides.csv").read_text().splitlines()
    skipped = AUXILIARIES | {line.partition(",")[0] for line in overrides}
    words = sorted({line.decode().partition(",")[0] for line in tables._table(table)})
    assert len(words) > 20_000
    assert len(skipped) < 100
    return [word for word in (*words[::10], "child", "leaves", "take", "qqq") if word.islower() and word not in skipped]


def test_lemmas_are_the_librarys():
    for word in sample("lemma"):
        theirs = {UPOS[tag]: found[0] for tag, found in lemminflect.getAllLemmas(word).items() if tag in UPOS}
        assert {category: lemma.lower() for category, lemma in tables.lemmas(word).items()} == theirs, word


@pytest.mark.parametrize(("upos", "tags"), [("NOUN", ["NNS"]), ("VERB", ["VBD", "VBN", "VBG", "VBZ"])])
def test_inflections_are_the_librarys(upos, tags):
    for lemma in sample("infl"):
        theirs = lemminflect.getAllInflections(lemma, upos)
        ours = [tuple(map(str.lower, cell)) for cell in tables.inflections(lemma, UPOS[upos])]
        assert (ours or [()] * len(tags)) == [theirs.get(tag, ()) for tag in tags], lemma

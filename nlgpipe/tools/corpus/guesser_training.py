"""Trains the guesser on labelled services and on the concepts' names. `make models` runs this."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random

from attrs import evolve, frozen
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from nlgpipe.files import write_atomically
from nlgpipe.grammar.inference import choosing, nouns
from nlgpipe.grammar.inference.concepts import Library, listed_names, says_alike
from nlgpipe.grammar.inference.guesser import Guesser
from nlgpipe.grammar.inference.model import FORMAT, SCALE, VERSION, Features, Model
from nlgpipe.grammar.inference.nouns import Noun
from nlgpipe.grammar.inference.reading import Reading, read
from nlgpipe.grammar.inference.tasks import Surroundings
from nlgpipe.grammar.inference.things import thing_candidates
from nlgpipe.grammar.layers import Grammar
from nlgpipe.grammar.schemas import SchemaSlot
from nlgpipe.tools.corpus.services import LabelledService, read_services

_FOLDS = 4
_LEAST_WEIGHT = 0.05
_SOURCE = "Trained on corpora/services/train and grammars/concepts, which are model-written."
Row = tuple[Features, bool]


@frozen
class Example:
    """`trade` is empty for one of a concept's own names."""

    trade: str
    reading: Reading
    concept: str
    type: str
    noun: str


def train(services: Sequence[LabelledService], guesser: Guesser) -> Model:
    library, words = guesser.slots.library, guesser.words
    labelled = [example for service in services for example in _examples(service, guesser)]
    rankers = {"thing": _regression(_thing_rows(services, guesser), 0.5)}
    rankers["noun"] = _regression(_noun_rows(labelled, library), 0.5)
    examples = [*labelled, *_listed_examples(library)]
    best = (choosing.rank_nouns(e.reading, words, Model((), {}, rankers))[:1] for e in examples)
    called = [Noun(ranked[0][1] if ranked else "") for ranked in best]
    features = [choosing.word_features(e.reading, noun, words) for e, noun in zip(examples, called, strict=True)]

    # A trade is judged by a classifier that has not seen it, so that the confidences hold for new ones.
    trades = sorted({example.trade for example in labelled})
    concept_rows: list[Row] = []
    type_rows: list[Row] = []
    for held_out in (trades[fold::_FOLDS] for fold in range(min(_FOLDS, len(trades)))):
        seen = [pair for pair in zip(features, examples, strict=True) if pair[1].trade not in held_out]
        classifier = _classifier(seen)
        for example, noun, found in zip(examples, called, features, strict=True):
            if example.trade in held_out:
                margins = classifier.margins(found)
                concepts = choosing.concept_candidates(example.reading, noun, margins, library)
                concept_rows += [
                    (f, says_alike(concept, library.concepts.get(example.concept))) for concept, f in concepts
                ]
                types = choosing.type_candidates(example.reading, margins, library)
                type_rows += [(f, name == example.type) for name, f in types]
    rankers |= {"concept": _regression(concept_rows, 0.5), "type": _regression(type_rows, 1)}
    return evolve(_classifier(list(zip(features, examples, strict=True))), rankers=rankers)


def _examples(labelled: LabelledService, guesser: Guesser) -> Iterator[Example]:
    """The rewordings of one corpus, as sgd-1 and sgd-2, count as one trade."""
    around, concepts = guesser.surroundings(labelled.service, labelled.thing), guesser.slots.library.concepts
    for slot, labels in labelled.slots:
        kind = concepts[labels["concept"]].type if labels["concept"] in concepts else labels["type"] or "text"
        reading = read(slot, around, guesser.words)
        yield Example(labelled.trade.partition("-")[0], reading, labels["concept"], kind, labels["noun"])


def _listed_examples(library: Library) -> Iterator[Example]:
    """Each name alone, and as a schema would have it: `gadget_price`, "Price of the gadget"."""
    around = Surroundings("gadget")
    for concept in library.concepts.values():
        values = ("True", "False") if concept.type == "boolean" else ()
        for name in listed_names(concept.element):
            described = f"Whether the gadget {name}" if values else f"{name} of the gadget"
            for slot in (SchemaSlot(name), SchemaSlot(f"gadget {name}", described, values=values)):
                yield Example("", read(slot, around, library.words), concept.name, concept.type, "")


def _thing_rows(services: Iterable[LabelledService], guesser: Guesser) -> Iterator[Row]:
    """Each service whole, without its descriptions, and as the few slot names that one turn would show."""
    random = Random(0)
    for labelled in services:
        whole = labelled.service
        slots = tuple(SchemaSlot(slot.name) for slot in whole.slots)
        bare = evolve(
            whole, description="", slots=slots, intents=tuple(evolve(i, description="") for i in whole.intents)
        )
        turn = evolve(bare, name="", intents=(), slots=(slots[0], *random.sample(slots[1:], 2)))
        for service in (whole, bare, turn):
            found = thing_candidates(service, guesser.surroundings(service, labelled.thing).tasks, guesser.words)
            yield from ((features, noun == labelled.thing.rpartition(" ")[2]) for noun, features in found.items())


def _noun_rows(examples: Iterable[Example], library: Library) -> Iterator[Row]:
    """A candidate is right if it is the linguist's noun, or the nearest to it and has two thirds of its words."""
    for example in (example for example in examples if example.type != "boolean"):
        wanted = set(library.key(example.noun.split()))
        found = nouns.candidates(example.reading, library.words)
        overlap = {
            noun: 2 * len(wanted & stems) / (len(wanted) + len(stems)) + (noun.lower() == example.noun.lower())
            for noun in found
            for stems in [set(library.key(noun.split()))]
        }
        if (best := max(overlap.values(), default=0)) > 0.66:
            yield from ((dict.fromkeys(found[noun], 1.0), overlap[noun] == best) for noun in found)


def _regression(rows: Iterable[Row], strength: float) -> dict[str, float]:
    features, right = zip(*rows, strict=True)
    vectorizer = DictVectorizer()
    model = LogisticRegression(C=strength, max_iter=1000).fit(vectorizer.fit_transform(features), right)
    weights = zip(["", *vectorizer.feature_names_], [*model.intercept_, *model.coef_[0]], strict=True)
    return {name: round(float(weight), 2) for name, weight in weights if abs(weight) >= _LEAST_WEIGHT or not name}


def _classifier(examples: Sequence[tuple[Features, Example]]) -> Model:
    """A support vector machine for each concept and each type, on the features that occur twice or more."""
    uses = Counter(feature for features, _ in examples for feature in features)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform({f: v for f, v in features.items() if uses[f] > 1} for features, _ in examples)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    classes: list[str] = []
    weights: dict[str, list[str]] = {}
    for labels in ([e.concept for _, e in examples], [choosing.TYPE + e.type for _, e in examples]):
        machine = LinearSVC(C=0.3, fit_intercept=False, dual=True, tol=0.05, random_state=0).fit(matrix, labels)
        for row, column in zip(*(abs(machine.coef_) >= _LEAST_WEIGHT).nonzero(), strict=True):
            pair = f"{len(classes) + row} {round(machine.coef_[row, column] * SCALE)}"
            weights.setdefault(vectorizer.feature_names_[column], []).append(pair)
        classes += map(str, machine.classes_)
    return Model(classes, {feature: " ".join(pairs) for feature, pairs in sorted(weights.items())}, {})


def main(split: str, output: str) -> None:
    model = train(list(read_services(Path(split))), Grammar().guesser)
    header: Mapping[str, object] = {"format": FORMAT, "version": VERSION, "source": _SOURCE}
    record = {**header, "classes": model.classes, "rankers": model.rankers, "words": model.words}
    write_atomically(output, json.dumps(record, separators=(",", ":"), ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])

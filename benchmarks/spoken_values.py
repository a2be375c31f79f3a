"""How many values survive a speech engine and a recognizer, from a result's `text` and from its `words`.

pip install piper-tts
python benchmarks/spoken_values.py transcripts.jsonl [--turns 100] [--whisper openai/whisper-tiny]

Piper speaks each turn both ways, and Whisper transcribes it. Turns that the file already has are not spoken again.
"""

import json
import re
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from itertools import combinations, cycle, islice
from pathlib import Path
from random import Random
from string import ascii_uppercase, digits
from typing import Any, NamedTuple

from transformers.models.whisper.english_normalizer import EnglishNumberNormalizer

from nlgpipe import Generator

VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
FORMS = ("text", "words")
BATCH = 10
RATE = 16_000
CURRENCIES = {"USD": ("$", "dollar"), "EUR": ("€", "euro"), "GBP": ("£", "pound")}

_in_figures = EnglishNumberNormalizer()  # type: ignore[no-untyped-call]


class Value(NamedTuple):
    """What a turn is `given`, and the `patterns` that its transcript must all hold once it is normalized."""

    kind: str
    slot: str
    given: object
    patterns: tuple[str, ...]


def spelled(characters: str) -> str:
    """These letters and digits and no further digit, however they are spaced or punctuated."""
    return r"(?<!\d)" + r"\W*(?:dash\W*)?".join(characters.lower()) + r"(?!\d)"


def code(random: Random) -> Value:
    pattern = random.choice(("A9A99", "AAA9AA", "99999999", "AA-9999", "A9999999"))
    text = "".join(random.choice({"A": ascii_uppercase, "9": digits}.get(mark, mark)) for mark in pattern)
    slot = random.choice(("confirmation_code", "booking_reference", "order_id"))
    return Value("codes", slot, text, (spelled(text.replace("-", "")),))


def phone(random: Random) -> Value:
    parts = random.choice(("212", "312", "415", "617", "702")), random.randint(200, 999), random.randint(1000, 9999)
    text = random.choice(("+1{}{}{}", "{}-{}-{}", "({}) {}-{}", "{}{}{}")).format(*parts)
    return Value("phone numbers", "phone_number", text, (spelled(re.sub(r"\D", "", text)),))


def day(random: Random) -> Value:
    """A date in figures may come back in figures."""
    when = date(2027, 1, 1) + timedelta(random.randrange(730))
    month, number = f"{when:%B}".lower(), rf"{when.day}(?:st|nd|rd|th)?"
    named = rf"{month}\W+(?:the )?{number}\b|\b{number} of {month}"
    if random.random() < 0.5:
        return Value("dates", "delivery_date", when.isoformat(), (named, spelled(str(when.year))))
    in_figures = rf"\b{when.month}(?:\W+|\W*slash\W*){when.day}\b"
    return Value("dates", "delivery_date", f"{when.month}/{when.day}", (f"{named}|{in_figures}",))


def money(random: Random) -> Value:
    """The currency may come back as a symbol or as a word, before the number or after it."""
    whole, cents = (
        random.randint(2, random.choice((99, 999, 4999))),
        random.choice((0, 5, 50, 99, random.randrange(100))),
    )
    currency = random.choice(("USD", "USD", "EUR", "GBP"))
    symbol, name = CURRENCIES[currency]
    fraction = rf"(?:\.|,? and \D?(?:0\.)?)0?{cents}\b" if cents else r"(?!\d|\.\d*[1-9])"
    patterns = (rf"(?<![\d.]){whole}{fraction}", f"{re.escape(symbol)}|{name}")
    return Value("money", "total_price", {"amount": f"{whole}.{cents:02}", "currency": currency}, patterns)


def turns(seed: int) -> Iterator[list[Value]]:
    """Each turn has two values of different kinds."""
    random = Random(seed)
    for kinds in cycle(combinations((code, phone, day, money), 2)):
        yield [kind(random) for kind in kinds]


def is_heard(value: Value, transcript: str) -> bool:
    """In the transcript as Whisper wrote it, or with its number words in figures by Whisper's own normalizer."""
    written = re.sub(r"(?<=\d),(?=\d{3}\b)|(?:(?<=illion)|(?<=thousand)),", "", transcript.lower())
    apart = re.sub(r"(?<=[a-z])-|([,.])(?!\d)", r" \1 ", written)
    readings = (written, re.sub(r" ([,.])", r"\1", _in_figures(apart)))
    return any(all(re.search(pattern, reading) for pattern in value.patterns) for reading in readings)


def listener(whisper: str) -> Callable[[Sequence[str]], list[str]]:
    """A function that speaks some texts and gives their transcripts."""
    import numpy
    import onnxruntime
    import torch
    from huggingface_hub import hf_hub_download
    from piper import PiperConfig, PiperVoice
    from scipy.signal import resample_poly
    from transformers import AutoModelForSpeechSeq2Seq, AutoProcessor

    network, settings = (hf_hub_download("rhasspy/piper-voices", VOICE + ending) for ending in ("", ".json"))
    onnxruntime.set_seed(0)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    config = PiperConfig.from_dict(json.loads(Path(settings).read_text(encoding="utf-8")))
    voice = PiperVoice(onnxruntime.InferenceSession(network, options), config)
    processor: Any = AutoProcessor.from_pretrained(whisper)  # type: ignore[no-untyped-call]
    model: Any = AutoModelForSpeechSeq2Seq.from_pretrained(whisper)

    def sound(text: str) -> Any:
        samples = numpy.concatenate([sentence.audio_float_array for sentence in voice.synthesize(text)])
        return resample_poly(samples, RATE, config.sample_rate)

    def listen(texts: Sequence[str]) -> list[str]:
        features = processor(list(map(sound, texts)), sampling_rate=RATE, return_tensors="pt").input_features
        tokens = model.generate(features, language="en", task="transcribe", max_new_tokens=70)
        return [text.strip() for text in processor.batch_decode(tokens, skip_special_tokens=True)]

    return listen


def transcribe(drawn: Sequence[list[Value]], whisper: str, path: Path) -> None:
    nlg, listen = Generator.load(speech="words"), listener(whisper)
    for start in range(0, len(drawn), BATCH):
        acts = [[{"act": "inform", "slot": v.slot, "value": v.given} for v in turn] for turn in drawn[start:][:BATCH]]
        said = [(result.text, result.speech or "") for result in map(nlg.say, acts)]
        heard = iter(listen([text for pair in said for text in pair]))
        with path.open("a", encoding="utf-8") as file:
            for pair in said:
                row = {form: {"said": text, "heard": next(heard)} for form, text in zip(FORMS, pair, strict=True)}
                print(json.dumps(row, ensure_ascii=False), file=file)


def report(drawn: Sequence[list[Value]], rows: Sequence[Any]) -> None:
    counts: dict[str, Counter[tuple[bool, ...]]] = {}
    for turn, row in zip(drawn, rows, strict=False):
        for value in turn:
            outcome = tuple(is_heard(value, row[form]["heard"]) for form in FORMS)
            counts.setdefault(value.kind, Counter())[outcome] += 1
    for kind, count in (counts | {"all": sum(counts.values(), Counter())}).items():
        both, text, words = count[True, True], count[True, False], count[False, True]
        print(
            f"{kind}: {count.total()} values; right from text {both + text}, from words {both + words}; "
            f"only from text {text}, only from words {words}"
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("transcripts", type=Path)
    parser.add_argument("--turns", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--whisper", default="openai/whisper-tiny")
    options = parser.parse_args()
    drawn, path = list(islice(turns(options.seed), options.turns)), options.transcripts
    path.touch()
    if left := drawn[len(path.read_text(encoding="utf-8").splitlines()) :]:
        transcribe(left, options.whisper, path)
    report(drawn, [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()])


if __name__ == "__main__":
    main()

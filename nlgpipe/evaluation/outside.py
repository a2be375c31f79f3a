"""Judges of the semantic styles that took no part in training or decoding."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from attrs import frozen

from nlgpipe.errors import FileError, missing_extra
from nlgpipe.evaluation.bootstrap import Estimate, Sums, estimate

_SST2, _MNLI = "distilbert/distilbert-base-uncased-finetuned-sst-2-english", "facebook/bart-large-mnli"
_BATCH = 8
_MOST_TOKENS = 256


class Question(NamedTuple):
    """A text has the style by as much as the model prefers the label `yes` to `no`, given any `hypothesis`."""

    model: str
    yes: str
    no: str
    hypothesis: str | None = None


QUESTIONS = {
    "formal": Question(_MNLI, "entailment", "contradiction", "This text is written in a formal style."),
    "positive": Question(_SST2, "positive", "negative"),
    "negative": Question(_SST2, "negative", "positive"),
    "empathy": Question(_MNLI, "entailment", "contradiction", "The speaker shows empathy."),
}

Asker = Callable[[Question, Sequence[str]], list[float]]


@frozen
class Gain:
    """The judge's mean probability of the style over the same shapes, without and with it. `raised` is a share."""

    model: str
    shapes: int
    plain: float
    styled: float
    gain: Estimate | None
    raised: float
    lowered: float


class OutsideJudge:
    """The models are loaded at the start, so that a missing one shows before any decoding."""

    def __init__(self, styles: Sequence[str], device: str | None) -> None:
        self._askers = {name: load_asker(name, device) for name in {QUESTIONS[style].model for style in styles}}
        self._known: dict[tuple[str, str], float] = {}

    def gain(self, style: str, pairs: Sequence[tuple[str, str]], seed: int) -> Gain | None:
        """Each pair is one turn's text without the style and with it. Those where either failed are left out."""
        if not (pairs := [pair for pair in pairs if all(pair)]):
            return None
        question = QUESTIONS[style]
        new = sorted(
            {text for pair in pairs for text in pair if (style, text) not in self._known}, key=lambda t: (len(t), t)
        )
        self._known |= zip(((style, text) for text in new), self._askers[question.model](question, new), strict=True)
        judged = [(self._known[style, plain], self._known[style, styled]) for plain, styled in pairs]
        sums = Sums(
            [{"n": 1, "plain": a, "styled": b, "gain": b - a, "up": b > a, "down": b < a} for a, b in judged], seed
        )
        plain, styled, up, down = (float(sums.ratio(name, "n")[0]) for name in ("plain", "styled", "up", "down"))
        return Gain(question.model, len(pairs), plain, styled, estimate(sums.ratio("gain", "n")), up, down)


def load_asker(name: str, device: str | None) -> Asker:
    try:
        import torch
        import transformers

        from nlgpipe.neural.base import device_of
    except ImportError:
        raise missing_extra("torch and transformers", "neural") from None
    place = device_of(device)
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name)
        model = transformers.AutoModelForSequenceClassification.from_pretrained(name, use_safetensors=True)
    # The hub's client, the tokenizers and safetensors each raise errors of their own kinds.
    except Exception as error:
        reason = (str(error).strip() or type(error).__name__).splitlines()[0]
        raise FileError(f"cannot load the outside judge {name}: {reason} (--outside 0 does without it)") from None
    model.to(place).eval()
    labels = {label.lower(): int(number) for number, label in model.config.id2label.items()}

    @torch.inference_mode()
    def ask(question: Question, texts: Sequence[str]) -> list[float]:
        found: list[float] = []
        for start in range(0, len(texts), _BATCH):
            batch = list(texts[start : start + _BATCH])
            second = [question.hypothesis] * len(batch) if question.hypothesis else None
            # BART counts its end tokens, so a value's "</s>" must stay text.
            inputs = tokenizer(
                batch,
                second,
                padding=True,
                truncation=True,
                max_length=_MOST_TOKENS,
                split_special_tokens=True,
                return_tensors="pt",
            )
            logits = model(**inputs.to(place)).logits
            found += (logits[:, labels[question.yes]] - logits[:, labels[question.no]]).sigmoid().tolist()
        return found

    return ask

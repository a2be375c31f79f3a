"""Judges of the semantic styles that took no part in training or decoding."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from attrs import frozen

from nlgpipe.errors import FileError, missing_extra
from nlgpipe.tools.evaluation.bootstrap import Estimate, Sums, estimate

_SST2, _MNLI = "distilbert/distilbert-base-uncased-finetuned-sst-2-english", "facebook/bart-large-mnli"
_BATCH = 8
_MOST_TOKENS = 256


class Question(NamedTuple):
    """How a model is asked about a style. `yes` and `no` are two of its labels, or two hypotheses to entail."""

    model: str
    yes: str
    no: str


QUESTIONS = {
    # With "formal" and "informal" in their place, the model is no better than chance on sentences that people rated.
    "formal": Question(_MNLI, "This text is professional.", "This text is casual."),
    "positive": Question(_SST2, "positive", "negative"),
    "negative": Question(_SST2, "negative", "positive"),
    "empathy": Question(_MNLI, "The speaker is empathetic.", "The speaker is neutral."),
}

Asker = Callable[[Question, Sequence[str]], list[float]]


@frozen
class Gain:
    """The judge's mean probability of the style on the same shapes, `plain` and `styled`.

    `raised` and `lowered` are the shares of shapes where asking for the style moved it.
    """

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

        from nlgpipe.realizers.neural.base import device_of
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
    def support(texts: list[str], answer: str) -> Any:
        hypotheses = None if answer in labels else [answer] * len(texts)
        # BART counts its end tokens, so a value's "</s>" must stay text.
        inputs = tokenizer(
            texts,
            hypotheses,
            padding=True,
            truncation=True,
            max_length=_MOST_TOKENS,
            split_special_tokens=True,
            return_tensors="pt",
        )
        return model(**inputs.to(place)).logits[:, labels["entailment" if hypotheses else answer]]

    def ask(question: Question, texts: Sequence[str]) -> list[float]:
        batches = (list(texts[start : start + _BATCH]) for start in range(0, len(texts), _BATCH))
        margins = (support(batch, question.yes) - support(batch, question.no) for batch in batches)
        return [probability for margin in margins for probability in margin.sigmoid().tolist()]

    return ask

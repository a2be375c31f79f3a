"""Whether a text has a style, as Section 6.1 of Tsai et al. decides it. What its realizer claims does not count."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from nlgpipe.errors import OptionError, missing_extra
from nlgpipe.lang.default import DEFAULT_LANGUAGE
from nlgpipe.lang.tokens import VALUE
from nlgpipe.lang.wording import Wording
from nlgpipe.realizers.styles.measures import LEXICAL, meets
from nlgpipe.tools.evaluation.outputs import template_text

if TYPE_CHECKING:
    from nlgpipe.realizers.neural.classifier import Annotator


def classifiers(model: Path | None, device: str | None) -> "Annotator":
    try:
        from nlgpipe.realizers.neural.judge import load_judge
    except ImportError:
        raise missing_extra("the style classifiers", "neural") from None
    return load_judge(model, device)


class StyleMeter:
    """It loads what the styles need at the start, so that a missing model or extra shows before any decoding.

    Without a `model`, the classifiers are those of the shipped model that rewrites drafts.
    """

    def __init__(self, styles: Iterable[str], model: Path | None = None, device: str | None = None) -> None:
        wanted = set(styles)
        self._verdicts: dict[str, Mapping[str, float]] = {}
        if semantic := wanted - set(LEXICAL):
            self._judge = classifiers(model, device)
            if unknown := semantic - self._judge(["Hello."])[0].keys():
                raise OptionError(f"the model has no classifier for {', '.join(sorted(unknown))}")
        if "descriptive" in wanted:
            try:
                from textblob.en import tag
            except ImportError:
                raise missing_extra("textblob", "eval") from None
            self._tag = tag

    def met(self, style: str, wordings: Iterable[Wording]) -> set[Wording]:
        """Those that have the style. A failed turn's empty wording has none."""
        texts = {wording: template_text(wording) for wording in wordings if wording.parts}
        if style == "descriptive":
            return {wording for wording in texts if self._adjectives(wording) >= 2}
        if style in LEXICAL:
            # A made-up "$slot7" is one token like any other value, and no rare word.
            return {w for w in texts if meets(style, Wording((template_text(w, VALUE),)), DEFAULT_LANGUAGE.lexicon())}
        if new := sorted(set(texts.values()) - self._verdicts.keys()):
            self._verdicts |= zip(new, self._judge(new), strict=True)
        return {wording for wording, text in texts.items() if self._verdicts[text][style] > 0.5}

    def _adjectives(self, wording: Wording) -> int:
        return sum(tag.startswith("JJ") for _, tag in self._tag(template_text(wording, "X")))

"""Which speech and locale a turn is to have. Every generator imports this, so it imports the rest on demand."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from nlgpipe.acts.turn import EarlierTurn, Turn
from nlgpipe.errors import OptionError, TurnError, quoted, suggestion
from nlgpipe.grammar.layers import Grammar
from nlgpipe.lang.locales import is_english, read_locale
from nlgpipe.lang.wording import Wording
from nlgpipe.planning.text.splitting import Split
from nlgpipe.realizers.styles.choice import Candidate, choose

if TYPE_CHECKING:
    from nlgpipe.output.delivery import Delivery

SPEECH = ("ssml", "words")
ENGLISH_USED = "so English was used"

_DELIVERIES_KEPT = 32


class Output(NamedTuple):
    """One of `SPEECH`, and a BCP 47 tag. Either may be empty."""

    speech: str = ""
    locale: str = ""

    @classmethod
    def read(cls, speech: object, locale: object) -> "Output":
        """Raises TurnError."""
        return cls(read_speech(speech), "" if locale in (None, "") else read_locale(locale))

    def in_language_of(self, wording: Wording) -> "Output":
        """English words get English dates and numbers, whatever locale was asked for."""
        return (
            Output(self.speech) if self.locale and is_english(wording.locale) and not is_english(self.locale) else self
        )


class Delivered(NamedTuple):
    """A wording and the parts of its turn, both as the locale writes them, and the speech if that was asked for."""

    wording: Wording
    parts: Split
    speech: str | None


def read_speech(speech: object) -> str:
    if speech is None or speech == "":
        return ""
    if isinstance(speech, str) and (name := speech.strip().lower()) in SPEECH:
        return name
    hint = suggestion(speech, SPEECH) if isinstance(speech, str) else ""
    raise TurnError(f'"speech" must be ssml or words, not {quoted(speech)}{hint if hint.endswith("?") else ""}')


class Outputs:
    """`default` is for turns that ask for nothing. Raises OptionError if it needs an extra that is missing."""

    def __init__(self, grammar: Grammar, default: Output, warn: Callable[[str], None]) -> None:
        self.default, self._grammar, self._warn = default, grammar, warn
        self.delivery = lru_cache(_DELIVERIES_KEPT)(self._delivery)
        if default.speech:
            self.delivery(default)

    def of_turn(self, turn: Turn, problems: list[str]) -> Output:
        """The first release ignored these keys, so one that cannot be used is only added to `problems`."""
        speech, locale = self.default
        if turn.speech is not None:
            try:
                if (asked := read_speech(turn.speech)) and asked != speech:
                    self.delivery(Output(asked))
                    speech = asked
            except (TurnError, OptionError) as error:
                self._ignore(error, problems)
        if turn.locale is not None and turn.locale != "":
            try:
                locale = read_locale(turn.locale)
            except TurnError as error:
                self._ignore(error, problems)
        return Output(speech, locale)

    def choose(
        self,
        output: Output,
        candidates: Sequence[Candidate],
        parts: Split,
        context: Sequence[EarlierTurn],
        variety: float,
        seed: int,
        problems: list[str],
    ) -> tuple[Candidate, Delivered]:
        """The wording to say, and all of it as delivered. If that is in English by default, `problems` says so."""
        first = candidates[0].wording
        values = parts.values
        if output.locale:
            if output.in_language_of(first) != output:
                problems.append(f"no template in {output.locale} says all of this turn, {ENGLISH_USED}")
            if context:
                # Earlier turns were heard with the locale's dates and numbers.
                values = self.deliver(Output("", output.locale), parts, first).parts.values
        chosen = choose(candidates, values, context, variety, seed)
        return chosen, self.deliver(output, parts, chosen.wording)

    def deliver(self, output: Output, parts: Split, wording: Wording) -> Delivered:
        if output.speech or output.locale or self._grammar.has_date_patterns:
            return self.delivery(output.in_language_of(wording)).deliver(wording, parts)
        return Delivered(wording, parts, None)

    def _ignore(self, error: Exception, problems: list[str]) -> None:
        problem, separator, advice = str(error).partition("; ")
        problems.append(f"{problem}, so it is ignored{separator}{advice}")
        self._warn(problems[-1])

    def _delivery(self, output: Output) -> "Delivery":
        from nlgpipe.output.delivery import Delivery

        return Delivery(self._grammar, *output)

"""nlgpipe as the NLG module of a ConvLab-3 agent. ConvLab itself is never imported."""

from typing import Any

from nlgpipe.acts.formats.convlab import read_action, starts_episode
from nlgpipe.acts.turn import EarlierTurn, Turn
from nlgpipe.generator import Generator

__all__ = ["ConvLabNLG"]

_TURNS_KEPT = 20


class ConvLabNLG:
    """Says a system policy's actions. Takes the options of `Generator.load`.

    It remembers the session's turns, so that a repeated question is reworded; give each agent its own.
    `info_dict` is the last result as JSON, which a `PipelineAgent` saves with each turn.
    """

    def __init__(self, **options: Any) -> None:
        self._options, self._generator = options, Generator.load(**options)
        self.init_session()

    def init_session(self, **_: object) -> None:
        self._said: tuple[EarlierTurn, ...] = ()
        self.info_dict: dict[str, Any] = {}

    def generate(self, action: object, **_: object) -> str:
        """The utterance for an action in any of ConvLab's three shapes. Raises TurnError."""
        acts = read_action(action)
        if starts_episode(action):
            self.init_session()
        result = self._generator.say(Turn(acts, context=self._said))
        self._said = (*self._said, EarlierTurn(acts, result.text))[-_TURNS_KEPT:]
        self.info_dict = result.to_json()
        return result.text

    def to_cache(self, **_: object) -> tuple[EarlierTurn, ...]:
        """ConvLab's demo server runs many sessions through one module, and swaps them with this and `from_cache`."""
        return self._said

    def from_cache(self, cache: tuple[EarlierTurn, ...] | None, **_: object) -> None:
        self._said = tuple(cache or ())

    def __reduce__(self) -> tuple[Any, ...]:
        """ConvLab's trainers send their environment to other processes, where the generator has to be loaded again."""
        return _loaded, (self._options,), {"_said": self._said, "info_dict": self.info_dict}


def _loaded(options: dict[str, Any]) -> ConvLabNLG:
    return ConvLabNLG(**options)

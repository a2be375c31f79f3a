"""Realization by any language model behind an OpenAI-compatible API, which rewords the grammar's best plan."""

from collections.abc import Sequence

from attrs import evolve

from nlgpipe.check.draft import Draft
from nlgpipe.errors import OptionError, imports_of
from nlgpipe.lang.wording import Wording
from nlgpipe.realizers.llm.masking import MaskedDraft, Vocabulary
from nlgpipe.realizers.llm.prompt import candidates_in, read_prompt, request_for
from nlgpipe.realizers.protocol import NeuralOptions, RealizerOptions, Unrealizable

MAX_VOICE = 1000
MAX_DRAFT = 2000
_CANDIDATES = 3


class LlmRealizer:
    deterministic = False

    def __init__(self, options: RealizerOptions) -> None:
        with imports_of("llm"):
            from nlgpipe.realizers.llm.endpoint import Endpoint
        if evolve(options.neural, device=None) != NeuralOptions():
            raise OptionError("the llm realizer takes no option of the neural one; name its model with --llm-model")
        self._endpoint = Endpoint(options.llm)
        self._voice = read_voice(options.llm.voice)
        self._prompt = read_prompt("rewording")
        self._vocabulary = Vocabulary(options.grammar)

    async def realize(self, draft: Draft) -> Sequence[Wording]:
        best = draft.plans[0].wording
        masked = MaskedDraft(best, draft.text_plan, self._vocabulary)
        if len(masked.text) > MAX_DRAFT:
            raise Unrealizable(f"the LLM is given no draft of more than {MAX_DRAFT:,} characters")
        messages = self._prompt.messages(request_for(masked, draft.styles, self._voice))
        # A token is about four characters, so this leaves room for each candidate to be twice as long as the draft.
        tokens = _CANDIDATES * (30 + len(masked.text) // 2)
        reply = await self._endpoint.complete(messages, tokens, stop=f"\n{_CANDIDATES + 1}.")
        wordings = list(dict.fromkeys(filter(None, map(masked.restored, candidates_in(reply)[:_CANDIDATES]))))
        if not wordings:
            raise Unrealizable("the LLM's reply was not plain text with the draft's placeholders")
        # A model that only repeats the draft is right, but any faithful rewording is what was asked for.
        reworded = [wording for wording in wordings if str(wording) != str(best)]
        repeated = [best] if len(reworded) < len(wordings) else []
        return [evolve(wording, styles=best.styles, worded=best.worded) for wording in reworded] + repeated


def read_voice(voice: object) -> str:
    """Raises OptionError."""
    if not isinstance(voice, str | None) or len(voice or "") > MAX_VOICE:
        raise OptionError(f'the voice must be a text of at most {MAX_VOICE:,} characters, such as "warm, brief"')
    return voice or ""

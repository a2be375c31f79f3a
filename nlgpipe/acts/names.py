"""How names of acts, slots, domains and intents are compared."""

from functools import lru_cache

_SEPARATORS = str.maketrans("", "", "-_ \xa0")


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """What two spellings of a name share: `Dest_City`, `dest-city` and `destCity` have one key."""
    return name.translate(_SEPARATORS).casefold()

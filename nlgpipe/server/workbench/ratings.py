"""The ratings given in the workbench, and the ranker learned from them. Only this module writes files."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryFile

from nlgpipe.errors import FileError, OptionError
from nlgpipe.lru import LruCache
from nlgpipe.planning.sentence.planner import PLANS
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.ranking.ratings import store
from nlgpipe.ranking.ratings.collection import Item, Rating
from nlgpipe.server.settings import Settings

_ALTERNATIVES_KEPT = 100 * PLANS


class RatingsFolder:
    """`base` is the ranker that each retraining starts from, so that no rating is learned twice."""

    def __init__(self, ratings: Path, ranker: Path, base: Path | None) -> None:
        self.ratings, self.ranker, self.base = ratings, ranker, base
        self._index = store.RatingsIndex(ratings)
        self._shown: LruCache[str, Item] = LruCache(_ALTERNATIVES_KEPT)

    def show(self, item: Item, judge: str) -> dict[str, float]:
        """The judge's ratings of the item. It is kept, so that it can be rated even if the grammar then changes."""
        for name in item.alternatives:
            self._shown.put(name, item)
        return self._index.ratings(judge, item.alternatives)

    def rate(self, rating: Rating, plan: Callable[[], Item]) -> bool:
        """Whether the alternative is known. Its trees come from the generator, never from the request.

        `plan` makes the turn's item again, as is needed if another worker process showed it.
        """
        if rating.alternative in self._index:
            store.append(self.ratings, [rating])
        elif rating.alternative in (item := self._shown.get(rating.alternative) or plan()).alternatives:
            store.append(self.ratings, [item, rating])
        else:
            return False
        return True

    def retrain(self) -> int:
        """Learns from every ratings file in the folder, and returns the number of ratings that it could use."""
        if not (files := store.ratings_files(self.ratings.parent)):
            raise OptionError("there is nothing to learn yet: give two alternatives of one turn different ratings")
        from nlgpipe.ranking.ratings.sources import learn

        learned = learn(files, Ranker.load(self.base))
        learned.save(self.ranker)
        return int(learned.card["training"]["examples"])


def open_folder(settings: Settings) -> RatingsFolder | None:
    """Makes the folder if need be. What would fail at the first rating fails here, at the start."""
    if not (settings.ratings and settings.ratings_file and settings.retrained_ranker):
        return None
    if settings.ranker and settings.ranker.resolve() == settings.retrained_ranker.resolve():
        raise OptionError(f"{settings.ranker} is served anyway, and retraining replaces it; leave out --ranker")
    try:
        settings.ratings.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=settings.ratings).close()
    except OSError as error:
        problem = "this is a file" if isinstance(error, FileExistsError) else error.strerror
        raise FileError(f"{settings.ratings}: {problem}; --ratings needs a folder to write in") from None
    return RatingsFolder(settings.ratings_file, settings.retrained_ranker, settings.ranker)

"""The ratings given in the workbench, and the ranker learned from them. Only this module writes files."""

from pathlib import Path
from tempfile import TemporaryFile

from attrs import frozen

from nlgpipe.acts.turn import Turn
from nlgpipe.errors import FileError, OptionError
from nlgpipe.generator import Generator
from nlgpipe.planning.sentence.planner import PLANS
from nlgpipe.ranking.ranker import Ranker
from nlgpipe.ranking.ratings import store
from nlgpipe.ranking.ratings.collection import Collection, Item, Rating
from nlgpipe.server.settings import Settings


@frozen
class RatingsFolder:
    """`base` is the ranker that each retraining starts from, so that no rating is learned twice."""

    ratings: Path
    ranker: Path
    base: Path | None

    def read(self) -> Collection:
        return store.load(self.ratings) if self.ratings.exists() else Collection()

    def rate(self, nlg: Generator, turn: Turn, rating: Rating) -> bool:
        """Whether the turn still has that alternative. Its trees come from the generator, never from the request."""
        stages = nlg.stages(turn, PLANS)
        item = Item.of(stages.turn, (alternative.example for alternative in stages.alternatives))
        if rating.alternative not in item.alternatives:
            return False
        is_known = rating.alternative in self.read().alternatives()
        store.append(self.ratings, [rating] if is_known else [item, rating])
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
    folder = RatingsFolder(settings.ratings_file, settings.retrained_ranker, settings.ranker)
    folder.read()
    return folder

import pytest

from nlgpipe import Generator


@pytest.fixture(scope="session")
def load(tiny):
    usual = {"domain": "travel", "realizer": "neural", "model": tiny, "checker": "rules"}
    return lambda **options: Generator.load(**usual | options)


@pytest.fixture(scope="session")
def network(tiny):
    import torch

    from nlgpipe.realizers.neural import store
    from nlgpipe.realizers.neural.network import Network

    return Network(tiny, store.read_settings(tiny), torch.device("cpu"))


@pytest.fixture(scope="session")
def classifiers(tiny):
    from nlgpipe.realizers.neural import store

    return store.read_classifiers(tiny / store.CLASSIFIERS)

"""Which files make a bot, and how their text is read."""

import pytest

from nlgpipe.server.rasa.domain import read_bot


@pytest.fixture
def put(tmp_path):
    def put(name, **texts):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        lines = [f"  utter_{response}:\n  - text: {text}\n" for response, text in texts.items()]
        path.write_text("responses:\n" + "".join(lines), encoding="utf-8")
        return path

    return put


def texts(path):
    return {name.removeprefix("utter_"): group[0].message["text"] for name, group in read_bot([path]).responses.items()}


@pytest.mark.parametrize(
    ("file", "given"), [("domain.yml", "domain.yml"), ("domain/a.yml", "domain"), ("domain.yml", ".")]
)
def test_responses_under_data_are_added_and_win(put, tmp_path, file, given):
    put(f"bot/{file}", a="domain", b="domain")
    put("bot/data/a.yml", b="first", c="first")
    put("bot/data/faq/z.yml", c="last")
    assert texts(tmp_path / "bot" / given) == {"a": "domain", "b": "first", "c": "last"}


def test_training_data_without_responses_is_not_parsed(put, tmp_path):
    put("data/nlu.yml").write_text("nlu: [not closed")
    assert texts(put("domain.yml", a="a")) == {"a": "a"}


def test_links_are_followed_once(put, tmp_path):
    folder, shared = put("domain/a.yml", a="a").parent, put("shared/b.yml", b="b").parent
    (folder / "linked").symlink_to(shared)
    (shared / "loop").symlink_to(folder)
    (folder / "broken.yml").symlink_to("nowhere")
    assert texts(folder) == {"a": "a", "b": "b"}


def test_of_two_responses_the_top_folders_wins_and_the_other_is_reported(put):
    put("domain/a/deep.yml", a="deep")
    folder = put("domain/z.yml", a="top").parent
    assert texts(folder) == {"a": "top"}
    (warning,) = read_bot([folder]).duplicates
    assert 'deep.yml:2: the response "utter_a" is not used, since' in warning


@pytest.mark.parametrize(
    ("written", "text"),
    [
        (r"caf\u00e9", "café"),
        (r"'caf\u00e9'", "café"),
        (r'"caf\u00e9 \\u00e9"', r"café \u00e9"),
        (r"Hi \ud83d\ude00", "Hi 😀"),
        (r'"é \ud83d\ude00"', "é 😀"),
        (r"é \u00e9", r"é \u00e9"),
        (r"C:\users", r"C:\users"),
    ],
)
def test_escapes(put, written, text):
    assert texts(put("domain.yml", a=written)) == {"a": text}

"""The pages in headless Chromium and Firefox, which are found on PATH or named by the variables CHROMIUM and FIREFOX.

Playwright keeps an event loop running, which other tests cannot share. So all that needs a browser is in this module.
"""

import json
import os
import shutil
import threading
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from nlgpipe import generator
from nlgpipe.ranking.ratings import store
from nlgpipe.realizers import Unrealizable, Wording

NAMES = {"chromium": ("chromium", "chromium-browser", "google-chrome"), "firefox": ("firefox-esr", "firefox")}
MARKUP = "<img src=x onerror=alert(1)> 🙂"
OTHER = "inform-count(count=4) offer(airline=United, depart-time=7:05 am, stops=0, price=$248)"
BOATS = """<grammar version="1">
  <domain name="boats" thing="ferry">
    <slot name="port" type="place" noun="port"><predicate>sail to X</predicate></slot>
  </domain>
</grammar>
"""
# From then on, the page's calls to one route wait for `release()`, or fail.
INTERCEPT = """([route, fails]) => {
  const [real, released] = [fetch, Promise.withResolvers()];
  window.release = () => released.resolve((window.fetch = real));
  window.fetch = (url, options) =>
    url !== route ? real(url, options) : fails ? Promise.reject() : released.promise.then(() => real(url, options));
}"""

expect.set_options(timeout=60_000)


class Model:
    """Stands where the neural realizer would. It waits to be `released`, and cannot be negative."""

    reviewed, released = True, threading.Event()

    def realize(self, draft):
        assert self.released.wait(120)
        if "negative" in draft.styles:
            raise Unrealizable("no gloom")
        return [Wording.parse(f"Well. {draft.plans[0].wording}")]


@pytest.fixture(scope="module", params=NAMES)
def browser(request):
    names = filter(None, (os.environ.get(request.param.upper()), *NAMES[request.param]))
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        pytest.skip(f"{request.param} is not installed")
    with sync_playwright() as playwright:
        if request.param == "firefox":
            # This channel drives a stock Firefox, by WebDriver BiDi.
            yield playwright.firefox.launch(executable_path=path, channel="moz-firefox")
        else:
            yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture(scope="module")
def tab(browser):
    tab = browser.new_page()
    tab.set_default_timeout(60_000)
    tab.faults, tab.requests = [], []
    tab.on("pageerror", lambda error: tab.faults.append(error.message))
    tab.on(
        "console", lambda message: "Content Security" in message.text.replace("-", " ") and tab.faults.append(message)
    )
    tab.on("request", lambda request: tab.requests.append(request.url))
    tab.on("dialog", lambda dialog: dialog.accept())
    return tab


@pytest.fixture(scope="module")
def server(serving, tmp_path_factory):
    folder, load = tmp_path_factory.mktemp("workbench"), generator.load_realizer
    (folder / "boats.xml").write_text(BOATS)
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(generator, "load_realizer", lambda name, o: Model() if name == "neural" else load(name, o))
        with serving(
            ratings=folder, realizers=("syntax", "neural"), options={"grammar": [folder / "boats.xml"]}
        ) as client:
            client.folder = folder
            yield client
            Model.released.set()


@pytest.fixture
def visit(tab, server):
    """Opens a server's page, which must raise no error and ask no other server for anything."""
    homes = ["about:", "data:", "file:"]

    def visit(client=server, width=1280, wait=True, **turn):
        homes.append(str(client.base_url))
        tab.set_viewport_size({"width": width, "height": 720})
        tab.goto(f"{client.base_url}/#{urlencode(turn)}")
        if wait:
            settled(tab)
        return tab

    yield visit
    tab.goto("about:blank")
    for file in server.folder.glob("workbench.*"):
        file.unlink()
    faults = tab.faults + [url for url in tab.requests if not url.startswith(tuple(homes))]
    tab.faults.clear()
    tab.requests.clear()
    assert faults == []


def settled(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def enter(page, acts, wait=True):
    page.locator("#acts").fill(acts)
    page.keyboard.press("Enter")
    if wait:
        settled(page)


def texts_on(page):
    return page.locator("#alternatives .text").all_inner_texts()


def chosen(page):
    return page.locator("#alternatives [aria-current=true] .text")


def stored(page, server):
    """Each rating's text and value, in the file's order, once the page has sent them all."""
    expect(page.locator(".stars[data-state=saving]")).to_have_count(0)
    collection = store.load(server.folder / "workbench.ratings.jsonl")
    return [(collection.alternatives()[rating.alternative].text, rating.value) for rating in collection.ratings]


def test_generating_and_inspecting(visit, travel):
    page = visit()
    texts = page.locator("#alternatives .text")
    expect(texts).to_have_count(20)
    plans = travel.plans(page.locator("#acts").input_value())
    assert texts.all_inner_texts() == [plan.text for plan in plans]

    page.keyboard.press("ArrowDown")
    drawn = page.get_by_role("img", name="sp-tree").locator(".operation text").all_text_contents()
    assert sorted(drawn) == sorted(plans[1].operations)
    assert {"Newark", "Dallas"} < set(page.get_by_role("img", name="DSyntS").locator("text").all_text_contents())
    for view, total in (("In full", plans[1].score), ("Against no. 1", plans[1].score - plans[0].score)):
        page.get_by_role("button", name=view).click()
        *parts, shown = (float(text.replace("−", "-")) for text in page.locator(".score .amount").all_inner_texts())
        assert (sum(parts), shown) == (pytest.approx(total, abs=0.05), pytest.approx(total, abs=0.006))

    enter(page, "inform(airline=")
    expect(page.locator("#error")).to_be_visible()
    enter(page, f'inform(airline="{MARKUP}")')
    expect(texts.first.locator("mark")).to_have_text([MARKUP])
    assert page.locator("main img").count() == 0


def test_the_cursor_keeps_its_sentence_through_a_reload_and_a_retraining(visit, server):
    page = visit()
    before, acts = texts_on(page), page.locator("#acts").input_value()
    page.keyboard.type("11")
    page.locator("#example").evaluate("select => select.append(new Option('until the reload'))")
    (server.folder / "boats.xml").write_text(BOATS)
    expect(page.locator("#example")).not_to_contain_text("until the reload")
    page.keyboard.type("25r")
    expect(page.locator("#notice")).to_have_text("Retrained on 4 ratings.")
    expect(page.locator("#alternatives li").first).to_contain_text(f"{before[3]}▲3")
    assert server.post("/v1/say", json={"domain": "travel", "acts": acts}).json()["text"] == before[3]
    expect(chosen(page)).to_have_text(before[4])

    page.keyboard.type("3" * 16)
    expect(page.locator("#notice")).to_have_text("All are rated.")
    ratings = stored(page, server)
    assert ratings[:5] == list(zip(before, (1, 1, 2, 5, 3), strict=False))
    assert sorted(text for text, _ in ratings) == sorted(before)
    page.reload()
    expect(page.locator("#alternatives li").first.locator("[aria-pressed=true]")).to_have_text("5")


def test_a_key_rates_no_row_that_is_out_of_sight_or_of_the_last_turn(visit, server):
    page = visit()
    rows, first = page.locator("#alternatives"), texts_on(page)[0]
    rows.evaluate("list => list.scrollTo(0, 9999)")
    page.keyboard.press("1")
    expect(page.locator("#notice")).to_contain_text("out of sight")
    page.keyboard.press("2")

    rows.evaluate("list => list.scrollTo(0, 9999)")
    page.evaluate(INTERCEPT, ["workbench/alternatives", False])
    page.locator("#example").select_option(index=2)
    page.keyboard.press("3")
    expect(page.locator("#notice")).to_contain_text("still loading")
    page.evaluate("release()")
    settled(page)
    assert rows.evaluate("list => list.scrollTop") == 0
    page.keyboard.press("4")
    assert stored(page, server) == [(first, 2), (texts_on(page)[0], 4)]
    assert "United" in texts_on(page)[0]


def test_an_unsaved_rating_stays_in_view_and_a_new_judges_first_is_shown(visit, server):
    page = visit()
    first, warning = texts_on(page)[0], page.locator("#unsaved")
    page.evaluate(INTERCEPT, ["workbench/ratings", True])
    page.keyboard.press("5")
    expect(warning).to_contain_text(f"5 for “{first}”: the server does not answer")
    page.evaluate("release()")
    enter(page, OTHER)
    page.keyboard.press("4")
    assert len(stored(page, server)) == 1
    expect(warning).to_be_visible()
    page.locator("#resend").click()
    expect(warning).to_be_hidden()

    pressed = page.locator(".stars[data-state=saved] [aria-pressed=true]")
    page.evaluate(INTERCEPT, ["workbench/ratings", False])
    page.locator("#judge").fill("a newcomer")
    page.locator(".stars").nth(1).get_by_title("Rate 2").click()
    page.evaluate("release()")
    expect(pressed).to_have_text(["2"])
    assert stored(page, server) == [(texts_on(page)[0], 4), (first, 5), (texts_on(page)[1], 2)]


def test_back_and_forward_go_through_the_turns_and_a_secret_is_in_no_address_or_file(visit, server):
    page = visit(domain="travel", acts="inform(price=$1)")
    enter(page, json.dumps({"call": {"name": "drop_table", "arguments": {"id": "T2", "password": "hunter2"}}}))
    page.keyboard.press("5")
    assert "T2" in stored(page, server)[0][0]
    assert "hunter2" not in page.evaluate("location.href") + (server.folder / "workbench.ratings.jsonl").read_text()
    enter(page, "inform(price=$3)")
    for move, value in (("back", "T2"), ("back", "$1"), ("forward", "T2"), ("forward", "$3")):
        page.evaluate(f"history.{move}()")
        expect(chosen(page)).to_contain_text(value)
        assert value in page.locator("#acts").input_value()


def test_the_status_follows_good_broken_and_faulty_edits(visit, server):
    page, boats = visit(domain="boats", acts="inform(port=Oban)"), server.folder / "boats.xml"
    files, fault = page.locator("#files"), page.locator("#fault")
    boats.write_text(BOATS.replace("</predicate>", ""))
    expect(fault).to_contain_text(f"{boats}:3:")
    enter(page, "inform(port=Mull)")
    expect(chosen(page)).to_have_text("The ferry sails to Mull.")

    boats.write_text(BOATS.replace("sail", "sial"))
    expect(fault).to_contain_text(f'{boats}:3: unknown word "sial"')
    expect(files).to_have_attribute("data-state", "bad")

    boats.write_text(BOATS)
    expect(files).to_have_attribute("data-state", "good")
    expect(fault).to_be_hidden()


def test_behind_a_token_the_controls_and_alternatives_show_the_style_in_force(visit, serve):
    page = visit(serve(options={"style": ["formal"]}, token="sesame"), wait=False, domain="travel", acts=OTHER)
    for token in ("wrong", "sesame"):
        page.get_by_label("token").fill(token)
        page.keyboard.press("Enter")
    ticked, tags = page.locator(".chip:has(:checked)"), page.locator("#alternatives .tag")
    expect(ticked).to_have_text(["formal"])
    expect(tags.first).to_have_text("formal")
    expect(page.get_by_text("To rate, start the server with")).to_be_visible()

    enter(page, json.dumps({"acts": "request(depart-time)", "style": "short", "locale": "en-GB"}))
    expect(ticked).to_have_text(["short"])
    expect(page.locator("#locale")).to_have_value("en-GB")
    expect(ticked.locator("input")).to_be_disabled()
    assert tags.all_inner_texts() == ["short" if len(text.split()) < 7 else "not short" for text in texts_on(page)]
    assert set(tags.all_inner_texts()) == {"short", "not short"}


def test_the_neural_column_holds_up_no_other_and_all_fits_a_phone(visit, browser):
    Model.released.clear()
    value = MARKUP + "x" * 60
    # Each browser has a shape of its own, which is not yet cached.
    slot = "airline" if browser.browser_type.name == "chromium" else "seat"
    page = visit(width=360, domain="travel", acts=f'inform({slot}="{value}")')
    widths = "[document.documentElement, ...document.querySelectorAll('ol, #comparison')]"
    overflows = f"{widths}.some(part => part.scrollWidth > part.clientWidth)"
    assert not page.evaluate(overflows)
    assert chosen(page).evaluate("text => text.parentNode.offsetWidth") > 250

    page.locator("#comparison-tab").click()
    cells, neural = page.locator("[data-realizer=syntax] mark"), page.locator("[data-realizer=neural]")
    expect(cells).to_have_text([value] * 11)
    assert neural.all_inner_texts() == ["…"] * 11
    Model.released.set()
    expect(neural.first).to_contain_text("Well. ")
    expect(page.locator("#comparison tr", has_text="negative").locator("td").last).to_contain_text("no gloom")
    assert not page.evaluate(overflows)

"""The workbench in headless Chromium, which is found on PATH or named by the variable CHROMIUM."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

NAMES = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, NAMES)), None)
MARKUP = "<img src=x onerror=alert(1)> 🙂"

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens a server's page, which must raise no error and ask no other server for anything."""
    page, faults = browser.new_page(reduced_motion="reduce"), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))

    def visit(client, fragment=""):
        home = str(client.base_url)
        page.on("request", lambda request: request.url.startswith(home) or faults.append(request.url))
        page.goto(f"{home}/{fragment}")
        return page

    yield visit
    page.close()
    assert faults == []


def enter(page, acts):
    page.get_by_label("Acts").fill(acts)
    page.keyboard.press("Enter")


def test_generating_inspecting_and_comparing(visit, client, travel):
    page = visit(client)
    texts = page.locator("#alternatives .text")
    expect(texts).to_have_count(20)
    plans = travel.plans(page.get_by_label("Acts").input_value())
    assert texts.all_inner_texts() == [plan.text for plan in plans]

    page.keyboard.press("ArrowDown")
    drawn = page.get_by_role("img", name="sp-tree").locator(".operation text").all_text_contents()
    assert sorted(drawn) == sorted(plans[1].operations)
    assert {"Newark", "Dallas"} < set(page.get_by_role("img", name="DSyntS").locator("text").all_text_contents())
    for view, total in (("In full", plans[1].score), ("Against no. 1", plans[1].score - plans[0].score)):
        page.get_by_role("button", name=view).click()
        *parts, shown = (float(text.replace("−", "-")) for text in page.locator(".score .amount").all_inner_texts())
        assert (sum(parts), shown) == (pytest.approx(total, abs=0.05), pytest.approx(total, abs=0.006))
    expect(page.get_by_text("To rate, start the server with")).to_be_visible()

    enter(page, "inform(airline=")
    expect(page.locator("#error")).to_be_visible()
    enter(page, f'inform(airline="{MARKUP}")')
    expect(texts.first.locator("mark")).to_have_text([MARKUP])
    page.get_by_role("tab", name="Realizers and styles").click()
    expect(page.locator("#comparison mark")).to_have_text([MARKUP] * 22)
    formal = travel.say(f'inform(airline="{MARKUP}")', style="formal").text
    expect(page.locator("#comparison tr", has_text="formal").locator("td").first).to_contain_text(formal)
    assert page.locator("main img").count() == 0


def test_rating_from_the_keyboard_and_retraining_change_the_order(visit, serve, tmp_path):
    client = serve(ratings=tmp_path)
    page = visit(client)
    texts = page.locator("#alternatives .text")
    expect(texts).to_have_count(20)
    before, acts = texts.all_inner_texts(), page.get_by_label("Acts").input_value()
    page.keyboard.type("1125r")
    expect(page.get_by_role("status")).to_have_text("Retrained on 4 ratings.")
    expect(page.locator("#alternatives li").first).to_contain_text(f"{before[3]}▲3")
    expect(page.get_by_label("Domain")).to_have_value("travel")
    assert client.post("/v1/say", json={"domain": "travel", "acts": acts}).json()["text"] == before[3]
    page.reload()
    expect(page.locator("#alternatives li").first.locator("[aria-pressed=true]")).to_have_text("5")


def test_behind_a_token_the_page_follows_good_and_broken_edits(visit, serve, boats):
    page, good = (
        visit(serve(options={"grammar": [boats]}, token="sesame"), "#domain=boats&acts=inform(port%3DOban)"),
        boats.read_text(),
    )
    for token in ("wrong", "sesame"):
        page.get_by_label("token").fill(token)
        page.keyboard.press("Enter")
    best, fault = page.locator("#alternatives .text").first, page.locator("#fault")
    expect(best).to_have_text("The ferry sails to Oban.")

    boats.write_text(good.replace("</predicate>", ""))
    expect(fault).to_contain_text(f"{boats}:5:")
    enter(page, "inform(port=Mull)")
    expect(best).to_have_text("The ferry sails to Mull.")

    boats.write_text(good.replace("sail to", "head for"))
    expect(best).to_have_text("The ferry heads for Mull.")
    expect(fault).to_be_hidden()

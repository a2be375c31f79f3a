"""The HTML report in headless Chromium, which is found on PATH or named by the variable CHROMIUM."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which(os.environ.get("CHROMIUM", "chromium"))
MARKUP = "🙂 </script><img src=x>"


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
def test_the_examples_can_be_browsed(run, log, plug_in, judges, tmp_path):
    plug_in("vague", lambda _: ["When?"])
    offer = [
        {"act": "offer", "slot": "airline", "values": [MARKUP]},
        {"act": "offer", "slot": "price", "values": ["$9"]},
    ]
    turns = log({"domain": "travel", "acts": offer}, "request(depart-time)")
    run("compare", turns, "--realizer", "vague", "--style", "formal", "--timed", 0, "-o", "report.html")
    with sync_playwright() as playwright:
        page, faults = playwright.chromium.launch(executable_path=CHROMIUM).new_page(), []
        for event in ("pageerror", "console"):
            page.on(event, lambda fault: faults.append(fault))  # Playwright sets an attribute on its handler.
        page.goto((tmp_path / "report.html").as_uri())
        examples = page.locator("article")
        assert examples.count() == 2
        page.get_by_label("Show").select_option("fallbacks")
        assert (examples.count(), page.locator("mark").all_inner_texts()) == (1, [MARKUP, "$9"])
        page.get_by_label("Show").select_option("styles not met")
        assert examples.count() == 0
        page.get_by_role("combobox", name="Style").first.select_option("formal")
        page.get_by_label("Search").fill("REQUEST when")
        assert page.locator("dd").all_inner_texts() == ["When?\nStyle not met: formal"]
        page.goto("about:blank")
        page.go_back()
        assert (page.get_by_label("Search").input_value(), examples.count()) == ("REQUEST when", 1)
        assert faults == []

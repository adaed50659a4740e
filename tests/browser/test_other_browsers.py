"""The main flow in Firefox and in WebKit, on a first visit and on a return."""

import pytest

from plywise.review import Settings
from tests.browser import firefox, webkit
from tests.games import FOOLS_MATE, SHILLING

LABELS = "return [...document.querySelectorAll('[data-ply][data-label]')].map(move => move.dataset.label)"
SQUARES = "return getComputedStyle(document.querySelector('cg-board')).backgroundColor"


def needing(name, installed, opener):
    return pytest.param(opener, id=name, marks=pytest.mark.skipif(not installed, reason=f"No {name} here"))


@pytest.mark.parametrize(
    "open_browser",
    [
        needing("Firefox", firefox.FIREFOX, firefox.open_firefox),
        needing("WebKit", webkit.INSTALLED, webkit.open_webkit),
    ],
)
def test_a_pasted_game_is_reviewed_as_on_the_command_line(open_browser, site, lab, tmp_path):
    with open_browser(tmp_path) as browser:
        for pgn, mate in [(SHILLING, "Nf3#"), (FOOLS_MATE, "Qh4#")]:
            expected = [move["label"] for move in lab.review(pgn, Settings("quick"))["moves"]]
            browser.visit("about:blank")
            browser.visit(site)
            browser.click("//label[.='Quick']")
            browser.type("//textarea[@aria-label='PGN']", pgn)
            browser.click("//button[.='Review']")
            browser.find("//body[@data-review='done' or @data-review='failed']")
            assert browser.run("return document.querySelector('[role=alert]')?.innerText") is None
            browser.find(f"//*[@data-ply='{len(expected)}'][@data-label]")
            assert browser.run(LABELS) == expected
            browser.click(f"//*[@data-ply='{len(expected)}']")
            browser.find(f"//*[@aria-label='This move'][contains(., '{mate}')]")
            assert "rgb(" in browser.run(SQUARES)
            browser.find("//body[@data-offline='ready']")
            browser.run("sessionStorage.clear()")  # The paste box would still hold this game.

"""The guided review, from the first question to the lessons."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_violations
from tests.browser.board import type_move
from tests.browser.driver import DESKTOP, PHONE, review

GAME = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 Nxh5 5. Nf3 d6 6. Ng5 Qxg5 7. Nc3 Qxg2 0-1"


@pytest.fixture(scope="module")
def reviewed(module_visits):
    page = module_visits.open()
    review(page, GAME)
    return page, page.url.partition("#/review/")[2].partition("?")[0]


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_it_asks_before_it_shows_and_ends_with_lessons(reviewed, site, viewport):
    page, game = reviewed
    page.set_viewport_size(viewport)
    page.goto(f"{site}#/guide/{game}")
    page.get_by_role("link", name="White's key moments").click()
    page.get_by_role("link", name="4.d3").click()
    expect(page.get_by_text("The game went 4.d3. Find a better move.")).to_be_visible()
    type_move(page, "a3")
    expect(page.get_by_text("Not quite.")).to_be_visible()
    assert "f7" not in page.locator("main").inner_html()
    assert serious_violations(page) == []
    type_move(page, "Qxf7")
    told = page.get_by_role("region", name="What happened in the game")
    expect(told).to_contain_text("Right.")
    expect(told.locator(".note")).to_contain_text("Qxf7#")
    expect(page.locator(".cg-shapes line").first).to_be_attached()
    assert serious_violations(page) == []

    while (onward := told.get_by_role("link", name="Next key moment")).count():
        onward.click()
        page.get_by_role("button", name="Skip to the answer").click()
        expect(told).not_to_contain_text("Right.")
    told.get_by_role("link", name="See your lessons").click()
    expect(page.get_by_text("The turning point was 4.d3")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]
    assert serious_violations(page) == []
    page.locator("ol.guide-points").get_by_role("link", name="4.d3").click()
    expect(page.locator("[data-ply][aria-current]")).to_have_attribute("data-ply", "7")


def test_a_move_with_nothing_to_find_and_a_game_that_is_not_there_say_so(reviewed, site):
    page, game = reviewed
    page.goto(f"{site}#/guide/{game}?ply=1")
    expect(page.get_by_text("There is nothing better to find at this move.")).to_be_visible()
    page.goto(f"{site}#/guide/0000")
    expect(page.get_by_text("This game is not in your library")).to_be_visible()

"""From two files to two people, and Home as the player's desk."""

import re

from playwright.sync_api import expect

from plywise.review import Settings
from tests import made_up
from tests.browser.axe import serious_violations
from tests.browser.board import card, move
from tests.browser.driver import submit, wait_for
from tests.browser.routing import route_sites
from tests.made_up import pgn
from tests.standin import StandIn, lichess_game

MOVES = [made_up.KNIGHT_LEFT, made_up.BISHOP_LEFT, made_up.QUEEN_LEFT]


def choose_file(page, name, count):
    games = "".join(
        pgn(MOVES[day % 3], "0-1", White=name, Date=f"2024.01.{day + 1:02}") for day in range(count)
    )
    page.evaluate("location.hash = '#/report/games'")
    page.get_by_role("radio", name="File of games").check()
    page.set_input_files("[type=file]", {"name": "games.pgn", "mimeType": "", "buffer": games.encode()})
    expect(page.get_by_label("Player")).to_have_value(name)
    page.get_by_role("button", name="Make my report").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(name)


def test_two_people_and_the_desk(visits, lab):
    page = visits.open()
    choose_file(page, "Ann", 6)
    page.reload()
    expect(page.locator(".page-head")).to_contain_text("6 blitz games")
    choose_file(page, "Bob", 3)
    expect(page.locator(".page-head")).to_contain_text("3 blitz games")
    page.get_by_label("Person").select_option(label="Ann (me)")
    expect(page.locator(".page-head")).to_contain_text("6 blitz games")

    page.evaluate("location.hash = '#/'")
    expect(page.locator(".home-tasks")).to_contain_text("Leaving pieces undefended")
    expect(page.locator(".library-games li")).to_have_count(5)
    expect(page.locator(".library-games")).not_to_contain_text("Bob")
    assert serious_violations(page) == []

    page.get_by_role("link", name="Add your username").click()
    page.get_by_label("Lichess username").fill("@PlayerTwo")
    assert serious_violations(page) == []
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("PlayerTwo on Lichess · Ann")).to_be_visible()

    with StandIn(lichess={"playertwo": [lichess_game(1, "Earlier"), lichess_game(2, "Latest")]}) as standin:
        route_sites(visits, page, standin)
        page.evaluate("location.hash = '#/'")
        page.get_by_role("button", name="Review my latest game").click()
        wait_for(page, "done")
    page.evaluate("location.hash = '#/'")
    page.locator(".library-games li").first.filter(has_text="Latest").get_by_role("link").click()
    expect(page.locator(".cg-wrap").first).to_contain_class("orientation-black")

    gift = '[White "Ann"]\n\n1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0'
    submit(page, gift)
    expect(move(page, 5)).to_contain_text("Nxh4")
    wait_for(page, "done")
    move(page, 4).click()
    note = lab.review(gift, Settings())["moves"][3]["note"]
    assert note["text_to_opponent"] != note["text"]
    expect(card(page).locator(".note")).to_have_text(note["text_to_opponent"])
    expect(card(page)).to_contain_text(re.compile(r"Your winning chances: \d+% → 9\d%"))
    page.get_by_role("link", name="Guided review").click()
    page.get_by_role("link", name="Lessons", exact=True).click()
    expect(page.get_by_role("link", name="Go through Black's side")).to_be_visible()

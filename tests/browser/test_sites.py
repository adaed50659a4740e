"""Links and usernames, under the shipped policy, with the real addresses routed to the stand-in."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_violations
from tests.browser.driver import submit
from tests.browser.intake import expect_game, go_home
from tests.browser.routing import route_sites
from tests.standin import StandIn, chesscom_game, lichess_game

PROFILES = {"Lichess": "https://lichess.org/@/{}", "Chess.com": "https://www.chess.com/member/{}"}


@pytest.fixture(scope="module")
def standin():
    lichess = [lichess_game(day, "Ŧŵő ♞", "PlayerOne", "e4 e5", rated=day != 24) for day in range(25)]
    chesscom = [chesscom_game(day, moves="d4 d5 c4") for day in (1, 40)]
    pages = {
        "/lichess.org/game/export/aBcd1234": "1. c4 c5 2. Nc3 *",
        "/lichess.org/api/study/aBcd1234.pgn": '[ChapterName "One"]\n1. e4 *\n[ChapterName "Two"]\n1. d4 *',
    }
    sites = {"playerone": lichess, "idle": [], "busy": [lichess_game(99, status="started")]}
    with StandIn(sites, {"playerone": chesscom, "idle": []}, pages) as standin:
        yield standin


@pytest.fixture(scope="module")
def shared(module_visits, standin):
    page = module_visits.open()
    route_sites(module_visits, page, standin)
    return page


@pytest.fixture
def home(shared, standin):
    go_home(shared)
    standin.requests.clear()
    return shared


def rows(page):
    return page.get_by_role("list", name="Games").get_by_role("button")


def test_a_name_lists_games_on_the_site_chosen(home, standin):
    submit(home, "PlayerOne")
    expect(home.get_by_role("heading", name="Where does PlayerOne play?")).to_be_visible()
    assert standin.requests == []
    home.get_by_role("button", name="Lichess").click()
    home.get_by_role("button", name="Older games").click()
    expect(rows(home).filter(has_text="Ŧŵő ♞")).to_have_count(25)
    expect(rows(home).first).to_contain_text("Casual blitz")
    assert standin.headers[-1]["Accept"] == "application/x-ndjson"
    assert serious_violations(home) == []
    rows(home).first.click()
    expect_game(home, 2)
    expect(home).to_have_url(re.compile("side=black"))
    home.go_back()
    home.get_by_role("radio", name="Chess.com").check()
    expect(rows(home)).to_have_count(2)


def test_lichess_game_and_study_links(home):
    submit(home, "https://lichess.org/aBcd1234/black#2")
    expect_game(home, 3)
    expect(home).to_have_url(re.compile(r"ply=2&side=black"))
    submit(home, "https://lichess.org/study/aBcd1234")
    expect(rows(home)).to_contain_text(["One", "Two"])
    submit(home, "https://lichess.org/noGame12")
    expect(home.get_by_role("alert")).to_contain_text("Lichess has no game noGame12")
    submit(home, "https://lichess.org/game0099")
    expect(home.get_by_role("alert")).to_contain_text("still being played")


def test_links_that_hold_their_own_game_or_position(home, standin):
    submit(home, "https://lichess.org/analysis/pgn/e4_f5_Qh5+_g6")
    expect_game(home, 4)
    submit(home, "https://lichess.org/analysis/standard/4k3/8/8/8/8/8/8/R3K3_b_Q_-_0_1")
    expect(home).to_have_url(re.compile(r"#/position\?fen=4k3.*R3K3\+b\+Q"))
    assert standin.requests == []


def test_a_chesscom_link_asks_for_a_player(home):
    submit(home, "https://www.chess.com/game/live/1001")
    home.get_by_role("textbox", name="Chess.com username").fill("PlayerOne")
    home.keyboard.press("Enter")
    expect_game(home, 3)
    submit(home, "https://www.chess.com/game/live/1040?username=playerone")
    expect(home.get_by_text("2025-02-10").or_(home.get_by_text("2025.02.10")).first).to_be_visible()


@pytest.mark.parametrize("name", PROFILES)
def test_each_failure_is_told_apart(home, standin, name):
    for player, faults, said in [
        ("Nobody", [], f"no player named Nobody on {name}"),
        ("Idle", [], f"Idle has no games on {name}"),
        ("PlayerOne", [403], f"{name} refused"),
        ("PlayerOne", [("cut", 30)], f"connection to {name} broke off"),
        ("PlayerOne", ["drop"], f"{name} did not answer"),
    ]:
        standin.faults = faults
        submit(home, PROFILES[name].format(player))
        expect(home.get_by_role("alert")).to_contain_text(re.compile(f"{said}.*paste"))


def test_offline(home):
    home.context.set_offline(True)
    submit(home, PROFILES["Lichess"].format("PlayerOne"))
    expect(home.get_by_role("alert")).to_contain_text(re.compile("You are offline.*paste"))
    home.context.set_offline(False)


def test_games_show_as_they_arrive_and_cancel_hangs_up(home, standin):
    standin.faults = [("hold", 1000)]
    submit(home, PROFILES["Lichess"].format("PlayerOne"))
    expect(rows(home)).to_have_count(2)
    home.get_by_role("button", name="Cancel").click()
    assert standin.hung_up.wait(60)
    standin.faults = [("end", 1000)]
    home.get_by_role("button", name="Older games").click()
    expect(home.get_by_role("alert")).to_contain_text("broke off")
    expect(rows(home)).to_have_count(4)
    home.get_by_role("button", name="Try again").click()
    expect(rows(home)).to_have_count(24)


def test_a_429_is_waited_out_and_pasting_still_works(visits):
    with StandIn(faults=[429]) as standin:
        page = visits.open()
        route_sites(visits, page, standin)
        for text in (PROFILES["Lichess"].format("PlayerOne"), "https://lichess.org/aBcd1234"):
            submit(page, text)
            expect(page.get_by_text(re.compile(r"Trying again in \d+ s"))).to_be_visible()
        submit(page, "1. e4")
        expect_game(page, 1)
        assert len(standin.requests) == 1


def test_the_policy_lets_nothing_else_out(home, module_visits, standin):
    """The stand-in's own address is another origin, and it would answer."""
    reach = """async url => {
        const blocked = new Promise(done => addEventListener("securitypolicyviolation", done));
        await fetch(url).catch(() => {});
        return (await blocked).originalPolicy;
    }"""
    policy = home.evaluate(reach, standin.url)
    assert standin.requests == []
    assert "default-src 'none'" in policy
    assert re.findall(r"(?:https?:|\*|'unsafe-inline')[^\s;]*", policy) == [
        "https://lichess.org",
        "https://api.chess.com",
    ]
    module_visits.faults[:] = [fault for fault in module_visits.faults if standin.url not in fault]

"""How long the page is blocked by each step and edit, on a game of 300 plies with 100 variations."""

import random
from collections.abc import Callable

import chess.pgn
from playwright.sync_api import Page, expect

from bench.browser import PATIENCE_MS, open_site, review, wait_until_loaded

PLIES, VARIATIONS, VARIATION_PLIES = 300, 100, 6
LIMIT_MS = 100

# A frame comes late by as long as a task has held the page, with its layout and paint.
WATCH_FRAMES = """() => {
  let last = performance.now();
  const frame = () => {
    const now = performance.now();
    [seen.longestFrame, last] = [Math.max(seen.longestFrame, now - last), now];
    requestAnimationFrame(frame);
  };
  frame();
}"""


def long_game() -> str:
    """Random moves that avoid captures and checks, so that the game lasts. Each variation has a comment."""
    chance = random.Random(1)

    def extend(node: chess.pgn.GameNode, plies: int) -> list[chess.pgn.ChildNode]:
        board, nodes = node.board(), []
        for _ in range(plies):
            legal = [move for move in board.legal_moves if not node.has_variation(move)]
            quiet = [move for move in legal if not (board.is_capture(move) or board.gives_check(move))]
            board.push(move := chance.choice(quiet or legal))
            nodes.append(node := node.add_variation(move))
        return nodes

    game = chess.pgn.Game()
    for node in extend(game, PLIES)[:: PLIES // VARIATIONS]:
        extend(node.parent, VARIATION_PLIES)[-1].comments = ["A sentence about where this line leads."]
    return str(game)


def actions(page: Page) -> dict[str, Callable[[], object]]:
    keys, listed = page.keyboard, page.get_by_role("list", name="Moves")

    def step() -> None:
        for key in ["End", *["ArrowLeft"] * 30, "Home", *["ArrowRight"] * 31]:
            keys.press(key, delay=30)

    def walk_variation() -> None:
        for key in ["ArrowDown", *["ArrowRight"] * 5, "Escape"]:
            keys.press(key, delay=30)

    def comment() -> None:
        keys.press("c")
        keys.type("A comment, typed at speed.", delay=30)
        keys.press("Escape")

    def draw() -> None:
        page.locator(".review-board .board").click(button="right")

    def keep() -> None:
        page.locator(".review-engine li button:nth-child(4)").last.click()
        keys.press("k")

    def delete() -> None:
        listed.locator(".variation button").nth(300).click()
        keys.press("Delete")

    return {
        "63 steps": step,
        "steps in a variation": walk_variation,
        "typing a comment": comment,
        "a glyph": lambda: keys.press("1"),
        "a circle": draw,
        "engine lines": lambda: keys.press("l"),
        "keeping a line": keep,
        "deleting a variation": delete,
        "undo": lambda: keys.press("Control+z"),
    }


if __name__ == "__main__":
    with open_site() as site, site.visit() as page:
        wait_until_loaded(page)
        page.get_by_role("radio", name="Quick").check()
        review(page, long_game())
        page.evaluate(WATCH_FRAMES)
        worst = 0.0
        print(f"{'':24}{'longest task':>14}{'longest frame':>15}")
        for name, action in actions(page).items():
            wait_until_loaded(page)
            page.evaluate("Object.assign(seen, {longTasks: [], longestFrame: 0})")
            action()
            expect(page.locator(".review-history", has_text="Saving")).to_have_count(0, timeout=PATIENCE_MS)
            page.wait_for_timeout(300)
            task = page.evaluate("Math.max(0, ...seen.longTasks.map(([, length]) => length))")
            worst = max(worst, task)
            shown = f"{task:.0f} ms" if task else "under 50 ms"
            print(f"{name:24}{shown:>14}{page.evaluate('seen.longestFrame'):12.0f} ms", flush=True)
    raise SystemExit(worst >= LIMIT_MS)

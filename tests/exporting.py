"""What the tests of exports, links and embeds share."""

import base64
import json
import zlib
from pathlib import Path

from tests.games import FOOLS_MATE

VERSION_1 = json.loads((Path(__file__).parent / "fixtures/shared-v1.json").read_text(encoding="utf-8"))
"""A link and an embed as they were first published. Never write these again."""
VERSION_2 = json.loads((Path(__file__).parent / "fixtures/shared-v2.json").read_text(encoding="utf-8"))
"""`TAUGHT` from ply 4 to 12, opening at 6 and asking at 9."""

ANNOTATED = r"""[Event "A \"quoted\" \\ event"]
[White "=1+1 <b>&</b> {é}"]
[Black "黒 ../../x"]
[Result "0-1"]
[TimeControl "180+2"]
[Custom "kept"]

{Before the game.} 1. e4 {[%clk 0:03:01.3] [%eval 9.99]} e5 {[%clk 0:02:57]} 2. Nf3 Nc6 3. Bc4 $14 Nd4!?
{A trap; 100% sound?} (3... Bc5 {Quiet.} 4. c3 (4. b4 $5)) 4. Nxe5 Qg5 5. Nxf7?! {Greedy.} Qxg2 6. Rf1 Qxe4+
7. Be2 Nf3# 0-1"""

PRIVATE = ("Opening words", "A trap", "Quiet", "Take the knight")
TAUGHT = """[White "Ada"]
[Black "Ben"]
[Result "0-1"]

{Opening words.} 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4! {A trap <script>alert(1)</script> =1+1
[%cal Gd4f3] [%csl Re5]}
(3... Bc5 {Quiet.} 4. c3 (4. b4 $5)) 4. Nxe5? (4. Nxd4 {Take the knight.} exd4) Qg5 5. Nxf7 Qxg2 6. Rf1?
Qxe4+ 7. Be2 Nf3# 0-1"""
"""A game as a coach has annotated it."""

GAMES = {
    "annotated": ANNOTATED,
    "no-tags": FOOLS_MATE,
    "ends-on-a-blunder": "1. f3 e5 2. g4",
    "black-first": '[FEN "4k3/P7/8/8/3p4/8/4P3/4K3 b - - 0 40"]\n\n40... Ke7 41. e4 dxe3 42. a8=N *',
    "chess960": '[Variant "Chess960"]\n[FEN "1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1"]\n'
    '[SetUp "1"]\n\n1. O-O O-O-O 2. e4 *',
}


def unpack(packed):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(packed.partition(".")[2] + "=="), -15))

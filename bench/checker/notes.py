"""What must be true of each reason, and of a note or a remark as a whole."""

from collections import Counter
from collections.abc import Iterator, Sequence

import chess
from chess import Board, Move

from bench.checker.facts import POINTS, forces_mate, lead, losses, net, played, profit, with_turn
from bench.checker.ideas import idea_holds, is_shared
from bench.checker.scene import Scene, replay, stands
from bench.checker.tactics import tactic_holds
from plywise.explain import Explanation, Moment
from plywise.explain.motifs import Tactic
from plywise.explain.reasons import claims
from plywise.explain.reasons.claims import Fault, Guard, Lapse, OnlyMove, Parry, Purpose, Reason, Sacrifice


def note_faults(explanation: Explanation) -> list[str]:
    """What is untrue in the claims of a note; nothing if all of them hold."""
    claim, moment = explanation.claim, explanation.moment
    try:
        match claim:
            case Fault():
                return list(_fault(claim, moment))
            case OnlyMove():
                return list(_reason(claim.point, moment.board))
            case Sacrifice():
                positions = replay(moment.board, claim.line)
                is_offered = (
                    stands(claim.offered, positions[1]) and claim.line[1].to_square == claim.offered.square
                )
                return [*_reason(claim.point, positions[2]), *["nothing is offered"] * (not is_offered)]
    except ValueError as error:
        return [str(error)]
    return []


def remark_faults(purpose: Purpose, moment: Moment) -> list[str]:
    scene = _played(moment)
    return [f"{idea.deed.name} is untrue" for idea in purpose.ideas if not idea_holds(idea, scene)]


def _played(moment: Moment) -> Scene:
    return Scene.at(replay(moment.board, (moment.move, *moment.after.line[:8])), 0)


def _fault(fault: Fault, moment: Moment) -> Iterator[str]:
    scene = _played(moment)
    replay(scene.board, fault.reply)
    better = Scene.at(replay(moment.board, fault.better), 0)
    if fault.flaw and not idea_holds(fault.flaw, scene):
        yield f"{fault.flaw.deed.name} is untrue"
    yield from _reason(fault.allowed, scene.board)
    yield from _reason(fault.missed, moment.board)
    if isinstance(fault.missed, claims.Improves) and not fault.missed.at:
        yield from (f"{idea.deed.name} is shared" for idea in fault.missed.ideas if is_shared(idea, scene))
    reply = fault.allowed.line[0] if fault.allowed and fault.allowed.line else None
    if fault.lapse and not (reply and _lapse_holds(fault.lapse, scene, reply)):
        yield f"{fault.lapse.name} is untrue"
    if fault.parry and not _parry_holds(fault.parry, better, scene, reply):
        yield f"{fault.parry.guard.name} is untrue"


def _lapse_holds(lapse: Lapse, scene: Scene, reply: Move) -> bool:
    match lapse:
        case Lapse.IGNORED_THREAT:
            return with_turn(scene.before, scene.them).is_legal(reply)
        case Lapse.DEFENDER_MOVED:
            return reply.to_square in scene.before.attacks(scene.origin) - scene.hits
        case Lapse.LINE_OPENED:
            return scene.origin in chess.SquareSet(chess.between(reply.from_square, reply.to_square))
        case Lapse.LOSING_EXCHANGE:
            return net(scene.before, scene.move) < 0


def _parry_holds(parry: Parry, better: Scene, scene: Scene, reply: Move | None) -> bool:
    match parry.guard:
        case Guard.TAKES_FIRST:
            return reply is not None and better.board.color_at(reply.from_square) != better.them
        case Guard.BLOCKS | Guard.OCCUPIES:
            return reply is not None and not better.board.is_legal(reply)
        case Guard.COVERS:
            return parry.square is not None and parry.square in better.newly_hits - scene.hits
        case Guard.STAYS_ON_GUARD:
            return parry.square is not None and bool(better.board.attackers(better.us, parry.square))
        case Guard.KEEPS_SAFE:
            square = parry.man and (better.to if parry.man.square == better.origin else parry.man.square)
            return square is not None and not better.is_winnable(square)
        case Guard.AVOIDS_MATE | Guard.RESISTS:
            return not forces_mate(better.board, 1)
        case Guard.RESTARTS_COUNT:
            return better.board.halfmove_clock == 0
        case Guard.KEEPS_PIECES:
            return not better.before.is_capture(better.move)
        case Guard.KEEPS_TENSION:
            return better.board.pawns == better.before.pawns


def _reason(reason: Reason | None, start: Board) -> Iterator[str]:
    if reason is None:
        return
    positions = replay(start, reason.line)
    if not _holds(reason, positions):
        yield f"{type(reason).__name__} is untrue"
    if isinstance(reason, claims.Mates | claims.WinsMaterial | claims.Combines | claims.AttacksKing):
        yield from _tactics(reason.tactics, positions)
    if isinstance(reason, claims.WinsMaterial) and reason.untouchable:
        yield from _tactics(reason.untouchable.tactics, replay(start, reason.untouchable.line))
    if isinstance(reason, claims.Improves):
        scene = Scene.at(positions, reason.at)
        yield from (f"{idea.deed.name} is untrue" for idea in reason.ideas if not idea_holds(idea, scene))


def _tactics(tactics: Sequence[Tactic], positions: Sequence[Board]) -> Iterator[str]:
    return (
        f"{each.trick.name} is untrue"
        for each in tactics
        if not tactic_holds(each, Scene.at(positions, each.at))
    )


def _holds(reason: Reason, positions: Sequence[Board]) -> bool:
    start, end, plies = positions[0], positions[-1], len(positions) - 1
    match reason:
        case claims.Mates():
            is_counted = reason.moves in (None, (plies + 1) // 2)
            return (
                end.is_checkmate()
                and plies % 2 == 1
                and is_counted
                and forces_mate(positions[-min(plies, 3) - 1], 2)
            )
        case claims.WinsMaterial():
            return _wins(reason, positions)
        case claims.Combines():
            return bool(reason.tactics)
        case claims.TakesBack():
            return stands(reason.man, start) and start.peek().to_square == reason.line[0].to_square
        case claims.Draws():
            return {
                "stalemate": end.is_stalemate(),
                "insufficientMaterial": end.is_insufficient_material(),
                "repetition": end.is_repetition(2 if plies else 3),
                "perpetualCheck": end.is_repetition(2) and all(board.is_check() for board in positions[3::2]),
                "fiftyMoves": end.halfmove_clock >= 100,
            }[reason.rule]
        case claims.AttacksKing():
            checks = sum(board.is_check() for board in positions[1::2])
            return net(start, reason.line[0]) < 0 < checks if reason.offered else checks > 1
        case claims.Threatens():
            return tactic_holds(reason.tactic, Scene.at(replay(played(end, Move.null()), reason.threat), 0))
        case claims.ReachesWonEnding():
            kinds = {man.piece_type for man in end.piece_map().values()} - {chess.KING, chess.PAWN}
            return reason.piece is None or (kinds or {chess.PAWN}) == {reason.piece}
        case claims.Improves():
            return bool(reason.ideas)


def _wins(win: claims.WinsMaterial, positions: Sequence[Board]) -> bool:
    """The count is right, the men named are those that go, and no exchange is half done."""
    start, end = positions[0], positions[-1]
    paid = POINTS[chess.piece_name(win.paid)] if win.paid else 0
    if lead(end, start.turn) - lead(start, start.turn) - paid != win.points:
        return False
    if positions[-2].is_capture(win.line[-1]) and profit(end, win.line[-1].to_square):
        return False
    if Counter(map(chess.piece_name, win.spoils.won)) - losses(positions, not start.turn):
        return False
    if win.exposed and not (stands(win.exposed.man, start) and start.is_capture(win.line[0])):
        return False
    if (
        win.exposed
        and win.exposed.is_undefended
        and positions[1].attackers(not start.turn, win.exposed.man.square)
    ):
        return False
    return not win.by or idea_holds(win.by, Scene.at(positions, win.by_at))

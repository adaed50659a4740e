"""Plain facts about a position, by brute force."""

from collections import Counter
from collections.abc import Iterator, Sequence

import chess
from chess import Board, Color, Move, Square

POINTS = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9, "king": 50}


def kind(board: Board, square: Square) -> str:
    """Empty for an empty square."""
    piece = board.piece_at(square)
    return chess.piece_name(piece.piece_type) if piece else ""


def points(board: Board, square: Square) -> int:
    return POINTS.get(kind(board, square), 0)


def lead(board: Board, color: Color) -> int:
    """In material."""
    return sum(points(board, at) * (1 if man.color == color else -1) for at, man in board.piece_map().items())


def played(board: Board, move: Move) -> Board:
    result = board.copy()
    result.push(move)
    return result


def with_turn(board: Board, color: Color) -> Board:
    return board if board.turn == color else played(board, Move.null())


def profit(board: Board, square: Square) -> int:
    """What the side to move nets by taking on the square, each side using its least man, or by not taking."""
    takers = [
        move
        for move in board.legal_moves
        if move.to_square == square and move.promotion in (None, chess.QUEEN)
    ]
    if not takers or board.color_at(square) != (not board.turn):
        return 0
    after = played(board, min(takers, key=lambda move: points(board, move.from_square)))
    return max(0, lead(after, board.turn) - lead(board, board.turn) - profit(after, square))


def net(board: Board, move: Move) -> int:
    """What a move wins, less what taking the moved man wins back."""
    after = played(board, move)
    return lead(after, board.turn) - lead(board, board.turn) - profit(after, move.to_square)


def forces_mate(board: Board, moves: int) -> bool:
    """The side to move mates in so many moves against every defence."""
    if any(board.gives_checkmate(move) for move in list(board.legal_moves)):
        return True
    tries = sorted(board.legal_moves, key=lambda move: not board.gives_check(move))
    return moves > 1 and any(is_helpless(played(board, move), moves - 1) for move in tries)


def mates_on(board: Board, color: Color) -> set[Square]:
    """Where a side would mate in one, if it were its turn."""
    board = with_turn(board, color)
    return {move.to_square for move in list(board.legal_moves) if board.gives_checkmate(move)}


def is_helpless(board: Board, moves: int) -> bool:
    """Whatever the side to move does, it is mated in so many moves."""
    defences = list(board.legal_moves)
    if not defences:
        return board.is_checkmate()
    return moves > 0 and all(forces_mate(played(board, move), moves) for move in defences)


def lines_up(board: Board, front: Square, back: Square) -> bool:
    """An enemy piece attacks the front man, and would attack the back one without it."""
    enemy, without = not board.color_at(front), board.copy(stack=False)
    without.remove_piece_at(front)
    uncovered = without.attackers(enemy, back) - board.attackers(enemy, back)
    return bool(uncovered & board.attackers(enemy, front))


def losses(positions: Sequence[Board], color: Color) -> Counter[str]:
    """The men that a side has lost on the way. A pawn that has promoted is not lost."""
    start, end = (
        Counter(kind(board, square) for square in chess.SquareSet(board.occupied_co[color]))
        for board in (positions[0], positions[-1])
    )
    lost = start - end
    lost["pawn"] -= (end - start).total()
    return +lost


def pawns_near(board: Board, color: Color, square: Square, seen_by: Color) -> Iterator[tuple[int, int]]:
    """For each pawn of a colour on the square's file or the next: files aside, and ranks ahead."""
    for pawn in board.pieces(chess.PAWN, color):
        aside = abs(chess.square_file(pawn) - chess.square_file(square))
        if aside <= 1:
            yield aside, (chess.square_rank(pawn) - chess.square_rank(square)) * (1 if seen_by else -1)

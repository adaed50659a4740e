"""A king's safety, and its work in an ending."""

import chess
from chess import BB_KING_ATTACKS, Bitboard, Board, Color, Square, square_distance, square_file

from plywise.explain.board.men import after, rank
from plywise.explain.board.pawns import file_of, files_beside, pawns_of


def king_of(board: Board, color: Color) -> Square:
    king = board.king(color)
    assert king is not None
    return king


def fears_attack(board: Board, color: Color) -> bool:
    """The enemy has a queen and another piece to go with it."""
    enemy = board.occupied_co[not color]
    return bool(board.queens & enemy and (board.rooks | board.knights | board.bishops) & enemy)


def is_tucked_away(board: Board, color: Color) -> bool:
    """The king is on a wing, as after castling."""
    king = king_of(board, color)
    return rank(king, color) <= 1 and square_file(king) not in (3, 4, 5)


def is_in_centre(board: Board, color: Color) -> bool:
    return square_file(king_of(board, color)) in (3, 4) and fears_attack(board, color)


def shield(board: Board, color: Color) -> Bitboard:
    """The pawns within two ranks in front of the king, on its file and the next ones.

    >>> shield(Board("6k1/5p1p/8/6p1/8/8/8/6K1 w - - 0 1"), chess.BLACK).bit_count()
    2
    """
    king = king_of(board, color)
    near = chess.scan_forward(pawns_of(board, color) & (file_of(king) | files_beside(king)))
    return sum(chess.BB_SQUARES[pawn] for pawn in near if 1 <= rank(pawn, color) - rank(king, color) <= 2)


def besiegers(board: Board, color: Color) -> Bitboard:
    """The enemy pieces that attack a square next to the side's king."""
    around = BB_KING_ATTACKS[king_of(board, color)]
    pieces = chess.scan_forward(board.occupied_co[not color] & ~board.pawns & ~board.kings)
    return sum(chess.BB_SQUARES[piece] for piece in pieces if board.attacks_mask(piece) & around)


def castling_squares(board: Board, color: Color) -> list[Square]:
    """Where the king could land by castling now, if it were the side's turn."""
    if not board.has_castling_rights(color):
        return []
    position = board.copy(stack=False)
    position.turn = color
    return [king_of(after(position, move), color) for move in position.generate_castling_moves()]


def from_centre(square: Square) -> int:
    """In steps along ranks and files."""
    return min(
        chess.square_manhattan_distance(square, middle) for middle in chess.scan_forward(chess.BB_CENTER)
    )


def kings_face(board: Board) -> bool:
    """On one rank or file with a square between, so that the side to move has to give way."""
    white, black = king_of(board, chess.WHITE), king_of(board, chess.BLACK)
    return square_distance(white, black) == chess.square_manhattan_distance(white, black) == 2


def catches(board: Board, pawn: Square, *, to_move: bool) -> bool:
    """The enemy king is in the pawn's square, or can step into it if it is `to_move`.

    >>> [catches(Board(f"8/8/8/{row}/8/8/8/K7 b"), chess.A5, to_move=True) for row in ("P4k2", "P3k3")]
    [False, True]
    """
    color = bool(board.color_at(pawn))
    goal = chess.square(square_file(pawn), 7 if color == chess.WHITE else 0)
    return square_distance(king_of(board, not color), goal) - to_move <= min(5, 7 - rank(pawn, color))


def room(board: Board, color: Color) -> int:
    """The squares that the king could walk to if nothing else moved."""
    king = king_of(board, color)
    open_board = board.occupied & ~chess.BB_SQUARES[king]
    seen = reached = chess.BB_SQUARES[king]
    frontier = [king]
    while frontier:
        for square in chess.scan_forward(BB_KING_ATTACKS[frontier.pop()] & ~seen & ~board.occupied_co[color]):
            seen |= chess.BB_SQUARES[square]
            if not board.attackers_mask(not color, square, open_board):
                reached |= chess.BB_SQUARES[square]
                frontier.append(square)
    return reached.bit_count()

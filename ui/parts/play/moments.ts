/** From a move of the review to the places that look at it more closely. */
import type { Outline, Review, Side } from "../../api";
import { NOTABLE } from "../../kit";
import { href } from "../../shell/router";
import type { Task } from "./Puzzle";

function spotAfter({ start, moves, chess960 }: Outline, ply: number) {
  return { fen: start.fen, moves: moves.slice(0, ply).map((move) => move.uci), chess960 };
}

/** The position before an error or a praised move, as something to solve. Null for any other move. */
export function taskAt(review: Review, ply: number): Task | null {
  const move = review.moves[ply - 1];
  if (!move?.best || !NOTABLE.includes(move.label)) return null;
  return {
    spot: spotAfter(review, ply - 1),
    frame: review.moves[ply - 2] ?? review.start,
    answer: move.label === "brilliant" || move.label === "great" ? move.uci : move.best,
    played: move,
    note: move.note,
  };
}

export function nextMoment(review: Review, side: Side, ply: number): number | undefined {
  return review[side].critical.find((moment) => moment > ply);
}

/** The best-move calculator at the position after `ply`, with the way back. */
export function calculatorAt(game: Outline, ply: number, side: Side): string {
  const { fen, moves, chess960 } = spotAfter(game, ply);
  return href("/position", {
    fen,
    moves: moves.join(" ") || null,
    chess960: chess960 ? 1 : null,
    game: game.id,
    ply,
    side,
  });
}

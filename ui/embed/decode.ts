/** Version 1 of an embed's data, as `plywise.export.embed` writes it, checked and made ready to draw. */
import type { Label, Side } from "../api";
import { LABELS, SIDES } from "../kit/labels";
import type { ShownEvaluation, ShownGame, ShownLine, ShownMove, ShownNote } from "../viewer/shown";
import { list, number, numberOrNull, oneOf, record, text } from "./checks";
import { type Diagram, fenOf, replay } from "./replay";

const MOST_PLIES = 2000;
const MOST_IN_A_LINE = 200;

export interface Embedded {
  game: ShownGame;
  accuracy: Record<Side, number | null>;
  scale: string;
  result: string;
  occasion: string;
  summary: string;
}

export function decode(data: Record<string, unknown>): Embedded {
  const [white, black] = [record(data.white), record(data.black)];
  const headers = {
    White: text(white.name),
    Black: text(black.name),
    WhiteElo: text(white.rating),
    BlackElo: text(black.rating),
  };
  return {
    game: { headers, ...play(data) },
    accuracy: { white: numberOrNull(white.accuracy, 100), black: numberOrNull(black.accuracy, 100) },
    scale: text(data.scale),
    result: text(data.result),
    occasion: text(data.occasion),
    summary: text(data.summary),
  };
}

function play(data: Record<string, unknown>): Omit<ShownGame, "headers"> {
  const [start, division] = [record(data.start), record(data.division)];
  const first = {
    squares: text(start.squares, /^[.pnbrqkPNBRQK]{64}$/),
    turn: oneOf(start.turn, SIDES),
    number: number(start.number, Number.MAX_SAFE_INTEGER),
  };
  const { steps, diagrams } = replay(first, list(data.steps, MOST_PLIES, 1));
  const plies = steps.length;
  const ofMove = (column: string, index: number) => list(data[column], plies, plies)[index];
  const ofPosition = (column: string, ply: number) => list(data[column], plies + 1, plies + 1)[ply];
  const evaluation = (ply: number): ShownEvaluation => ({
    score: text(ofPosition("scores", ply), /^.{1,12}$/),
    band: text(ofPosition("bands", ply)),
    white_win: number(ofPosition("wins", ply), 100),
  });
  const moves = steps.map((step, index): ShownMove => {
    const [before, after] = diagrams.slice(index, index + 2) as [Diagram, Diagram];
    return {
      ...step,
      label: oneOf(ofMove("labels", index), Object.keys(LABELS) as Label[]),
      eval: evaluation(index + 1),
      best_step: replay(before, list(ofMove("best", index), 1)).steps[0],
      note: note(ofMove("notes", index), before, after),
      spoken: text(ofMove("spoken", index)),
    };
  });
  return {
    start: { fen: fenOf(first), check: oneOf(start.check, [true, false]) },
    division: {
      middlegame: numberOrNull(division.middlegame, plies),
      endgame: numberOrNull(division.endgame, plies),
    },
    start_eval: evaluation(0),
    moves,
  };
}

function note(value: unknown, before: Diagram, after: Diagram): ShownNote | null {
  if (value === null) return null;
  const fields = record(value);
  return {
    text: text(fields.text),
    shown: line(fields.line, after),
    better_shown: line(fields.better, before),
  };
}

function line(value: unknown, from: Diagram): ShownLine {
  const fields = record(value);
  const arrows = list(fields.arrows, MOST_IN_A_LINE).map((arrow) => {
    const [at, squares] = list(arrow, 2, 2);
    return {
      at: number(at, MOST_IN_A_LINE),
      squares: text(squares, /^([a-h][1-8]){1,2}$/).match(/../g) ?? [],
    };
  });
  return { steps: replay(from, list(fields.steps, MOST_IN_A_LINE)).steps, arrows };
}

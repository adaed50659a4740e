import type { ComponentChildren } from "preact";
import type { Side } from "../api";
import { classes } from "../kit/classes";
import { otherSide, SideDot } from "../kit/labels";
import { Board, turnOf } from "./Board";
import type { Cursor } from "./cursor";
import { EvalBar } from "./EvalBar";
import { clockText, playerName, type ShownEvaluation, type ShownGame } from "./shown";

interface Props {
  game: ShownGame;
  cursor: Cursor;
  orientation: Side;
  accuracy?: Partial<Record<Side, number | null>>;
  /** Of a position outside the game, where one is on the board. */
  evaluation?: ShownEvaluation;
  /** Drawn after a player's name. */
  beside?: (side: Side) => ComponentChildren;
  /** In place of a board on which nothing can be moved. */
  children?: ComponentChildren;
}

/** The board between its players, with the evaluation bar. */
export function GameBoard(props: Props) {
  const { game, cursor, orientation } = props;
  const evaluation =
    props.evaluation ?? (cursor.lines.playing ? undefined : cursor.move ? cursor.move.eval : game.start_eval);
  return (
    <div class="game-board">
      <Player {...props} side={otherSide(orientation)} />
      <div class="barred">
        <EvalBar evaluation={evaluation} orientation={orientation} />
        {props.children ?? <Board {...cursor.board} orientation={orientation} />}
      </div>
      <Player {...props} side={orientation} />
    </div>
  );
}

function Player({ game, cursor, accuracy, beside, side }: Props & { side: Side }) {
  const { rating } = game.info[side];
  const played = cursor.ply - (cursor.node.line ? 1 : 0);
  const last = game.moves.slice(Math.max(0, played - 2), played).find((move) => move.color === side);
  const clock = last
    ? last.clock
    : game.moves[0]?.clock != null && game.info.time_control?.periods[0]?.seconds;
  const figure = accuracy?.[side];
  return (
    <div class="player">
      <SideDot side={side} />
      <b class="truncate">{playerName(game.info, side)}</b>
      {rating && <span class="muted num">{rating}</span>}
      {beside?.(side)}
      <span class="player-figures num">
        {figure != null && <span class="tag accent">{figure.toFixed(1)} accuracy</span>}
        {typeof clock === "number" && (
          <span class={classes("clock", turnOf(cursor.board.fen) === side && "running")}>
            {clockText(clock)}
          </span>
        )}
      </span>
    </div>
  );
}

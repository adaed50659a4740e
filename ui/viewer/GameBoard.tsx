import type { Side } from "../api";
import { otherSide, SIDE_NAMES, SideDot } from "../kit/labels";
import { Board } from "./Board";
import type { Cursor } from "./cursor";
import { EvalBar } from "./EvalBar";
import { clockText, playerName, type ShownGame, tag } from "./shown";

interface Props {
  game: ShownGame;
  cursor: Cursor;
  orientation: Side;
  accuracy?: Partial<Record<Side, number | null>>;
  /** What the accuracy figures are, where they are not plain accuracy. */
  unit?: string;
}

/** The board between its players, with the evaluation bar. */
export function GameBoard(props: Props) {
  const { game, cursor, orientation } = props;
  const evaluation = cursor.move ? cursor.move.eval : game.start_eval;
  return (
    <div class="game-board">
      <Player {...props} side={otherSide(orientation)} />
      <div class="barred">
        <EvalBar evaluation={cursor.lines.playing ? undefined : evaluation} orientation={orientation} />
        <Board {...cursor.board} orientation={orientation} />
      </div>
      <Player {...props} side={orientation} />
    </div>
  );
}

function Player({ game, cursor, accuracy, unit = "accuracy", side }: Props & { side: Side }) {
  const rating = tag(game.headers, `${SIDE_NAMES[side]}Elo`);
  const clock = game.moves
    .slice(Math.max(0, cursor.ply - 2), cursor.ply)
    .find((move) => move.color === side)?.clock;
  const figure = accuracy?.[side];
  return (
    <div class="player">
      <SideDot side={side} />
      <b class="truncate">{playerName(game.headers, side)}</b>
      {rating && <span class="muted num truncate">{rating}</span>}
      <span class="player-figures num">
        {figure != null && (
          <span class="tag accent">
            {figure.toFixed(1)} {unit}
          </span>
        )}
        {clock != null && <span class="tag">{clockText(clock)}</span>}
      </span>
    </div>
  );
}

import type { Outline, Side } from "../../api";
import { Later, otherSide } from "../../kit";
import { usePageKeys } from "../../shell/keys";
import { setQuery } from "../../shell/router";
import { scale } from "../../state/scale";
import type { Session } from "../../state/session";
import { Controls } from "../../viewer/Controls";
import { useCursor } from "../../viewer/cursor";
import { GameBoard } from "../../viewer/GameBoard";
import { Graph } from "../../viewer/Graph";
import { MoveList } from "../../viewer/MoveList";
import { steppingKeys } from "../../viewer/stepping";
import { Announcer } from "../../viewer/Verdict";
import { Depth } from "./Depth";
import { MoveCard } from "./MoveCard";
import { Overview } from "./Overview";
import { Status } from "./Status";

interface Props {
  open: Session;
  /** The review if there is one yet, else the outline. */
  game: Outline;
  ply: number;
  side: Side;
}

export function Workspace({ open, game, ply, side }: Props) {
  const { review, finished } = open;
  const cursor = useCursor(game, { ply }, (to) => setQuery({ ply: to.ply || null }));
  const flip = () => setQuery({ side: otherSide(side) });
  usePageKeys(steppingKeys(cursor.stepper, { f: flip, Escape: cursor.lines.leave }));
  const accuracy = finished && {
    white: review?.white.accuracy[scale.value],
    black: review?.black.accuracy[scale.value],
  };
  // On a phone the overview and the list are far below the board that they change.
  const reveal = (to: number) => {
    cursor.go(to);
    document.querySelector(".review-board")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <>
      <div class="review-board">
        <Later frames={review ? 0 : 1} meanwhile={<div class="board" />}>
          <GameBoard game={game} cursor={cursor} orientation={side} accuracy={accuracy} />
        </Later>
      </div>
      <div class="review-side">
        <Status />
        <MoveCard open={open} game={game} cursor={cursor} side={side} onPly={reveal} />
        <div class="card review-moves">
          <MoveList moves={game.moves} ply={cursor.ply} onPly={reveal} />
        </div>
        <Controls stepper={cursor.stepper} onFlip={flip} />
      </div>
      <Graph game={game} ply={cursor.ply} onPly={cursor.go} />
      <Overview open={open} ply={cursor.ply} side={side} onPly={reveal} />
      <Later frames={review ? 0 : 1}>
        <Depth open={open} />
      </Later>
      <Announcer cursor={cursor} />
    </>
  );
}

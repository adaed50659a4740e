import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Side } from "../api";
import { otherSide } from "../kit/labels";
import { Controls } from "./Controls";
import { useCursor } from "./cursor";
import { GameBoard } from "./GameBoard";
import { Graph } from "./Graph";
import { MoveList } from "./MoveList";
import type { ShownGame } from "./shown";
import { steppingKeys } from "./stepping";
import type { Place } from "./tree";
import { Announcer, AuthorWords, Verdict } from "./Verdict";

interface Props {
  game: ShownGame;
  accuracy?: Partial<Record<Side, number | null>>;
  /** Shown at the starting position. */
  summary?: string;
  /** Where it opens. */
  ply?: number;
  side?: Side;
  /** Drawn underneath, knowing where the reader is. */
  footer?: (ply: number, side: Side) => ComponentChildren;
}

/** A whole review in one box, as an embed shows it. Keys act only while the focus is inside. */
export function Viewer({ game, accuracy, summary, footer, ...opening }: Props) {
  const [place, setPlace] = useState<Place>({ ply: opening.ply ?? 0 });
  const [side, setSide] = useState(opening.side ?? "white");
  const cursor = useCursor(game, place, setPlace);
  const flip = () => setSide(otherSide(side));
  const onKeyDown = steppingKeys(cursor.stepper, { f: flip, Escape: cursor.leave });
  return (
    <section class="viewer" aria-label="Game review" tabIndex={-1} onKeyDown={onKeyDown}>
      <div class="viewer-grid">
        <GameBoard game={game} cursor={cursor} orientation={side} accuracy={accuracy} />
        <div class="viewer-side">
          <Controls stepper={cursor.stepper} onFlip={flip} />
          <Verdict cursor={cursor} start={game.start_eval}>
            {!cursor.move && summary && <p class="note">{summary}</p>}
            <AuthorWords said={cursor.said} />
          </Verdict>
          <MoveList
            moves={game.moves}
            comment={game.comment}
            ply={cursor.ply}
            line={cursor.node.line}
            onPly={cursor.go}
          />
        </div>
        {game.start_eval && <Graph game={game} ply={cursor.ply} onPly={cursor.go} />}
      </div>
      {footer?.(cursor.ply, side)}
      <Announcer cursor={cursor} />
    </section>
  );
}

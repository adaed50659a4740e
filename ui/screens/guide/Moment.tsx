import { Eye } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Attempt, KeyMoment } from "../../api";
import { Button } from "../../kit";
import { Puzzle } from "../../parts/play/Puzzle";
import { usePageKeys } from "../../shell/keys";
import { Board } from "../../viewer/Board";
import { frameProps, useLinePlayer } from "../../viewer/line";
import { LeaveLine, Note, PlayableLine } from "../../viewer/Note";
import { steppingKeys } from "../../viewer/stepping";
import { VerdictHeading } from "../../viewer/Verdict";

/** Long enough to see one's own move land before the board goes back to the game's. */
const FOUND_MS = 900;

interface Props {
  moment: KeyMoment;
  /** The way to the next step. */
  onward: ComponentChildren;
}

/** Asks first, and explains once the move is found or given up. */
export function Moment({ moment, onward }: Props) {
  const [found, setFound] = useState<Attempt>();
  const [told, setTold] = useState(false);
  useEffect(() => {
    const timer = found && setTimeout(() => setTold(true), FOUND_MS);
    return () => clearTimeout(timer);
  }, [found]);
  if (told) return <Explained moment={moment} onward={onward} found={found} />;
  const giveUp = (solved: boolean) =>
    !solved && (
      <Button variant="ghost" icon={Eye} onClick={() => setTold(true)}>
        Skip to the answer
      </Button>
    );
  return <Puzzle task={{ ...moment, note: moment.played.note }} onSolved={setFound} actions={giveUp} />;
}

function Explained({ moment: { played, frame, picture }, onward, found }: Props & { found?: Attempt }) {
  const lines = useLinePlayer(played);
  usePageKeys(lines.stepper ? steppingKeys(lines.stepper, { Escape: lines.leave }) : () => {});
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), []);
  const board = lines.board ?? { ...frameProps(picture.position), arrows: picture.arrows };
  const note = !played.note_hidden && played.note;
  const best = played.best_step ? [played.best_step] : [];
  return (
    <div class="stage puzzle guide-told">
      <Board {...board} orientation={played.color} />
      <section class="card stack" ref={panel} tabIndex={-1} aria-label="What happened in the game">
        {found && (
          <p class="puzzle-feedback right">
            <b>Right.</b> {found.feedback}
          </p>
        )}
        <div class="stack tight">
          <VerdictHeading move={played} />
          {note ? (
            <Note note={note} before={frame} after={played} player={lines} />
          ) : (
            <PlayableLine line={{ title: "Better", from: frame, steps: best, arrows: [] }} player={lines} />
          )}
          {played.comment && <blockquote class="guide-comment">{played.comment}</blockquote>}
          {!lines.playing && <p class="small muted">{picture.caption}</p>}
        </div>
        <div class="row puzzle-actions">
          {onward}
          <LeaveLine player={lines} />
        </div>
      </section>
    </div>
  );
}

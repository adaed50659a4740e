import type { ComponentChildren } from "preact";
import type { Side } from "../api";
import { LABELS, LabelBadge, SIDE_NAMES } from "../kit/labels";
import { betterMove, type Cursor } from "./cursor";
import { Score } from "./EvalBar";
import { LeaveLine, Note, PlayableLine } from "./Note";
import { glyphText, moveName, type Said, type ShownEvaluation, type ShownMove } from "./shown";

/** A move, its label, and the score that it leaves. Without a move, the starting position. */
export function VerdictHeading({
  move,
  evaluation = move?.eval,
}: {
  move?: ShownMove;
  evaluation?: ShownEvaluation;
}) {
  const label = move?.label;
  return (
    <div class="verdict-heading">
      {label && <LabelBadge label={label} />}
      <div>
        <h2>
          {move ? moveName(move) + glyphText(move) : "Starting position"}{" "}
          {label && <span class={`tone-${label} toned`}>{LABELS[label].name}</span>}
        </h2>
        {evaluation && <p class="band small muted">{evaluation.band}</p>}
      </div>
      {evaluation && <Score evaluation={evaluation} />}
    </div>
  );
}

/** All that is said about the move on the board. `children` follow the note. */
export function Verdict({
  cursor,
  start,
  reader,
  leaving = true,
  children,
}: {
  cursor: Pick<Cursor, "move" | "before" | "lines">;
  start?: ShownEvaluation;
  /** Who "you" is. Without it, whoever moved. */
  reader?: Side | null;
  /** Whether to offer the way out of a line. */
  leaving?: boolean;
  children?: ComponentChildren;
}) {
  const { move, before, lines } = cursor;
  const note = move && noteOn(move, reader);
  const better = move && !note && betterMove(move);
  return (
    <div class="verdict stack tight">
      <VerdictHeading move={move} evaluation={move ? move.eval : start} />
      {note && <Note note={note} before={before} after={move} player={lines} />}
      {!note && !move?.note_hidden && move?.remark && <p class="note">{move.remark.text}</p>}
      {better && (
        <PlayableLine line={{ title: "Best", from: before, steps: [better], arrows: [] }} player={lines} />
      )}
      {children}
      {leaving && <LeaveLine player={lines} />}
    </div>
  );
}

/** Our note on a move, unless the author has hidden it, worded for the reader. */
function noteOn({ note, note_hidden, color }: ShownMove, reader?: Side | null): ShownMove["note"] {
  if (!note || note_hidden) return null;
  if (!reader || reader === color) return note;
  return { ...note, text: note.text_to_opponent ?? `To ${SIDE_NAMES[color]}: ${note.text}` };
}

/** The author's comment, set apart from our words. */
export function AuthorWords({ said: { comment }, by = "Author's note" }: { said: Said; by?: string }) {
  return comment ? (
    <div class="author-words">
      <span class="eyebrow">{by}</span>
      <p class="words" dir="auto">
        {comment}
      </p>
    </div>
  ) : null;
}

/** Tells a screen reader each move as it comes on the board, with its verdict. */
export function Announcer({
  cursor: { move, lines },
  reader,
}: {
  cursor: Pick<Cursor, "move" | "lines">;
  reader?: Side | null;
}) {
  const step = lines.playing?.line.steps[lines.playing.at - 1];
  const ours = move && !move.note_hidden && (noteOn(move, reader) ?? move.remark)?.text;
  const said = move
    ? [move.spoken ?? moveName(move), ours, move.comment].filter(Boolean).join(" ")
    : "Starting position";
  return (
    <p class="sr-only announcer" aria-live="polite" aria-atomic="true">
      {step ? `In the line: ${moveName(step)}` : said}
    </p>
  );
}

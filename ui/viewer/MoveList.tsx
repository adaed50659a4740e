import { Flag } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "../kit/classes";
import { LabelBadge, NOTABLE } from "../kit/labels";
import { durationText, moveName, type ShownMove } from "./shown";

/** Moves, and then their verdicts, drawn in a frame while a review runs, so that it cannot hold the page up. */
const BATCH = 30;

interface Props {
  moves: ShownMove[];
  ply: number;
  onPly: (ply: number) => void;
}

export function MoveList({ moves, ply, onPly }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const choose = useRef(onPly);
  choose.current = onPly;
  /** Until then the list is at its top, and need not be measured. */
  const moved = useRef(false);
  const judged = !!moves[0]?.label;
  const [ready] = useState(judged);
  const room = useBatches(judged ? 0 : moves.length);
  const listed = judged ? moves : moves.slice(0, room);
  const badged = useBatches(judged && !ready ? moves.length : 0);

  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const current = box.querySelector<HTMLElement>("[tabindex='0']");
    moved.current ||= ply > 0;
    if (!current || !moved.current) return;
    // Not scrollIntoView, which would also scroll the page away from the board.
    box.scrollTop = current.offsetTop - (box.clientHeight - current.offsetHeight) / 2;
    if (box.matches(":focus-within")) current.focus({ preventScroll: true });
  }, [ply, ply <= listed.length]);

  const rows: number[][] = [];
  listed.forEach((move, index) => {
    if (move.color === "white" || !index) rows.push([]);
    rows.at(-1)?.push(index);
  });
  return (
    <ol class="move-list" ref={list} aria-label="Moves">
      {rows.map((row) => (
        <li key={row[0]}>
          <span class="muted num">{Number.parseInt(moves[row[0] ?? 0]?.number ?? "", 10)}</span>
          {row.map((index) => (
            <Move
              key={index}
              move={moves[index] as ShownMove}
              ply={index + 1}
              shown={ply}
              plain={!ready && index >= badged}
              choose={choose}
            />
          ))}
        </li>
      ))}
    </ol>
  );
}

/** Counts from nothing to `total`, a batch a frame. */
function useBatches(total: number): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (count < total) setCount(count + BATCH);
  }, [count, total]);
  return count;
}

interface MoveProps {
  move: ShownMove;
  ply: number;
  shown: number;
  /** Its verdict is not drawn yet. */
  plain: boolean;
  choose: { current: Props["onPly"] };
}

/** Drawn again only when its own look changes, which keeps a long game cheap while its review fills in. */
function Move({ move, ply, shown, plain, choose }: MoveProps) {
  const { san, color, label, spent } = move;
  const [current, tabStop, flagged] = [ply === shown, ply === (shown || 1), move.exempt === "flag"];
  const notable = label && !plain && NOTABLE.includes(label);
  // It starts with the visible text, for those who speak to their browser.
  const name = [moveName(move), spent != null && durationText(spent), label, flagged && "flag race"]
    .filter(Boolean)
    .join(", ");
  return useMemo(
    () => (
      <button
        type="button"
        class={classes("move", color, notable ? `tone-${label}` : "routine")}
        data-ply={ply}
        data-label={label}
        aria-label={name}
        aria-current={current || undefined}
        tabIndex={tabStop ? 0 : -1}
        onClick={() => choose.current(ply)}
      >
        {label && !plain ? <LabelBadge label={label} /> : <span class="badge" />}
        <span class={notable ? "toned" : undefined}>{san}</span>{" "}
        <span class="move-time num">
          {flagged && <Flag size={11} aria-hidden="true" />}
          {spent != null && durationText(spent)}
        </span>
      </button>
    ),
    [name, current, tabStop, plain],
  );
}

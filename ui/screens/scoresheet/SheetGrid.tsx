import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sheet } from "../../api";
import { classes, SIDE_NAMES } from "../../kit";

interface Props {
  sheet: Sheet;
  at: number;
  onGo: (at: number) => void;
}

/** The moves in two columns, as on paper. The arrow keys move through it, so it is one stop for Tab. */
export function SheetGrid({ sheet, at, onGo }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const playable = sheet.steps.length;
  useLayoutEffect(() => {
    const [box, cell] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!box || !cell) return;
    box.scrollTop = cell.offsetTop - box.clientHeight / 2;
    if (box.contains(document.activeElement)) cell.focus({ preventScroll: true });
  }, [at, sheet]);
  const last = sheet.rows.at(-1)?.cells.at(-1)?.index ?? 0;
  return (
    <ol ref={list} class="sheet-grid" aria-label="Score sheet">
      {sheet.rows.map(({ number, cells }) => (
        <li key={number}>
          <span class="muted num">{number}</span>
          {cells.map(({ index, color, san }) => (
            <button
              key={index}
              type="button"
              class={classes(color, !!sheet.fault && index === playable && "wrong")}
              aria-label={`${number}, ${SIDE_NAMES[color]}: ${san || "the next move"}`}
              aria-current={index === at ? "step" : undefined}
              tabIndex={index === Math.min(at, last) ? 0 : -1}
              disabled={index > playable}
              onClick={() => onGo(index)}
            >
              {san}
            </button>
          ))}
        </li>
      ))}
    </ol>
  );
}

import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { GameInfo } from "../../api";
import { SIDES, SideDot } from "../../kit";

interface Props {
  info: GameInfo;
  /** What leads the row: its number, or how it went. */
  mark: ComponentChildren;
  facts: (string | false | undefined)[];
  problem?: string;
  onPick: () => void;
}

export function GameRow({ info, mark, facts, problem, onPick }: Props) {
  const named = info.white.name || info.black.name || !info.chapter;
  return (
    <li>
      <button type="button" class="home-row" onClick={onPick}>
        <span class="home-row-mark small muted num">{mark}</span>
        <span class="home-row-players">
          {named ? (
            SIDES.map((side) => (
              <span key={side}>
                <SideDot side={side} />
                <b class="truncate">{info[side].shown}</b>
                <span class="small muted num">{info[side].rating}</span>
              </span>
            ))
          ) : (
            <b class="truncate">{info.chapter}</b>
          )}
        </span>
        <span class={`home-row-facts small ${problem ? "field-error" : "muted truncate"}`}>
          {problem ?? facts.filter(Boolean).join(" · ")}
        </span>
        <span class="home-row-result num">{info.score}</span>
        <ChevronRight size={16} aria-hidden="true" />
      </button>
    </li>
  );
}

import { ChevronRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { SIDE_NAMES, SIDES, SideDot } from "../../kit";

interface Props {
  tags: Record<string, string>;
  /** What leads the row: its number, or how it went. */
  mark: ComponentChildren;
  facts: (string | false | undefined)[];
  problem?: string;
  onPick: () => void;
}

export function GameRow({ tags, mark, facts, problem, onPick }: Props) {
  const named = tags.White || tags.Black || !tags.ChapterName;
  return (
    <li>
      <button type="button" class="home-row" onClick={onPick}>
        <span class="home-row-mark small muted num">{mark}</span>
        <span class="home-row-players">
          {named ? (
            SIDES.map((side) => (
              <span key={side}>
                <SideDot side={side} />
                <b class="truncate">{(side === "white" ? tags.White : tags.Black) ?? SIDE_NAMES[side]}</b>
                <span class="small muted num">{side === "white" ? tags.WhiteElo : tags.BlackElo}</span>
              </span>
            ))
          ) : (
            <b class="truncate">{tags.ChapterName}</b>
          )}
        </span>
        <span class={`home-row-facts small ${problem ? "field-error" : "muted truncate"}`}>
          {problem ?? facts.filter(Boolean).join(" · ")}
        </span>
        <span class="home-row-result num">{tags.Result?.replaceAll("1/2", "½").replace("-", "–")}</span>
        <ChevronRight size={16} aria-hidden="true" />
      </button>
    </li>
  );
}

import { Trash2 } from "lucide-preact";
import { IconButton, SIDES, SideDot } from "../../kit";
import { href } from "../../shell/router";
import type { Card } from "../../storage/library";
import { playerName, tag } from "../../viewer/shown";
import { CHOICES, dateOf, effortOf } from "./filters";

export function GameRow({ card, onDelete }: { card: Card; onDelete: () => void }) {
  const { headers, verdict } = card;
  const names = SIDES.map((side) => playerName(headers, side));
  return (
    <li>
      <a href={href(`/review/${card.id}`)}>
        <span class="library-players">
          {SIDES.map((side, index) => (
            <span key={side}>
              <SideDot side={side} />
              <strong class="truncate">{names[index]}</strong>
              <span class="small muted num" title="Accuracy">
                {verdict?.accuracy[side]?.toFixed(1).concat("%")}
              </span>
            </span>
          ))}
        </span>
        <span class="num library-result">
          {headers.Result?.replaceAll("1/2", "½").replace("-", "–").replace("*", "")}
        </span>
        <span class="small library-about">
          <span class="truncate">{verdict?.opening?.name}</span>
          <span class="truncate muted">
            {[dateOf(card), tag(headers, "Event")].filter(Boolean).join(" · ")}
          </span>
        </span>
        <span class="tag">{CHOICES.effort.options[effortOf(card)]}</span>
      </a>
      <IconButton icon={Trash2} size="sm" label={`Delete ${names.join(" – ")}`} onClick={onDelete} />
    </li>
  );
}

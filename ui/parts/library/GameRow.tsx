import type { ComponentChildren } from "preact";
import type { Card } from "../../api";
import { SIDES, SideDot } from "../../kit";
import { href } from "../../shell/router";
import { gameName } from "../../viewer/shown";
import "./games.css";

export const EFFORTS = { quick: "Quick", standard: "Standard", deep: "Deep", unfinished: "No review" };

export function effortOf(card: Card): keyof typeof EFFORTS {
  return card.reviewed ? (card.settings.effort ?? "standard") : "unfinished";
}

export const titleOf = ({ info }: Card) => gameName(info);

/** One game in a list of the class `library-games`. `children` stand beside the link. */
export function GameRow({ card, children }: { card: Card; children?: ComponentChildren }) {
  const { info, reviewed } = card;
  return (
    <li>
      <a href={href(`/review/${card.id}`)}>
        <span class="library-players">
          {SIDES.map((side) => (
            <span key={side}>
              <SideDot side={side} />
              <strong class="truncate">
                <bdi>{info[side].shown}</bdi>
              </strong>
              <span class="small muted num" title="Accuracy">
                {reviewed?.accuracy[side]?.toFixed(1).concat("%")}
              </span>
            </span>
          ))}
        </span>
        <span class="num library-result">{info.score}</span>
        <span class="small library-about">
          <span class="truncate">{reviewed?.opening?.name}</span>
          <span class="truncate muted">{[info.date, info.event].filter(Boolean).join(" · ")}</span>
        </span>
        <span class="tag">{EFFORTS[effortOf(card)]}</span>
      </a>
      {children}
    </li>
  );
}

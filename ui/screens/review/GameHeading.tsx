import type { Side } from "../../api";
import { ShareMenu } from "../../parts/sharing/ShareMenu";
import type { Session } from "../../state/session";
import { gameName, tag } from "../../viewer/shown";
import { PasteBar } from "./PasteBar";

export function GameHeading({ open, ply, side }: { open: Session | null; ply: number; side: Side }) {
  const { outline, review, finished } = open ?? {};
  const headers = outline?.headers ?? {};
  const opening = review?.opening && `${review.opening.eco} ${review.opening.name}`;
  const facts = [opening, outline?.chess960 && "Chess960", tag(headers, "Event"), tag(headers, "Date")];
  const result = outline && outline.result !== "*" && outline.result.replaceAll("1/2", "½").replace("-", "–");
  return (
    <div class="review-head">
      <div class="review-title">
        <div class="row">
          <h1 class="truncate">{outline ? gameName(headers) : "Game review"}</h1>
          {result && <span class="tag truncate">{result}</span>}
        </div>
        <p class="small muted truncate">{facts.filter(Boolean).join(" · ")}</p>
      </div>

      <div class="review-paste">
        <PasteBar />
      </div>
      <div class="review-share row">
        {outline && <ShareMenu pgn={outline.pgn} review={finished && review} ply={ply} side={side} />}
      </div>
    </div>
  );
}

import { Keyboard, Pencil } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Side } from "../../api";
import { IconButton } from "../../kit";
import { DetailsDialog } from "../../parts/details/DetailsDialog";
import { ShareMenu } from "../../parts/sharing/ShareMenu";
import type { Session } from "../../state/session";
import { gameName, isolated } from "../../viewer/shown";
import { PasteBar } from "./PasteBar";
import { Shortcuts } from "./Shortcuts";

export function GameHeading({ open, ply, side }: { open: Session | null; ply: number; side: Side }) {
  const { outline, review, finished } = open ?? {};
  const [dialog, setDialog] = useState<"keys" | "details">();
  const close = () => setDialog(undefined);
  const info = outline?.info;
  const opening = review?.opening && `${review.opening.eco} ${review.opening.name}`;
  const facts = [opening, outline?.chess960 && "Chess960", isolated(info?.event ?? ""), info?.date];
  return (
    <div class="review-head">
      <div class="review-title">
        <div class="row">
          <h1 class="truncate">{outline ? gameName(outline.info) : "Game review"}</h1>
          {info?.score && <span class="tag">{info.score}</span>}
          {outline && (
            <IconButton
              size="sm"
              icon={Pencil}
              label="Edit details"
              aria-haspopup="dialog"
              onClick={() => setDialog("details")}
            />
          )}
        </div>
        <p class="small muted truncate">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <PasteBar />
      {outline && <ShareMenu pgn={outline.pgn} review={finished && review} ply={ply} side={side} />}
      <IconButton
        class="review-keys-button"
        size="sm"
        icon={Keyboard}
        label="Keys"
        onClick={() => setDialog("keys")}
      />
      {dialog === "details" && outline && <DetailsDialog id={outline.id} onClose={close} />}
      {dialog === "keys" && <Shortcuts onClose={close} />}
    </div>
  );
}

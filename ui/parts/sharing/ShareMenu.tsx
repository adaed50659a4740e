import "./share.css";
import { CodeXml, Share2 } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Review, Side } from "../../api";
import { Button } from "../../kit";
import { EmbedDialog } from "./EmbedDialog";
import { ShareDialog } from "./ShareDialog";

interface Props {
  pgn: string;
  /** Once it is finished. */
  review?: Review;
  ply: number;
  side: Side;
}

export function ShareMenu({ pgn, review, ply, side }: Props) {
  const [open, setOpen] = useState<"share" | "embed">();
  const shared = { ply, side, onClose: () => setOpen(undefined) };
  return (
    <>
      <Button size="sm" icon={Share2} aria-haspopup="dialog" onClick={() => setOpen("share")}>
        Share
      </Button>
      <Button
        size="sm"
        icon={CodeXml}
        aria-haspopup="dialog"
        disabled={!review}
        onClick={() => setOpen("embed")}
      >
        Embed
      </Button>
      {open === "share" && <ShareDialog pgn={pgn} review={review} {...shared} />}
      {open === "embed" && review && <EmbedDialog review={review} {...shared} />}
    </>
  );
}

import "./share.css";
import { CodeXml, Share2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit";
import { ShareDialog, type Shared, type Way } from "./ShareDialog";

export function ShareMenu(shared: Shared) {
  const [open, setOpen] = useState<Way>();
  return (
    <>
      <Button size="sm" icon={Share2} aria-haspopup="dialog" onClick={() => setOpen("link")}>
        Share
      </Button>
      <Button
        size="sm"
        icon={CodeXml}
        aria-haspopup="dialog"
        disabled={!shared.review}
        onClick={() => setOpen("embed")}
      >
        Embed
      </Button>
      {open && <ShareDialog {...shared} way={open} onWay={setOpen} onClose={() => setOpen(undefined)} />}
    </>
  );
}

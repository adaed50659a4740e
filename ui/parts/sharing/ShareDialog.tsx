import type { EmbedCodeArgs, Review, Side } from "../../api";
import { useCall } from "../../bridge/useCall";
import { Dialog, Notice } from "../../kit";
import { SITE } from "../../offline/release";
import { scale } from "../../state/scale";
import { CopyBox } from "./CopyBox";
import { Downloads } from "./Downloads";
import { svgUrl } from "./picture";

interface Props {
  pgn: string;
  review?: Review;
  ply: number;
  side: Side;
  onClose: () => void;
}

export function ShareDialog({ pgn, review, ply, side, onClose }: Props) {
  const link = useCall("game_link", { pgn, view: { ply, side }, site: SITE });
  return (
    <Dialog title="Share and export" onClose={onClose}>
      <div class="stack tight">
        {link.error ? (
          <Notice kind="error">{link.error}</Notice>
        ) : (
          <CopyBox what="link" text={link.value} rows={1} />
        )}
        <p class="small muted">The link holds the game itself and opens at this move. No server sees it.</p>
      </div>
      {review ? (
        <Files what={{ review, view: { ply, side }, scale: scale.value, site: SITE }} />
      ) : (
        <Notice>The picture and the files will be here once the analysis has finished.</Notice>
      )}
    </Dialog>
  );
}

function Files({ what }: { what: EmbedCodeArgs }) {
  const { value, error } = useCall("export_file", { ...what, format: "svg" });
  return (
    <>
      <div class="share-picture">
        {value && <img src={svgUrl(value.text)} alt="The summary: key position, accuracy and graph" />}
        {error && <Notice kind="error">{error}</Notice>}
      </div>
      <Downloads kinds={["png", "pgn", "csv", "json"]} what={what} />
    </>
  );
}

import { useState } from "preact/hooks";
import type { Review, Side } from "../../api";
import { useCall } from "../../bridge/useCall";
import type { View } from "../../embed/options";
import { Dialog, Field, Notice, Segmented, SIDE_NAMES, Tabs } from "../../kit";
import { SITE } from "../../offline/release";
import { scale } from "../../state/scale";
import { CopyBox } from "./CopyBox";
import { Downloads } from "./Downloads";

const THEMES = { auto: "Reader's", light: "Light", dark: "Dark" };
const WAYS = { iframe: "Iframe", script: "Script tag", file: "HTML file" };
const HINTS = {
  iframe: "For blogs that allow no scripts. Paste it in an HTML block.",
  script: "For pages that allow scripts. It takes just the height it needs.",
  file: "To send, keep or upload anywhere. It needs no server.",
};
const ON_THIS_COMPUTER = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(location.hostname);

interface Props {
  review: Review;
  ply: number;
  side: Side;
  onClose: () => void;
}

export function EmbedDialog({ review, ply, side, onClose }: Props) {
  const [view, setView] = useState<View>({ ply, side, theme: "auto" });
  const [way, setWay] = useState<keyof typeof WAYS>("iframe");
  const choose = (change: Partial<View>) => setView({ ...view, ...change });
  const what = { review, view, scale: scale.value, site: SITE };
  const { value: code, error } = useCall("embed_code", what);
  return (
    <Dialog title="Embed this review" wide onClose={onClose}>
      <div class="share-embed">
        <div class="stack">
          <Field label="Starting move">
            <select
              class="input"
              value={view.ply}
              onChange={(event) => choose({ ply: +event.currentTarget.value })}
            >
              <option value={0}>Start of the game</option>
              {review.moves.map((move) => (
                <option key={move.ply} value={move.ply}>
                  {`${move.number} ${move.san}${move.note ? ` (${move.label})` : ""}`}
                </option>
              ))}
            </select>
          </Field>
          <div class="field">
            <span class="field-label">Side at the bottom</span>
            <Segmented
              label="Side"
              options={SIDE_NAMES}
              value={view.side}
              onChange={(to) => choose({ side: to })}
            />
          </div>
          <div class="field">
            <span class="field-label">Theme</span>
            <Segmented
              label="Theme"
              options={THEMES}
              value={view.theme}
              onChange={(theme) => choose({ theme })}
            />
          </div>
          <Tabs label="How to embed" options={WAYS} value={way} onChange={setWay}>
            <div class="stack tight">
              <p class="small muted">{HINTS[way]}</p>
              {way === "file" ? (
                <Downloads kinds={["html"]} what={what} />
              ) : (
                <CopyBox what="code" text={code?.[way]} rows={5} />
              )}
            </div>
          </Tabs>
          {ON_THIS_COMPUTER && way !== "file" && (
            <Notice kind="warning">
              This code points at your own computer, which readers cannot reach. Make it on a hosted copy of
              Plywise, or use the HTML file.
            </Notice>
          )}
        </div>
        <div class="share-preview">
          {error && <Notice kind="error">{error}</Notice>}
          {code && <Preview url={code.preview} />}
        </div>
      </div>
    </Dialog>
  );
}

/** A new frame for each address, since changing a frame's address would add to the Back button's history. */
function Preview({ url }: { url: string }) {
  return <iframe key={url} title="Preview of the embed" src={url} />;
}

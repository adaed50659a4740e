import { useState } from "preact/hooks";
import type { EmbedCode, EmbedCodeArgs } from "../../api";
import { type Asked, useCall } from "../../bridge/useCall";
import { Notice, SIDE_NAMES } from "../../kit";
import { CopyBox } from "./CopyBox";
import { Choice, type Choosing, MoveChoice } from "./choices";
import { Downloads } from "./Downloads";
import { Panel } from "./Panel";

const THEMES = { auto: "Auto", light: "Light", dark: "Dark" };
const FORMS = { iframe: "Iframe", script: "Script tag", file: "HTML file" };
const HINTS = {
  iframe: "For blogs that allow no scripts. Paste it in an HTML block.",
  script: "For pages that allow scripts. It takes just the height it needs.",
  file: "To send, keep or upload anywhere. It needs no server.",
};

export function EmbedPanel({ local, ...choosing }: Choosing & { local: boolean }) {
  const { review, choices, choose } = choosing;
  const [form, setForm] = useState<keyof typeof FORMS>("iframe");
  const code = useCall("embed_code", { review, choices });
  const moves = review.moves.slice(choices.first - 1, choices.last ?? undefined);
  return (
    <Panel {...choosing} preview={<Frame {...code} />}>
      <div class="share-pair">
        <MoveChoice
          label="Starting move"
          none="The start"
          moves={moves}
          value={choices.ply}
          onChange={(ply) => choose({ ply })}
        />
        <MoveChoice
          label="Ask the reader at"
          none="No question"
          moves={moves}
          value={choices.ask[0] ?? 0}
          onChange={(ply) => choose(ply ? { ask: [ply], ply: ply - 1 } : { ask: [] })}
        />
      </div>
      <div class="row spread">
        <Choice
          label="Side"
          options={SIDE_NAMES}
          value={choices.side}
          onChange={(side) => choose({ side })}
        />
        <Choice
          label="Theme"
          options={THEMES}
          value={choices.theme}
          onChange={(theme) => choose({ theme })}
        />
      </div>
      <Choice label="Form" options={FORMS} value={form} onChange={setForm}>
        <p class="small muted">{HINTS[form]}</p>
      </Choice>
      {form === "file" ? (
        <Downloads kinds={["html"]} what={{ review, choices }} />
      ) : (
        <CopyBox what="code" text={code.value?.[form]} rows={1} />
      )}
      {local && form !== "file" && (
        <Notice kind="warning">
          This code points at your own computer or network, which readers cannot reach. Make it on a hosted
          copy of Plywise, or use the HTML file.
        </Notice>
      )}
    </Panel>
  );
}

export function EmbedPreview(what: EmbedCodeArgs) {
  return <Frame {...useCall("embed_code", what)} />;
}

/** A new frame for each address, since changing a frame's address would add to the Back button's history. */
function Frame({ value, error }: Asked<EmbedCode>) {
  if (error) return <Notice kind="error">{error}</Notice>;
  return value ? <iframe key={value.preview} title="Preview" src={value.preview} /> : null;
}

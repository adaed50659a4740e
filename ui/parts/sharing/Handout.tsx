import { Printer } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HandoutParts } from "../../api";
import { useCall } from "../../bridge/useCall";
import { Button, Notice, SIDE_NAMES } from "../../kit";
import { Check, Choice, type Choosing } from "./choices";
import { Downloads } from "./Downloads";
import { Panel } from "./Panel";

export function HandoutPanel(choosing: Choosing) {
  const { review, choose } = choosing;
  const choices = { ...choosing.choices, ask: [] };
  const { value, error } = useCall("handout", { review, choices });
  const [paper, setPaper] = useState<Window | null>(null);
  useLayoutEffect(() => {
    if (paper) fill(paper as typeof window, value);
  }, [paper, value]);
  const frame = useRef<HTMLIFrameElement>(null);
  const preview = error ? (
    <Notice kind="error">{error}</Notice>
  ) : (
    <iframe
      ref={frame}
      class="share-paper"
      title="Preview of the handout"
      srcdoc="<!doctype html><html lang='en'>"
      onLoad={() => setPaper(frame.current?.contentWindow ?? null)}
    />
  );
  return (
    <Panel {...choosing} preview={preview}>
      <Choice label="Side" options={SIDE_NAMES} value={choices.side} onChange={(side) => choose({ side })} />
      <div class="stack tight">
        <Check on={choices.exercises} onChange={(exercises) => choose({ exercises })}>
          Exercises, with the answers on the last page
        </Check>
        {choices.notes !== "mine" && (
          <Check on={choices.remarks} onChange={(remarks) => choose({ remarks })}>
            With remarks on ordinary moves
          </Check>
        )}
        <p class="small muted">
          Diagrams stand at the key moments, and wherever you drew an arrow or marked a move as good or bad.
        </p>
      </div>
      <Button variant="primary" icon={Printer} disabled={!value || !paper} onClick={() => paper?.print()}>
        Print or save as PDF
      </Button>
      <Downloads kinds={["handout"]} what={{ review, choices }} />
    </Panel>
  );
}

/** Python has escaped every word of the body. */
function fill(paper: typeof window, parts?: HandoutParts): void {
  const sheet = new paper.CSSStyleSheet();
  sheet.replaceSync(parts?.style ?? "");
  paper.document.adoptedStyleSheets = [sheet];
  paper.document.title = parts?.title ?? "";
  paper.document.body.innerHTML = parts?.body ?? "";
}

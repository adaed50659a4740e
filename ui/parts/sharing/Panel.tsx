import type { ComponentChildren } from "preact";
import { type Choosing, ContentChoices } from "./choices";

/** One way to publish: the choices, with a preview beside them or, on a phone, below. */
export function Panel(props: Choosing & { preview: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="share-panel">
      <div class="stack">
        <ContentChoices {...props} />
        {props.children}
      </div>
      <div class="share-preview">{props.preview}</div>
    </div>
  );
}

import { ZoomIn } from "lucide-preact";
import { Button, Segmented } from "../../kit";
import { EFFORT_NAMES } from "../../state/effort";
import {
  canLookDeeper,
  changeEffort,
  lookDeeper,
  reviewState,
  type Session,
  WHOLE_GAME,
} from "../../state/session";
import { Status } from "./Status";

/** How hard this game was searched, and the ways to search harder. */
export function Depth({ open: { settings, finished } }: { open: Session }) {
  const looks = finished?.settings.deeper?.[WHOLE_GAME];
  const idle = reviewState.value === "done";
  const deepen = () => idle && lookDeeper([WHOLE_GAME]);
  return (
    <section class="row spread review-depth" aria-label="Search">
      <div class="row">
        <span class="eyebrow">Effort</span>
        <Segmented
          label="Effort"
          options={EFFORT_NAMES}
          value={settings.effort ?? "standard"}
          onChange={changeEffort}
        />
        {canLookDeeper(WHOLE_GAME) && (
          <Button size="sm" icon={ZoomIn} aria-disabled={!idle} onClick={deepen}>
            Look deeper at the whole game
          </Button>
        )}
      </div>
      {!idle && <Status />}
      {finished && idle && (
        <p class="small muted">
          {finished.engine} searched {finished.nodes.toLocaleString("en")} positions
          {looks ? `, with ${looks} deeper ${looks === 1 ? "look" : "looks"}` : ""}.
        </p>
      )}
    </section>
  );
}

import { ChartColumn } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Label, Phase, Review, SideReview } from "../../api";
import { Button, classes, Dialog, LABELS, LabelBadge, SIDES, SideDot } from "../../kit";
import { figure } from "../../parts/accuracy/figure";
import { Headline } from "../../parts/accuracy/Headline";
import { SCALE_NAMES, scale } from "../../state/scale";
import { lookDeeper, type Session } from "../../state/session";
import { Depth } from "./Depth";

const PHASE_NAMES: Record<Phase, string> = {
  opening: "Opening",
  middlegame: "Middlegame",
  endgame: "Endgame",
};

/** Both sides' accuracy. Everything else about the game as a whole is one press away. */
export function Scoreline({ open, onPly }: { open: Session; onPly: (ply: number) => void }) {
  const { review, finished } = open;
  const [shown, setShown] = useState(false);
  const close = () => setShown(false);
  const show = (ply: number) => {
    close();
    onPly(ply);
  };
  return (
    <section class="review-scoreline" aria-label="The whole game">
      <div>
        <h2 class="eyebrow truncate">
          Accuracy{scale.value !== "rooksac" && <span> · {SCALE_NAMES[scale.value]}</span>}
        </h2>
        <p class={classes("num", !finished && "muted")}>
          {SIDES.map((side) => (
            <span key={side}>
              <SideDot side={side} /> {figure(review?.[side].accuracy[scale.value] ?? null)}
            </span>
          ))}
        </p>
      </div>
      <Button size="sm" icon={ChartColumn} aria-haspopup="dialog" onClick={() => setShown(true)}>
        Details
      </Button>
      {shown && (
        <Dialog title="The game in figures" onClose={close}>
          {review && (
            <div class="stack">
              <Headline review={review} provisional={!finished} onPly={show} onDeeper={lookDeeper} />
              <Tallies review={review} />
            </div>
          )}
          <Depth open={open} />
        </Dialog>
      )}
    </section>
  );
}

function Tallies({ review }: { review: Review }) {
  const cells = (figure: (totals: SideReview) => string | number | null | undefined) =>
    SIDES.map((side) => (
      <td key={side} class={figure(review[side]) ? undefined : "muted"}>
        {figure(review[side]) ?? "–"}
      </td>
    ));
  const flagged = review.moves.filter((move) => move.exempt === "flag").length;
  return (
    <div class="stack tight">
      <table class="review-tallies num">
        <thead class="eyebrow">
          <tr>
            <th scope="col">Moves</th>
            <th scope="col">White</th>
            <th scope="col">Black</th>
          </tr>
        </thead>
        <tbody>
          {(Object.keys(LABELS) as Label[]).map((label) => (
            <tr key={label}>
              <th scope="row">
                <LabelBadge label={label} /> {LABELS[label].name}
              </th>
              {cells(({ counts }) => counts[label])}
            </tr>
          ))}
        </tbody>
        <tbody>
          <tr>
            <th scope="rowgroup" colSpan={3} class="eyebrow">
              Accuracy by phase{scale.value !== "rooksac" && " · RookSac"}
            </th>
          </tr>
          {(Object.keys(PHASE_NAMES) as Phase[]).map((phase) => (
            <tr key={phase}>
              <th scope="row">{PHASE_NAMES[phase]}</th>
              {cells(({ phases }) => phases[phase]?.toFixed(1))}
            </tr>
          ))}
        </tbody>
        <tbody>
          <tr>
            <th scope="row">Centipawn loss (ACPL)</th>
            {cells(({ acpl }) => acpl)}
          </tr>
        </tbody>
      </table>
      {flagged > 0 && <p class="small muted">Flag-race moves left out of the RookSac accuracy: {flagged}.</p>}
    </div>
  );
}

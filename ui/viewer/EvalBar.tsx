import type { Side } from "../api";
import { classes } from "../kit/classes";
import type { ShownEvaluation } from "./shown";

export function EvalBar({ evaluation, orientation }: { evaluation?: ShownEvaluation; orientation: Side }) {
  const text = evaluation ? `${evaluation.score}, ${evaluation.band}` : "none yet";
  return (
    <div
      class={classes("eval-bar", orientation, !evaluation && "unknown")}
      role="img"
      aria-label={`Evaluation: ${text}`}
      title={text}
    >
      <div style={{ transform: `scaleY(${(evaluation?.white_win ?? 50) / 100})` }} />
    </div>
  );
}

/** A score from White's side, on the colour of whoever leads. */
export function Score({ evaluation }: { evaluation: ShownEvaluation }) {
  return <span class={classes("score num", evaluation.white_win < 50 && "black")}>{evaluation.score}</span>;
}

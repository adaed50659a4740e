import type { Calculation } from "../../api";
import { Card, classes, LabelBadge, Notice } from "../../kit";
import { Head } from "../../parts/accuracy/Head";

const BANDS = { high: "High accuracy", moderate: "Moderate accuracy", low: "Low accuracy" };
/** Hides the seam between two arcs of the ring. */
const OVERLAP = 0.7;

export function CalculatorResult({ result }: { result: Calculation }) {
  const { accuracy, distribution, counts } = result;
  const [best] = distribution;
  return (
    <Card title="Result">
      <div class="scales-result">
        <Ring distribution={distribution} />
        <div class="stack tight">
          <p class="scales-figure large num">{accuracy.toFixed(2)}%</p>
          <p class="row">
            <span class={classes("tag", result.band === "high" && "accent")}>{BANDS[result.band]}</span>
            {result.verdict}
          </p>
          <p class="small muted">
            {best?.count} of {counts.moves} were best moves ({best?.percent.toFixed(2)}%).
          </p>
        </div>
      </div>
      <Notice>{result.advice}</Notice>
      <table class="table">
        <caption class="sr-only">Distribution of the moves</caption>
        <Head names={["Moves", "Count", "Share"]} />
        <tbody>
          {distribution.map(({ label, name, count, percent }) => (
            <tr key={label}>
              <th scope="row" class="scales-label">
                <LabelBadge label={label} /> {name}
              </th>
              <td class="right">{count}</td>
              <td class="right">{percent.toFixed(2)}%</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="scales-lines">
        <p class="small muted">Accuracy = 100 × (1 − (blunders + mistakes + inaccuracies) / total moves)</p>
        <p class="num">{result.formula}</p>
      </div>
      <p class="small muted">
        Blunders, mistakes and inaccuracies are the errors, and each counts the same. Every other move counts
        as best here, including those that a review calls excellent or good. The score also moves with how
        sharp the game was, the time control, the opening, tiredness, and where the engine draws its lines.
      </p>
    </Card>
  );
}

function Ring({ distribution }: Pick<Calculation, "distribution">) {
  const before = (index: number) => distribution.slice(0, index).reduce((sum, one) => sum + one.percent, 0);
  const spoken = distribution.map(({ name, percent }) => `${name} ${percent}%`).join(", ");
  return (
    <svg class="scales-ring" viewBox="0 0 40 40" role="img" aria-label={`Chart of the moves: ${spoken}`}>
      {distribution.map(({ label, percent }, index) => (
        <circle
          key={label}
          class={`tone-${label}`}
          cx="20"
          cy="20"
          r="16"
          pathLength={100}
          stroke-dasharray={`${percent && percent + OVERLAP} 200`}
          stroke-dashoffset={-before(index)}
        />
      ))}
    </svg>
  );
}

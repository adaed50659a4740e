import { useMemo } from "preact/hooks";
import type { FitReport, NamedCurve } from "../../api";
import { useCall } from "../../bridge/useCall";
import { Button, Notice, toast } from "../../kit";
import { pawns } from "../../parts/accuracy/figure";
import { Head } from "../../parts/accuracy/Head";
import { choose, fittedCurve, isChosen } from "../../state/scale";
import { CurveChart } from "./CurveChart";

/** While the games cannot settle a curve, the scores are plotted beside the default curve alone. */
export function FitResult({ report, settled }: { report: FitReport; settled: boolean }) {
  const trusted = !report.warning;
  const own = trusted ? report.fits.map((fit) => fit.curve) : [];
  const all = useCall("plot_curves", { own }, { keep: true }).value;
  const plot = useMemo(
    () => all && { ...all, curves: all.curves.filter((_, at) => !at || at >= report.published.length) },
    [all],
  );
  return (
    <>
      <h3>{report.summary}</h3>
      {report.warning && settled && <Notice kind="warning">{report.warning}</Notice>}
      <div class="columns">
        {plot && <CurveChart label="The score made at each advantage" plot={plot} points={report.points} />}
        <div class="stack">
          <Errors report={report} />
          <p class="small muted">
            The error is the typical distance, in points of score, between a curve and the scores made. Under
            each fitted k is its 95% interval.
          </p>
          {trusted && settled && (
            <div class="row">
              {report.fits.map((fit) => (
                <Button key={fit.key} onClick={() => adopt(fit)}>
                  {isChosen(fit) ? "Using" : "Use"} the {fit.curve.family} fit in reviews
                </Button>
              ))}
            </div>
          )}
          <Points points={report.points} />
        </div>
      </div>
    </>
  );
}

function adopt(fit: NamedCurve): void {
  fittedCurve.value = fit.curve;
  choose(fit);
  toast("Reviews now use your curve");
}

function Errors({ report }: { report: FitReport }) {
  const rows: (NamedCurve & { error: number; low?: number; high?: number })[] = [
    ...report.fits,
    ...report.published,
  ];
  return (
    <table class="table">
      <Head names={["Curve", "k", "Error"]} />
      <tbody>
        {rows.map((row) => (
          <tr key={row.name}>
            <th scope="row">{row.name}</th>
            <td class="right">
              {row.curve.k.toFixed(6)}
              {row.low && (
                <p class="small muted">
                  {row.low.toFixed(6)}–{row.high?.toFixed(6)}
                </p>
              )}
            </td>
            <td class="right">{row.error.toFixed(2)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Points({ points }: Pick<FitReport, "points">) {
  return (
    <details>
      <summary class="small">The plotted scores</summary>
      <table class="table">
        <Head names={["Advantage", "Times reached", "Score made"]} />
        <tbody>
          {points.map(({ cp, count, score }) => (
            <tr key={cp}>
              <th scope="row">{pawns(cp)}</th>
              <td class="right">{count}</td>
              <td class="right">{score.toFixed(1)}%</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

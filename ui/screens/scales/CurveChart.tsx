import { useEffect, useRef } from "preact/hooks";
import type uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import type { Plot, Point } from "../../api";
import { pawns } from "../../parts/accuracy/figure";
import { theme, tokenColor } from "../../shell/theme";

const HEIGHT = 340;

/** Colour and dashes, so that either tells the curves apart. */
const STROKES: [token: string, dash: number[]][] = [
  ["--accent", []],
  ["--great", [7, 5]],
  ["--mistake", [2, 4]],
  ["--miss", [12, 4, 2, 4]],
];

interface Props {
  label: string;
  plot: Plot;
  /** Scores really made. With them, only the leader's half of the curves is drawn. */
  points?: Point[];
}

export function CurveChart({ label, plot, points }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = holder.current as HTMLElement;
    const size = () => ({ width: element.clientWidth, height: HEIGHT });
    let chart: uPlot | undefined;
    let gone = false;
    const watcher = new ResizeObserver(() => chart?.setSize(size()));
    watcher.observe(element);
    void import("uplot").then(({ default: Chart }) => {
      if (!gone) chart = new Chart({ ...size(), ...options(plot, points) }, columns(plot, points), element);
    });
    return () => {
      gone = true;
      watcher.disconnect();
      chart?.destroy();
    };
  }, [plot, points, theme.value]);
  return <div ref={holder} class="scales-chart" role="img" aria-label={label} />;
}

/** A point is drawn at the nearest evaluation that the curves are plotted at. */
function columns({ cps, curves }: Plot, points?: Point[]): uPlot.AlignedData {
  const step = (cps[1] ?? 0) - (cps[0] ?? 0);
  const made = new Map(points?.map(({ cp, score }) => [Math.round(cp / step) * step, score]));
  const lines = curves.map(({ wins }) => wins);
  return points ? [cps, ...lines, cps.map((cp) => made.get(cp) ?? null)] : [cps, ...lines];
}

function options({ cps, curves }: Plot, points?: Point[]): Omit<uPlot.Options, "width" | "height"> {
  const value = (_: uPlot, score: number | null) => (score === null ? "–" : `${score.toFixed(1)}%`);
  const ink = tokenColor("--text");
  const lines = curves.map(({ name }, index): uPlot.Series => {
    const [token, dash] = STROKES[index % STROKES.length] as (typeof STROKES)[number];
    return { label: name, stroke: tokenColor(token), dash, width: 2, value, points: { show: false } };
  });
  const dots: uPlot.Series = {
    label: "Score made",
    stroke: ink,
    paths: () => null,
    points: { show: true, size: 7, fill: ink },
    value,
  };
  const floor = points ? Math.floor(Math.min(50, ...points.map(({ score }) => score)) / 10) * 10 : 0;
  return {
    pxAlign: false,
    cursor: { y: false, drag: { x: false, y: false } },
    scales: {
      x: { time: false, range: [points ? 0 : (cps[0] ?? 0), cps.at(-1) ?? 0] },
      y: { range: [floor, 100] },
    },
    axes: [
      {
        ...axis((cp) => `${cp > 0 ? "+" : ""}${cp / 100}`),
        label: "Evaluation, in pawns",
        size: 26,
        labelSize: 22,
      },
      axis((score) => `${score}%`),
    ],
    series: [
      { label: "Evaluation", value: (_, cp) => (cp === null ? "–" : pawns(cp)) },
      ...lines,
      ...(points ? [dots] : []),
    ],
  };
}

function axis(text: (value: number) => string): uPlot.Axis {
  const font = `12px ${getComputedStyle(document.body).fontFamily}`;
  return {
    font,
    labelFont: font,
    stroke: tokenColor("--muted"),
    grid: { stroke: tokenColor("--border"), width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map(text),
  };
}

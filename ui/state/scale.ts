import { computed } from "@preact/signals";
import type { Curve, NamedCurve, Scale } from "../api";
import { remembered } from "../kit/remembered";

export const SCALE_NAMES: Record<Scale, string> = {
  rooksac: "RookSac",
  lichess: "Lichess",
  grandmaster: "Grandmaster percentile",
  counts: "Error count",
  chesscom_estimate: "Chess.com estimate",
};

function isCurve(stored: unknown): boolean {
  const { family, k } = stored as Partial<Curve>;
  return (family === "logistic" || family === "arctan") && typeof k === "number" && k > 0 && k < 1;
}

/** The scale of the headline number. */
export const scale = remembered<Scale>("scale", "rooksac", (stored) =>
  Object.keys(SCALE_NAMES).includes(stored as string),
);

/** The curve of the win% graph, the losses and the labels. Undefined is the default, Lichess's. */
export const curve = remembered<Curve | undefined>("curve", undefined, isCurve);

/** The curve that the player last fitted and used. It stays on offer after another is chosen. */
export const fittedCurve = remembered<Curve | undefined>("fitted-curve", undefined, isCurve);

export const ownCurves = computed(() => (fittedCurve.value ? [fittedCurve.value] : []));

export function isChosen(named: NamedCurve): boolean {
  return curve.value ? sameCurve(curve.value, named.curve) : named.key === "lichess";
}

export function choose(named: NamedCurve): void {
  curve.value = named.key === "lichess" ? undefined : named.curve;
}

export function sameCurve(one: Curve, other: Curve): boolean {
  return one.family === other.family && one.k === other.k;
}

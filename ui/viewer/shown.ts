/** The fields of a review that the viewer draws. An outline has no verdicts, and an embed no more than these. */
import type { Evaluation, Label, Outline, Side, Step } from "../api";

export type ShownStep = Omit<Step, "uci" | "fullmove">;
export type ShownEvaluation = Pick<Evaluation, "score" | "band" | "white_win">;

export interface ShownLine {
  steps: ShownStep[];
  arrows: { at: number; squares: string[] }[];
}

export interface ShownNote {
  text: string;
  shown: ShownLine;
  better_shown: ShownLine;
}

export interface ShownMove extends ShownStep {
  label?: Label;
  eval?: ShownEvaluation;
  best_step?: ShownStep | null;
  note?: ShownNote | null;
  spoken?: string;
  clock?: number | null;
  spent?: number | null;
  exempt?: string | null;
}

export interface ShownGame {
  headers: Record<string, string>;
  start: Pick<Outline["start"], "fen" | "check">;
  division?: Outline["division"];
  start_eval?: ShownEvaluation;
  moves: ShownMove[];
}

/** A position, and the move that led to it. */
export interface Frame {
  fen: string;
  check: boolean;
  squares?: string[];
}

export function moveName({ number, san }: Pick<Step, "number" | "san">): string {
  return `${number}${san}`;
}

/** A tag's value, unless it only says that it is unknown. */
export function tag(headers: ShownGame["headers"], name: string): string | undefined {
  return headers[name]?.replace(/\.\?\?/g, "").replace(/^[-?*\s]*$/, "") || undefined;
}

export function playerName(headers: ShownGame["headers"], side: Side): string {
  const name = side === "white" ? "White" : "Black";
  return tag(headers, name) ?? name;
}

export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const pad = (part: number) => `${Math.floor(part)}`.padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}

export function durationText(seconds: number): string {
  if (seconds >= 59.5) return clockText(Math.round(seconds));
  return `${seconds < 10 ? Number(seconds.toFixed(1)) : Math.round(seconds)}s`;
}

export function gameName(headers: Record<string, string>): string {
  return `${playerName(headers, "white")} – ${playerName(headers, "black")}`;
}

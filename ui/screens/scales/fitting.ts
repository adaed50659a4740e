/** The fit under way. It goes on while the player is on another screen, as it can take minutes. */
import { batch, signal } from "@preact/signals";
import type { FitEvent, FitReport } from "../../api";
import { fileContents } from "../../bridge/files";
import { call } from "../../bridge/python";

export const form = signal({ file: null as File | null, pasted: "", minRating: "", maxGap: "" });
export const running = signal<{ done: number; total?: number } | null>(null);
export const outcome = signal<{ report?: FitReport | null; stopped?: boolean; error?: string }>({});

let work = new AbortController();

export async function startFit(): Promise<void> {
  work.abort();
  work = new AbortController();
  const stop = work.signal;
  const { file, pasted, minRating, maxGap } = form.value;
  const onEvent = ({ report, ...progress }: FitEvent) =>
    batch(() => {
      running.value = progress;
      outcome.value = { report };
    });
  outcome.value = {};
  running.value = { done: 0 };
  try {
    const args = {
      typed: file ? "" : pasted,
      min_rating: limit(minRating),
      max_gap: limit(maxGap),
    };
    const files = file ? await fileContents([file], stop) : [];
    const options = { onEvent, signal: stop, background: true, files };
    outcome.value = { report: await call("fit_curves", args, options) };
  } catch (error) {
    if (!stop.aborted) outcome.value = { error: (error as Error).message };
  }
  if (!stop.aborted) running.value = null;
}

/** The fit to the games so far stays. */
export function stopFit(): void {
  work.abort();
  running.value = null;
  outcome.value = { ...outcome.value, stopped: true };
}

function limit(typed: string): number | null {
  return typed === "" ? null : Number(typed);
}

/** The one review that is open: starting it, stopping it, and keeping it in the library. */
import { batch, effect, signal } from "@preact/signals";
import type { Effort, Outline, Review, ReviewEvent, Settings, Side } from "../api";
import { loading } from "../bridge/boot";
import { call } from "../bridge/python";
import { navigate, placeNow } from "../shell/router";
import { loadEntry, saveReview, saveStarted } from "../storage/library";
import { effort } from "./effort";
import { curve } from "./scale";

export const MAX_DEEPER = 3;
export const WHOLE_GAME = 0;
const PROGRESS_STEPS = 10;

export interface Session {
  pgn: string;
  /** Never with a curve: the library holds reviews on the Lichess curve, and another is only a view. */
  settings: Settings;
  outline?: Outline;
  /** What is shown: provisional until there is a `finished` one, then that on the chosen curve. */
  review?: Review;
  finished?: Review;
  error?: string;
}

export const session = signal<Session | null>(null);
export const reviewState = signal<"idle" | "running" | "provisional" | "done" | "failed">("idle");
/** From 0 to 1, in few steps: every frame drawn takes a core from the engines. */
export const progress = signal(0);

let work = new AbortController();

effect(() => {
  const held = loading.value.state === "failed" && ["running", "provisional"].includes(reviewState.value);
  document.body.dataset.review = held ? "failed" : reviewState.value;
});

curve.subscribe(() => {
  if (reviewState.peek() === "done") void attempt(supersede(), showOnCurve);
});

/** Review a game, given as its clean PGN, and show it. */
export function openReview(
  pgn: string,
  { ply, side, replace }: { ply?: number; side?: Side; replace?: boolean } = {},
): void {
  start({ pgn, settings: { effort: effort.value } });
  navigate("/review", { ply, side }, { replace });
}

/** Show a game of the library, finishing its review if need be. False if it is not there. */
export async function openEntry(id: string): Promise<boolean> {
  if (session.peek()?.outline?.id === id) return true;
  const stop = close("idle");
  const entry = await loadEntry(id);
  if (stop.aborted || !entry) return stop.aborted;
  const { pgn, review } = entry;
  const settings = { effort: entry.settings.effort, deeper: entry.settings.deeper };
  if (!review) start({ pgn, settings });
  else {
    batch(() => {
      session.value = { pgn, settings, outline: review, review, finished: review };
      reviewState.value = "done";
    });
    void attempt(stop, showOnCurve);
  }
  return true;
}

/** Call as Review is pressed. Follow with `openReview` or `endReading`, unless the result has aborted. */
export function beginReading(): AbortSignal {
  return close("running");
}

/** The input gave a list to choose from (`idle`) or no game (`failed`): the first screen shows which. */
export function endReading(state: "idle" | "failed"): void {
  close(state);
  navigate("/");
}

export function cancel(): void {
  if (!session.peek()) {
    endReading("idle");
    return;
  }
  const stop = supersede();
  const finished = session.peek()?.finished;
  reviewState.value = finished ? "done" : "idle";
  if (finished) {
    update({ settings: { effort: finished.settings.effort, deeper: finished.settings.deeper } });
    void attempt(stop, showOnCurve);
  }
}

export function resume(): void {
  searchWith({});
}

export function changeEffort(chosen: Effort): void {
  searchWith({ effort: chosen });
}

export function canLookDeeper(ply: number): boolean {
  return (session.value?.settings.deeper?.[ply] ?? 0) < MAX_DEEPER;
}

export function lookDeeper(plies: number[]): void {
  const deeper = { ...session.peek()?.settings.deeper };
  for (const ply of plies.filter(canLookDeeper)) deeper[ply] = (deeper[ply] ?? 0) + 1;
  searchWith({ deeper });
}

function searchWith(changes: Settings): void {
  const open = session.peek();
  if (open) start({ ...open, settings: { ...open.settings, ...changes }, error: undefined });
}

function supersede(): AbortSignal {
  work.abort();
  work = new AbortController();
  return work.signal;
}

function close(state: typeof reviewState.value): AbortSignal {
  const stop = supersede();
  batch(() => {
    session.value = null;
    progress.value = 0;
    reviewState.value = state;
  });
  return stop;
}

function update(changes: Partial<Session>): void {
  const open = session.peek();
  if (open) session.value = { ...open, ...changes };
}

function start(opened: Session): void {
  batch(() => {
    const stop = close(opened.review ? "provisional" : "running");
    session.value = opened;
    void attempt(stop, () => search(opened, stop));
  });
}

async function attempt(stop: AbortSignal, task: (stop: AbortSignal) => Promise<void>): Promise<void> {
  try {
    await task(stop);
  } catch (error) {
    if (stop.aborted) return;
    batch(() => {
      update({ error: (error as Error).message });
      reviewState.value = "failed";
    });
  }
}

async function search({ pgn, settings, finished }: Session, stop: AbortSignal): Promise<void> {
  let adopting = Promise.resolve();
  const onEvent = (event: ReviewEvent) => {
    if ("progress" in event) progress.value = Math.floor(event.progress * PROGRESS_STEPS) / PROGRESS_STEPS;
    else if ("outline" in event) adopting = adopt(event.outline, settings, stop);
    else if (!finished) {
      batch(() => {
        update({ review: event.provisional });
        reviewState.value = "provisional";
      });
    }
  };
  const review = await call("review", { pgn, settings }, { onEvent, signal: stop });
  await adopting;
  stop.throwIfAborted();
  await saveReview(review);
  stop.throwIfAborted();
  update({ finished: review });
  await showOnCurve(stop);
  stop.throwIfAborted();
  reviewState.value = "done";
}

/** Now that the game has its id: give it its address, and keep the deeper looks stored with it. */
async function adopt(outline: Outline, settings: Settings, stop: AbortSignal): Promise<void> {
  update({ outline });
  const deeper = (await loadEntry(outline.id))?.settings.deeper ?? {};
  await saveStarted(outline, { ...settings, deeper });
  if (stop.aborted) return;
  const { path, query } = placeNow();
  if (path === "/review") navigate(`/review/${outline.id}`, Object.fromEntries(query), { replace: true });
  if (!settings.deeper && Object.keys(deeper).length) searchWith({ deeper });
}

async function showOnCurve(stop: AbortSignal): Promise<void> {
  const { pgn, settings, finished } = session.peek() as Session;
  const chosen = curve.peek();
  const args = { pgn, settings: { ...settings, curve: chosen } };
  update({ review: chosen ? await call("review", args, { signal: stop }) : finished });
  if (chosen !== curve.peek()) await showOnCurve(stop);
}

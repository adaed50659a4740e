/** Works through the queue of games to review. It lives in the library, so a reload or another tab takes it up. */
import { signal } from "@preact/signals";
import type { Digest, Listed, Review } from "../../api";
import type { Failure } from "../../api/failure";
import { call } from "../../bridge/python";
import { skipGame } from "../../state/digests";
import { entryOf, mergeEntry } from "../../storage/library";
import { attempt, type Batch, change, loadState, revision, updateState } from "../../storage/library-db";

/** While one game is between rounds, the other keeps the engines busy. */
const GAMES_AT_ONCE = 2;
const PACE_GAMES = 20;
const MOST_PROBLEMS = 50;
const IDLE: Batch = { total: 0, paused: false, problems: [] };

export const batch = signal({ ...IDLE, waiting: 0 });
/** Why the batch stopped by itself. */
export const halt = signal("");
export const secondsPerGame = signal<number | null>(null);

let running: AbortController | undefined;

/** Follow the library from now on, reviewing whenever there are games waiting. */
export function watchQueue(): void {
  revision.subscribe(() => void follow());
}

/** Queue the games that have no finished review, and say how many those were. */
export async function enqueue(games: Listed[]): Promise<number> {
  let added = 0;
  const stored = await change(async (tx) => {
    const queue = tx.objectStore("queue");
    const waiting = await queue.count();
    for (const game of games) {
      if ((await tx.objectStore("cards").get(game.id))?.verdict || (await queue.getKey(game.id))) continue;
      await queue.put(game);
      added++;
    }
    await updateState(tx, "batch", (held = IDLE) => ({
      ...held,
      total: Math.max(held.total, waiting) + added,
    }));
  });
  if (!stored) throw new Error("This browser cannot store the games, and a report needs that.");
  return added;
}

/** Before new games are gathered: forget the last batch's problems, and its count if it has finished. */
export async function beginBatch(): Promise<void> {
  halt.value = "";
  await change(async (tx) => {
    const waiting = await tx.objectStore("queue").count();
    await updateState(tx, "batch", (held = IDLE) => ({ ...IDLE, total: waiting && held.total }));
  });
}

export async function setPaused(paused: boolean): Promise<void> {
  halt.value = "";
  await change((tx) => updateState(tx, "batch", (held = IDLE) => ({ ...held, paused })));
}

/** Drop the games still waiting. They will be fetched again if asked for. */
export async function dropQueue(): Promise<void> {
  await change(async (tx) => {
    await tx.objectStore("queue").clear();
    await tx.objectStore("state").delete("fetched");
    await tx.objectStore("state").delete("batch");
  });
}

export async function noteProblems(messages: string[], skipped?: Listed): Promise<void> {
  await change(async (tx) => {
    if (skipped) await tx.objectStore("queue").delete(skipped.id);
    await updateState(tx, "batch", (held = IDLE) => ({
      ...held,
      problems: [...held.problems, ...messages].slice(0, MOST_PROBLEMS),
    }));
  });
}

async function follow(): Promise<void> {
  const [state = IDLE, waiting = 0] = await Promise.all([
    loadState("batch"),
    attempt((db) => db.count("queue")),
  ]);
  batch.value = { ...state, waiting };
  if (!waiting || state.paused || halt.peek()) running?.abort();
  else if (!running) {
    const stop = new AbortController();
    running = stop;
    await alone(stop.signal).catch((error: Error) => {
      if (!stop.signal.aborted) halt.value = error.message;
    });
    stop.abort();
    running = undefined;
    await follow();
  }
}

/** One tab at a time works; the others wait to take over. Without locks both would only do the same work. */
async function alone(stop: AbortSignal): Promise<void> {
  const work = async () => {
    const taken = new Set<string>();
    const finishes: number[] = [];
    const lane = async () => {
      for (let game = await take(taken); game; game = await take(taken)) {
        await review(game, stop);
        taken.delete(game.id);
        notePace(finishes);
      }
    };
    await Promise.all(Array.from({ length: GAMES_AT_ONCE }, lane));
  };
  await (navigator.locks ? navigator.locks.request("plywise-batch", { signal: stop }, work) : work());
}

/** The newest game that no lane has. */
async function take(taken: Set<string>): Promise<Listed | undefined> {
  const found = await attempt(async (db) => {
    let cursor = await db.transaction("queue").store.index("when").openCursor(null, "prev");
    while (cursor && taken.has(cursor.primaryKey)) cursor = await cursor.continue();
    if (cursor) taken.add(cursor.primaryKey);
    return { game: cursor?.value };
  });
  if (!found) throw new Error("The games waiting could not be read from this browser's storage.");
  return found.game;
}

async function review(game: Listed, stop: AbortSignal): Promise<void> {
  let result: { review: Review; digest: Digest };
  try {
    result = await call("study_game", { pgn: game.pgn }, { signal: stop, background: true });
  } catch (error) {
    skipGame(error as Failure);
    const { message } = error as Failure;
    return noteProblems([`A game of ${game.when || "unknown date"} was skipped: ${message}`], game);
  }
  const stored = await change(async (tx) => {
    if (await mergeEntry(tx, entryOf(result.review))) await tx.objectStore("digests").put(result.digest);
    await tx.objectStore("queue").delete(game.id);
  });
  if (!stored) throw new Error("This browser's storage is full or blocked.");
}

function notePace(finishes: number[]): void {
  finishes.push(performance.now());
  finishes.splice(0, finishes.length - PACE_GAMES);
  const span = (finishes.at(-1) as number) - (finishes[0] as number);
  if (finishes.length > GAMES_AT_ONCE) secondsPerGame.value = span / 1000 / (finishes.length - 1);
}

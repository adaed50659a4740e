/** Bringing games into the batch, from a file or from the player's accounts. */
import { signal } from "@preact/signals";
import type { Gathered, Listed } from "../../api";
import type { Args } from "../../api/calls";
import { call } from "../../bridge/python";
import { remembered } from "../../kit";
import { change, loadState, type Study, updateState } from "../../storage/library-db";
import { beginBatch, enqueue, noteProblems } from "./batch";

export const gathering = signal(false);
/** A site has asked for a pause. */
export const toldToWait = signal(false);
export const gatherError = signal("");

const unfinished = remembered("fetching-games", false, (stored) => stored === true);

let work = new AbortController();

export function stopGathering(): void {
  work.abort();
  gathering.value = false;
  unfinished.value = false;
}

/** Go on with a fetch that a reload cut short. */
export async function resumeGathering(): Promise<void> {
  const study = unfinished.peek() && (await loadState("study"));
  if (study) await gather(study);
}

/**
 * Make this the player studied, and queue their games: from `file` if given, else from their
 * accounts. Gives the number of new games, or undefined if it failed or was stopped.
 */
export async function gather(study: Study, file?: ArrayBuffer): Promise<number | undefined> {
  stopGathering();
  const own = new AbortController();
  work = own;
  gathering.value = true;
  toldToWait.value = false;
  gatherError.value = "";
  try {
    await change((tx) => updateState(tx, "study", () => study));
    await beginBatch();
    unfinished.value = !file;
    if (file) return (await collect("gather_file", { selection: study.selection }, own.signal, [file])).added;
    return await fromAccounts(study, own.signal);
  } catch (error) {
    if (!own.signal.aborted) gatherError.value = (error as Error).message;
  } finally {
    if (work === own) stopGathering();
  }
}

/** What was fetched whole once is only asked for from its newest game on. */
async function fromAccounts(study: Study, stop: AbortSignal): Promise<number> {
  if (!Object.keys(study.accounts).length) return 0;
  const key = JSON.stringify(study).toLowerCase();
  const after = (await loadState("fetched"))?.[key] ?? {};
  const { added, result } = await collect("gather_accounts", { ...study, after }, stop);
  stop.throwIfAborted();
  await change((tx) => updateState(tx, "fetched", (held) => ({ ...held, [key]: result })));
  return added;
}

/** Games are queued as they arrive, so that reviewing starts with the first. */
async function collect<Name extends "gather_file" | "gather_accounts">(
  name: Name,
  args: Args<Name>,
  stop: AbortSignal,
  files?: ArrayBuffer[],
) {
  const games: Listed[] = [];
  const problems: string[] = [];
  let added = 0;
  let storing = Promise.resolve();
  const store = async () => {
    if (games.length && !stop.aborted) added += await enqueue(games.splice(0));
    if (problems.length) await noteProblems(problems.splice(0));
  };
  const onEvent = (event: Gathered) => {
    toldToWait.value = "wait" in event;
    if ("problem" in event) problems.push(event.problem);
    if ("game" in event) games.push(event.game);
    storing = storing.then(store);
    storing.catch(() => {});
  };
  const result = await call(name, args, { onEvent, signal: stop, files }).finally(() => storing);
  return { added, result };
}

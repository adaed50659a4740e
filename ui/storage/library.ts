/** The reviews kept in this browser. Nothing here throws: failures go to `trouble.ts`. */
import type { Effort, Outline, Review, Settings } from "../api";
import { attempt, type Card, type Change, change, type Drill, type Entry } from "./library-db";

export type { Card, Entry };

/** What is kept of some games, as a backup or an undo holds it. */
export interface Holdings {
  entries: Entry[];
  drills: Drill[];
}

export const EFFORTS: Effort[] = ["quick", "standard", "deep"];

let askedToPersist = false;

/** Keep a game whose review has begun, so that a reload can take it up. A finished review stays. */
export async function saveStarted(outline: Outline, settings: Settings): Promise<void> {
  const { id, pgn, headers } = outline;
  await change((tx) => mergeEntry(tx, { id, pgn, headers, settings, savedAt: Date.now() }));
}

/** Keep a finished review, unless a deeper one of the same game is there already. */
export async function saveReview(review: Review): Promise<void> {
  await change((tx) => mergeEntry(tx, entryOf(review)));
}

export function loadEntry(id: string): Promise<Entry | undefined> {
  return attempt((db) => db.get("entries", id));
}

/** Every game, the one saved last first. */
export async function loadCards(): Promise<Card[]> {
  const cards = (await attempt((db) => db.getAll("cards"))) ?? [];
  return cards.sort((a, b) => b.savedAt - a.savedAt);
}

/** Delete games with their drills. `merge` of the result undoes it. */
export async function remove(ids: string[]): Promise<Holdings> {
  const removed: Holdings = { entries: [], drills: [] };
  await change(async (tx) => {
    await tx.objectStore("state").delete("report");
    for (const id of ids) {
      const entry = await tx.objectStore("entries").get(id);
      if (entry) removed.entries.push(entry);
      for (const name of ["entries", "cards", "digests"] as const) await tx.objectStore(name).delete(id);
      for (const drill of await tx.objectStore("drills").index("game").getAll(id)) {
        removed.drills.push(drill);
        await tx.objectStore("drills").delete(drill.id);
      }
    }
  });
  return removed;
}

/** Add to what is there: of two reviews the deeper stays, and drill histories are joined. */
export async function merge(tx: Change, { entries, drills }: Holdings): Promise<void> {
  for (const entry of entries) await mergeEntry(tx, entry);
  for (const drill of drills) {
    const held = await tx.objectStore("drills").get(drill.id);
    const attempts = new Map([...(held?.history ?? []), ...drill.history].map((one) => [one.at, one]));
    const history = [...attempts.values()].sort((a, b) => a.at - b.at);
    await tx.objectStore("drills").put({ ...drill, puzzle: held?.puzzle ?? drill.puzzle, history });
  }
}

export function entryOf(review: Review): Entry {
  const { id, pgn, headers, settings } = review;
  return { id, pgn, headers, settings, savedAt: Date.now(), review };
}

/** True if the entry was written. Its digest is then dropped, to be made again when a report needs it. */
export async function mergeEntry(tx: Change, entry: Entry): Promise<boolean> {
  const card = cardOf(entry);
  const held = await tx.objectStore("cards").get(card.id);
  if (held && compare(card, held) <= 0) return false;
  await tx.objectStore("entries").put(entry);
  await tx.objectStore("cards").put(card);
  await tx.objectStore("digests").delete(card.id);
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  return true;
}

function cardOf({ id, headers, settings, savedAt, review }: Entry): Card {
  const verdict = review && {
    opening: review.opening,
    accuracy: { white: review.white.accuracy.rooksac, black: review.black.accuracy.rooksac },
  };
  return { id, headers, settings, savedAt, verdict: verdict ?? null };
}

/** Positive if `a` is the one to keep: finished, then at more effort, then looked into more, then later. */
function compare(a: Card, b: Card): number {
  const effort = ({ settings }: Card) => EFFORTS.indexOf(settings.effort ?? "standard");
  const looks = ({ settings }: Card) => Object.values(settings.deeper ?? {}).reduce((x, y) => x + y, 0);
  const finished = Number(!!a.verdict) - Number(!!b.verdict);
  return finished || (a.verdict && (effort(a) - effort(b) || looks(a) - looks(b))) || a.savedAt - b.savedAt;
}

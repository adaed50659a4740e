/** The library's database. Every change is one transaction, so two tabs cannot corrupt each other. */
import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type {
  Digest,
  Listed,
  Opening,
  Puzzle,
  Report,
  Review,
  Selection,
  Settings,
  Side,
  Sitting,
} from "../api";
import { guarded } from "./trouble";

/** An error that has been checked. Its id is `GAME:PLY`. */
export interface Drill {
  id: string;
  game: string;
  /** Null where it has no clear answer. */
  puzzle: Puzzle | null;
  history: Sitting[];
}

/** A game as the library lists it: small, so that thousands load at once. */
export interface Card {
  id: string;
  headers: Record<string, string>;
  settings: Settings;
  savedAt: number;
  /** Null until the review has finished. */
  verdict: { opening: Opening | null; accuracy: Record<Side, number | null> } | null;
}

export interface Entry {
  id: string;
  pgn: string;
  headers: Record<string, string>;
  settings: Settings;
  savedAt: number;
  /** Absent until the review has finished. */
  review?: Review;
}

/** Whose games the report and the drills are about. */
export interface Study {
  selection: Required<Selection>;
  /** The username on each site. Empty where the games came from a file or the library. */
  accounts: Record<string, string>;
}

export interface Batch {
  /** Games queued since the queue was last empty. */
  total: number;
  paused: boolean;
  problems: string[];
}

/** The store `state`, by key. */
export interface State {
  study: Study;
  batch: Batch;
  /** For each study that was fetched whole, when its newest game on each site was played. */
  fetched: Record<string, Record<string, number>>;
  /** The last one drawn, to show while Python starts. */
  report: { key: string; report: Report };
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  cards: { key: string; value: Card };
  digests: { key: string; value: Digest };
  drills: { key: string; value: Drill; indexes: { game: string } };
  /** The games that a batch has still to review. */
  queue: { key: string; value: Listed; indexes: { when: string } };
  state: { key: keyof State; value: State[keyof State] };
}

const VERSION = 1;
const STORES = ["entries", "cards", "digests", "drills", "queue", "state"] as const;

export type Library = IDBPDatabase<Schema>;
export type Change = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** Goes up whenever this tab or another has changed the library. */
export const revision = signal(0);

const otherTabs = new BroadcastChannel("plywise-library");
otherTabs.onmessage = () => revision.value++;

async function open(): Promise<Library> {
  const db = await openDB<Schema>("plywise-library", VERSION, {
    upgrade(fresh) {
      for (const name of ["entries", "cards", "digests"] as const)
        fresh.createObjectStore(name, { keyPath: "id" });
      fresh.createObjectStore("drills", { keyPath: "id" }).createIndex("game", "game");
      fresh.createObjectStore("queue", { keyPath: "id" }).createIndex("when", "when");
      fresh.createObjectStore("state");
    },
    blocking: () => db.close(), // A newer version, in another tab, is waiting to upgrade.
  });
  return db;
}

export const attempt = guarded(open);

/** Make all of a change or none of it. False if storage failed. */
export async function change(action: (tx: Change) => Promise<unknown>): Promise<boolean> {
  const made = await attempt(async (db) => {
    const tx = db.transaction(STORES, "readwrite");
    const abandon = (error: unknown) => {
      try {
        tx.abort();
      } catch {} // It has aborted by itself.
      throw error;
    };
    await Promise.all([action(tx).catch(abandon), tx.done]);
    return true;
  });
  if (!made) return false;
  revision.value++;
  otherTabs.postMessage(null);
  return true;
}

export async function loadState<Key extends keyof State>(key: Key): Promise<State[Key] | undefined> {
  return (await attempt((db) => db.get("state", key))) as State[Key] | undefined;
}

/** Within a change, replace a piece of state by what `next` makes of it. */
export async function updateState<Key extends keyof State>(
  tx: Change,
  key: Key,
  next: (held: State[Key] | undefined) => State[Key],
): Promise<void> {
  const store = tx.objectStore("state");
  await store.put(next((await store.get(key)) as State[Key] | undefined), key);
}

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { guarded, noteStorageError } from "./trouble";

/** Evidence is a cache: whatever is dropped can be searched again, with the same result. */
const MOST_STORED = 150_000;
const MOST_IN_MEMORY = 1_000;

interface Schema extends DBSchema {
  units: { key: string; value: { evidence: string; at: number }; indexes: { at: number } };
}

const recent = new Map<string, string>();
const attempt = guarded(open);

async function open(): Promise<IDBPDatabase<Schema>> {
  const db = await openDB<Schema>("plywise-evidence", 1, {
    upgrade: (fresh) => void fresh.createObjectStore("units").createIndex("at", "at"),
  });
  trim(db).catch(noteStorageError);
  return db;
}

async function trim(db: IDBPDatabase<Schema>): Promise<void> {
  const excess = (await db.count("units")) - MOST_STORED;
  if (excess <= 0) return;
  const oldest = await db.getAllKeysFromIndex("units", "at", null, excess);
  const writing = db.transaction("units", "readwrite");
  await Promise.all([...oldest.map((key) => writing.store.delete(key)), writing.done]);
}

export async function openEvidence(): Promise<void> {
  await attempt(async () => {});
}

export async function recall(key: string): Promise<string> {
  return recent.get(key) ?? (await attempt((db) => db.get("units", key)))?.evidence ?? "";
}

export async function keep(key: string, evidence: string): Promise<void> {
  recent.set(key, evidence);
  if (recent.size > MOST_IN_MEMORY) recent.delete(recent.keys().next().value as string);
  await attempt((db) => db.put("units", { evidence, at: Date.now() }, key));
}

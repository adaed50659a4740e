import type { Digest } from "../api";
import type { Failure } from "../api/failure";
import { call } from "../bridge/python";
import { loadCards, loadEntry } from "../storage/library";
import { attempt } from "../storage/library-db";

/** A digest of every finished review, making those that are missing or of another version. */
export async function loadDigests(stop: AbortSignal): Promise<Digest[]> {
  const [version, cards, held = []] = await Promise.all([
    call("digest_version", {}, { signal: stop }),
    loadCards(),
    attempt((db) => db.getAll("digests")),
  ]);
  const digests = new Map(held.filter((it) => it.version === version).map((it) => [it.id, it]));
  for (const { id, verdict } of cards) {
    const digest = verdict && !digests.has(id) && (await makeDigest(id, stop));
    if (digest) digests.set(id, digest);
  }
  return [...digests.values()];
}

async function makeDigest(id: string, stop: AbortSignal): Promise<Digest | undefined> {
  const entry = await loadEntry(id);
  if (!entry?.review) return;
  const digest = await call("digest_of", { review: entry.review }, { signal: stop }).catch(skipGame);
  if (!digest) return;
  await attempt(async (db) => {
    const tx = db.transaction(["cards", "digests"], "readwrite");
    const unchanged = (await tx.objectStore("cards").get(id))?.savedAt === entry.savedAt;
    await Promise.all([unchanged && tx.objectStore("digests").put(digest), tx.done]);
  });
  return digest;
}

/** Lets a failure pass if it is one game's alone, so that it does not hold up the rest. */
export function skipGame(error: Failure): undefined {
  if (error.kind !== "internal" && error.kind !== "unreadable") throw error;
}

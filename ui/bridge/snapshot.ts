/**
 * Python's memory as it was once Plywise had been imported, kept on the device, since it is too large to
 * download. Storage may be blocked or full, and none of this ever fails.
 */
import { sha256 } from "./sha256";

interface Snapshot {
  /** The `fingerprint` of the code that it was made from. */
  source: string;
  /** Empty if this browser has failed to restore a snapshot of that code. */
  memory: ArrayBuffer;
}

const KEY = new URL("snapshot", import.meta.url.replace(/\?.*/, "")).href;
const CACHE = `plywise ${KEY}`;
/** The player's games come first: a snapshot may take a tenth of the room that is left. */
const SHARE_OF_ROOM = 1 / 10;

/** Give a buffer's memory back now. An idle worker may not collect its garbage for a long time. */
export function release(buffer: ArrayBufferLike): void {
  structuredClone(null, { transfer: [buffer] });
}

/** Without HTTPS there is no digest, and no storage for a snapshot either. */
export async function fingerprint(...archives: ArrayBuffer[]): Promise<string> {
  return isSecureContext ? (await Promise.all(archives.map(sha256))).join("") : "";
}

export async function readSnapshot(): Promise<Snapshot | undefined> {
  try {
    const stored = await caches.match(KEY, { cacheName: CACHE });
    if (!stored) return undefined;
    const memory = await stored.arrayBuffer();
    const whole = (await sha256(memory)) === stored.headers.get("digest");
    return whole ? { source: stored.headers.get("source") ?? "", memory } : undefined;
  } catch {
    return undefined;
  }
}

/** `take` is called at once, before Python goes on. */
export async function keepSnapshot(source: string, take: () => Uint8Array): Promise<void> {
  try {
    const memory = take();
    const { quota = Number.POSITIVE_INFINITY, usage = 0 } = (await navigator.storage.estimate?.()) ?? {};
    if (memory.length > (quota - usage) * SHARE_OF_ROOM) return await dropSnapshot();
    const headers = { source, digest: await sha256(memory) };
    await (await caches.open(CACHE)).put(KEY, new Response(memory as BufferSource, { headers }));
    release(memory.buffer);
  } catch {}
}

export async function dropSnapshot(): Promise<undefined> {
  try {
    await caches.delete(CACHE);
  } catch {}
}

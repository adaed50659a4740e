/** The one request to Lichess or Chess.com that Python has open. It words the failures, by their kind. */
import { Failure } from "../api/failure";

const SILENCE_MS = 30_000;

let stop = new AbortController();
let body: ReadableStreamDefaultReader<Uint8Array> | undefined;

/** Resolves with the status. Any header but Accept would need a preflight, which the sites refuse. */
export async function request(url: string, accept: string): Promise<number> {
  hangUp();
  stop = new AbortController();
  const options: RequestInit = {
    headers: accept ? { Accept: accept } : {},
    credentials: "omit",
    referrerPolicy: "no-referrer",
    signal: stop.signal,
  };
  const response = await patiently(fetch(url, options), "unreachable");
  body = response.body?.getReader();
  return response.status;
}

/** Empty at the end of the reply. */
export async function nextChunk(): Promise<Uint8Array> {
  for (const reader = body; reader; ) {
    const { done, value } = await patiently(reader.read(), "cut");
    if (done) break;
    if (value.length) return value;
  }
  return new Uint8Array();
}

/** A reply left unread would still count as a running request. */
export function hangUp(): void {
  stop.abort();
  body = undefined;
}

async function patiently<T>(step: Promise<T>, kind: string): Promise<T> {
  const current = stop;
  const timer = setTimeout(() => current.abort(), SILENCE_MS);
  try {
    return await step;
  } catch (error) {
    throw new Failure(`${error}`, navigator.onLine ? kind : "offline");
  } finally {
    clearTimeout(timer);
  }
}

import type { Args, CallEvent, CallName, Result } from "../api/calls";
import { Failure } from "../api/failure";
import { keep, openEvidence, recall } from "../storage/evidence";
import { bootPython } from "./boot";
import { hangUp, nextChunk, request } from "./fetch";
import { search, startEngines } from "./pool";

export interface CallOptions<Event> {
  onEvent?: (event: Event) => void;
  /** Aborting rejects the call at once, stops its searches, and no event follows. */
  signal?: AbortSignal;
  /** Its searches wait for everyone else's. */
  background?: boolean;
  /** Arrives as the argument `files`, a list of bytes. Large files are slow to send as JSON. */
  files?: ArrayBuffer[];
}

interface Pending {
  event(json: string): void;
  result(json: string): void;
  error(message: string, kind: string): void;
}

/** What Python may ask of the page. The other end is `hosts/browser.py`. */
const services: Record<string, (signal: AbortSignal, ...fields: never[]) => Promise<unknown>> = {
  search: (signal, script: string, background: boolean) => search(script, background, signal),
  recall: (_, key: string) => recall(key),
  keep: (_, key: string, evidence: string) => keep(key, evidence),
  request: (_, url: string, accept: string) => request(url, accept),
  nextChunk,
  hangUp: async () => hangUp(),
};

const calls = new Map<number, Pending>();
const serving = new Map<number, AbortController>();
/** The warm-up runs only while nothing else is asked for. */
const unneeded = new AbortController();
let lastCall = 0;
let connection: Promise<MessagePort> | undefined;

/** Load Python and the engines, once. Progress and failure show in `loading`. */
export function startPython(): Promise<MessagePort> {
  if (!connection) {
    connection = bootPython().then((port) => {
      port.onmessage = ({ data }) => receive(port, data);
      if (!lastCall) call("warm_up", {}, { signal: unneeded.signal }).catch(() => {});
      return port;
    });
    connection.catch(() => {});
    startEngines();
    void openEvidence();
  }
  return connection;
}

/** Make one of the calls of `plywise.service`. It waits for Python if that is still loading. */
export function call<Name extends CallName>(
  name: Name,
  args: Args<Name>,
  { onEvent, signal, background = false, files = [] }: CallOptions<CallEvent<Name>> = {},
): Promise<Result<Name>> {
  if (lastCall) unneeded.abort();
  const id = ++lastCall;
  const send = (...message: unknown[]) => startPython().then((port) => port.postMessage(message));
  let abort = () => {};
  return new Promise<Result<Name>>((resolve, reject) => {
    signal?.throwIfAborted();
    abort = () => {
      calls.delete(id);
      send("cancel", id).catch(() => {});
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    calls.set(id, {
      event: (json) => onEvent?.(JSON.parse(json)),
      result: (json) => resolve(JSON.parse(json)),
      error: (message, kind) => reject(new Failure(message, kind)),
    });
    send("call", id, name, JSON.stringify(args), background, ...files).catch(reject);
  }).finally(() => {
    calls.delete(id);
    signal?.removeEventListener("abort", abort);
  });
}

type Message = [kind: keyof Pending | "ask" | "drop", id: number, first: string, ...rest: never[]];

function receive(port: MessagePort, [kind, id, first, ...rest]: Message): void {
  if (kind === "ask") void serve(port, id, first, rest);
  else if (kind === "drop") serving.get(id)?.abort();
  else calls.get(id)?.[kind](first, rest[0] ?? "");
}

async function serve(port: MessagePort, id: number, name: string, fields: never[]): Promise<void> {
  const asked = new AbortController();
  serving.set(id, asked);
  try {
    port.postMessage(["reply", id, await services[name]?.(asked.signal, ...fields)]);
  } catch (error) {
    const { message, kind = "internal" } = error as Failure;
    port.postMessage(["failure", id, message, kind]);
  } finally {
    serving.delete(id);
  }
}

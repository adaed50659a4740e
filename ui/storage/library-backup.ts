/**
 * The whole library as one file: gzipped JSON lines, a heading and then one record a line.
 * The gzip checksum and the heading's counts show any damage, before anything is written.
 */
import { Failure } from "../api/failure";
import { EFFORTS, type Entry, type Holdings, merge } from "./library";
import { attempt, change, type Drill, loadState, type Study, updateState } from "./library-db";

const FORMAT = "plywise-backup";
const VERSION = 1;
const ENTRIES_AT_ONCE = 50;

const NOTHING_CHANGED = "Nothing was changed.";
const DAMAGED = `This file is damaged, or is not a Plywise backup. ${NOTHING_CHANGED}`;
const NEWER = `This backup is from a newer version of Plywise. Update Plywise, then try again. ${NOTHING_CHANGED}`;
const UNSTORED = `This browser could not store the backup. ${NOTHING_CHANGED}`;

type Line = { entry: Entry } | { drill: Drill } | { study: Study } | { end: number };

export async function makeBackup(): Promise<Blob> {
  const packer = new CompressionStream("gzip");
  const packed = new Response(packer.readable).blob();
  const [writer, encoder] = [packer.writable.getWriter(), new TextEncoder()];
  let written = 0;
  const write = (line: object) => {
    written++;
    return writer.write(encoder.encode(`${JSON.stringify(line)}\n`));
  };
  await write({ format: FORMAT, version: VERSION });
  const whole = await attempt(async (db) => {
    for (let after = ""; ; ) {
      const entries = await db.getAll("entries", IDBKeyRange.lowerBound(after, true), ENTRIES_AT_ONCE);
      if (!entries.length) break;
      for (const entry of entries) await write({ entry });
      after = (entries.at(-1) as Entry).id;
    }
    for (const drill of await db.getAll("drills")) await write({ drill });
    return true;
  });
  const study = await loadState("study");
  if (study) await write({ study });
  await write({ end: written });
  await writer.close();
  if (!whole) throw new Failure("The library could not be read, so no backup was made.", "storage");
  return new Blob([await packed], { type: "application/gzip" });
}

/** Merge a backup into the library, all of it or none. Gives what the file held. */
export async function restoreBackup(file: Blob): Promise<Holdings> {
  const { study, ...holdings } = await readBackup(file).catch((error) => {
    throw error instanceof Failure ? error : new Failure(DAMAGED, "damaged");
  });
  const stored = await change(async (tx) => {
    await merge(tx, holdings);
    if (study) await updateState(tx, "study", (held) => held ?? study);
  });
  if (!stored) throw new Failure(UNSTORED, "storage");
  return holdings;
}

async function readBackup(file: Blob): Promise<Holdings & { study?: Study }> {
  const found: Holdings & { study?: Study } = { entries: [], drills: [] };
  let [count, ended] = [0, false];
  for await (const text of lines(file)) {
    const line = JSON.parse(text);
    if (count === 0) checkHeading(line);
    else if (ended) throw new RangeError("There is more after the end.");
    else ended = take(line, found, count);
    count++;
  }
  if (!ended) throw new RangeError("The end is missing.");
  return found;
}

function checkHeading({ format, version }: { format?: string; version?: number }): void {
  if (format === FORMAT && Number(version) > VERSION) throw new Failure(NEWER, "newer");
  if (format !== FORMAT || version !== VERSION) throw new TypeError("There is no heading.");
}

/** True at the end. */
function take(line: Line, found: Holdings & { study?: Study }, before: number): boolean {
  if ("entry" in line && isEntry(line.entry)) found.entries.push(line.entry);
  else if ("drill" in line && isDrill(line.drill)) found.drills.push(line.drill);
  else if ("study" in line && isStudy(line.study)) found.study = line.study;
  else if ("end" in line && line.end === before) return true;
  else throw new TypeError("A record is malformed.");
  return false;
}

const areText = (...values: unknown[]) => values.every((value) => typeof value === "string");

function isEntry({ id, pgn, headers, settings, savedAt, review }: Entry): boolean {
  const reviewed =
    !review ||
    (review.id === id &&
      areText(review.start.fen, ...review.moves.flatMap((move) => [move.san, move.fen, move.label])) &&
      !!review.white.accuracy &&
      !!review.black.accuracy);
  const effort = EFFORTS.includes(settings.effort ?? "standard");
  return areText(id, pgn, ...Object.values(headers)) && Number.isFinite(savedAt) && effort && reviewed;
}

function isDrill({ id, game, puzzle, history }: Drill): boolean {
  const attempts = history.every(({ at, right }) => Number.isFinite(at) && typeof right === "boolean");
  return areText(id, game, ...(puzzle === null ? [] : puzzle.answers)) && attempts;
}

function isStudy({ selection, accounts }: Study): boolean {
  return areText(...selection.names, ...Object.values(accounts)) && Number.isInteger(selection.last);
}

/** Some browsers unpack a download, so a plain file is read too. */
async function* lines(file: Blob): AsyncGenerator<string> {
  const packed = new Uint8Array(await file.slice(0, 1).arrayBuffer())[0] === 0x1f;
  const bytes = packed ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file.stream();
  const reader = bytes.pipeThrough(new TextDecoderStream("utf-8", { fatal: true })).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const parts = chunk.value.split("\n");
    parts[0] = rest + parts[0];
    rest = parts.pop() as string;
    yield* parts;
  }
  if (rest) yield rest;
}

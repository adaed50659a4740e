/** The documents of `plywise.service.reading`. */

import { Failure } from "../bridge/failure";
import { call } from "../bridge/python";
import type { Side } from "./review";

export type Site = "lichess" | "chesscom";
export const SITE_NAMES: Record<Site, string> = { lichess: "Lichess", chesscom: "Chess.com" };

/** Only the tags that say something. */
export type Tags = Partial<
  Record<"White" | "Black" | "WhiteElo" | "BlackElo" | "Result" | "Date" | "Event" | "ChapterName", string>
>;

export interface ReadGame {
  pgn: string;
  assumed: string[];
  side?: Side | null;
  ply?: number | null;
}

export interface Place {
  line: number;
  column: number;
  offset: number;
  before: string;
  text: string;
  after: string;
}

export interface Problem {
  index: number;
  message: string;
  place: Place | null;
  /** For an ambiguous move: SAN by UCI. */
  choices: Record<string, string>;
  partial: ReadGame | null;
}

export type Brought =
  | ({ kind: "game" } & ReadGame)
  | ({ kind: "problem" } & Problem)
  | { kind: "list"; rows: Tags[] }
  | { kind: "position"; fen: string }
  | { kind: "player"; site: Site | null; name: string }
  | { kind: "unowned"; game: string };

export interface SiteGame {
  pgn: string;
  tags: Tags;
  played: number;
  time_class: string;
  rated: boolean;
  side: Side;
}

/** What a call that uses a site is doing, or for how many seconds the site has asked it to wait. */
export type Activity = { doing: string } | { wait: number };

export interface Checked {
  index: number;
  plies?: number;
  problem?: string;
}

/** For the `files` option of a call. Files that are too large together are refused before they are loaded. */
export async function fileContents(files: File[], signal?: AbortSignal): Promise<ArrayBuffer[]> {
  await call("check_size", { size: files.reduce((sum, file) => sum + file.size, 0) }, { signal });
  const unopened = (file: File) => new Failure(`${file.name} could not be opened as a file.`, "file");
  return Promise.all(files.map((file) => file.arrayBuffer().catch(() => Promise.reject(unopened(file)))));
}

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

export type Section = "review" | "calculators" | "library" | "openings" | "report" | "drills";

export interface ScreenProps {
  params: Record<string, string>;
  query: URLSearchParams;
}

/** Each folder's `route.tsx` exports a list of these as `routes`. */
export interface Route {
  /** Such as `/review/:id`. */
  path: string;
  title: string;
  section: Section;
  screen: ComponentType<ScreenProps>;
}

type Query = Record<string, string | number | null | undefined>;

function parse(hash: string): { path: string; query: URLSearchParams } {
  const [path, ...query] = hash.slice(1).split("?");
  return { path: path || "/", query: new URLSearchParams(query.join("?")) };
}

/** For code that runs by itself: `place` learns of Back or a link only a moment later. */
export function placeNow(): ReturnType<typeof parse> {
  return parse(location.hash);
}

/** Where the player is: the part of the address after `#`. */
export const place = signal(placeNow());

addEventListener("hashchange", () => {
  place.value = placeNow();
});

export function href(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, `${value}`]]));
  return given.length ? `#${path}?${new URLSearchParams(given)}` : `#${path}`;
}

export function navigate(path: string, query: Query = {}, { replace = false } = {}): void {
  const hash = href(path, query);
  try {
    history[replace || hash === location.hash ? "replaceState" : "pushState"](null, "", hash);
  } catch {
    // Safari refuses a burst of changes, as from a held arrow key. The screen still follows.
  }
  place.value = parse(hash);
}

/** Change some of this screen's query without adding to the history. Null removes a name. */
export function setQuery(changes: Query): void {
  const { path, query } = place.peek();
  navigate(path, { ...Object.fromEntries(query), ...changes }, { replace: true });
}

/** A number in an address, which may have taken the full stop or bracket of a sentence with it. Else 0. */
export function wholeNumber(text: string | null): number {
  return Number.parseInt(text ?? "", 10) || 0;
}

/** The values of a pattern's `:names`, or null if the path is another one. */
export function match(pattern: string, path: string): Record<string, string> | null {
  const found = new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`).exec(path);
  return found && { ...found.groups };
}

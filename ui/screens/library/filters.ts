/** Searching, filtering and sorting the library by the address's query. */
import type { Card } from "../../storage/library";

export const CHOICES = {
  result: {
    label: "Result",
    options: { "": "Any result", "1-0": "White won", "0-1": "Black won", "1/2-1/2": "Drawn" },
  },
  effort: {
    label: "Effort",
    options: {
      "": "Any effort",
      quick: "Quick",
      standard: "Standard",
      deep: "Deep",
      unfinished: "Unfinished",
    },
  },
  order: { label: "Order", options: { "": "Last played", saved: "Last saved" } },
};

export function dateOf({ headers }: Card): string {
  const known = [headers.UTCDate, headers.Date].map((date) => /^\d{4}(\.\d\d){0,2}/.exec(date ?? "")?.[0]);
  return known.find(Boolean)?.replaceAll(".", "-") ?? "";
}

export function effortOf(card: Card): "quick" | "standard" | "deep" | "unfinished" {
  return card.verdict ? (card.settings.effort ?? "standard") : "unfinished";
}

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** A game without a date counts as played when it was saved. */
function playedAt(card: Card): string {
  const date = dateOf(card);
  return date ? `${date}T${card.headers.UTCTime ?? ""}` : new Date(card.savedAt).toISOString();
}

/** `cards` come with the one saved last first. */
export function matching(cards: Card[], query: URLSearchParams): Card[] {
  const words = plain(query.get("q") ?? "").split(/\s+/);
  const [result, effort] = [query.get("result"), query.get("effort")];
  const found = cards.filter((card) => {
    const { White, Black, Event, Site, Result } = card.headers;
    const { name, eco } = card.verdict?.opening ?? {};
    const text = plain([White, Black, Event, Site, name, eco, dateOf(card)].join(" "));
    const wanted = (!result || Result === result) && (!effort || effortOf(card) === effort);
    return wanted && words.every((word) => text.includes(word));
  });
  return query.get("order") === "saved"
    ? found
    : found.sort((a, b) => playedAt(b).localeCompare(playedAt(a)));
}

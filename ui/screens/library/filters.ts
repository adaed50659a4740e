/** Searching, filtering and sorting the list by the address's query. */
import type { Card, Person } from "../../api";
import { EFFORTS, effortOf } from "../../parts/library/GameRow";
import { sideOf } from "../../storage/library";

export const CHOICES = {
  result: {
    label: "Result",
    options: { "": "Any result", "1-0": "White won", "0-1": "Black won", "1/2-1/2": "Drawn" },
  },
  effort: { label: "Effort", options: { "": "Any effort", ...EFFORTS } },
  order: { label: "Order", options: { "": "Last played", saved: "Last saved" } },
};

const STROKED: Record<string, string> = { ł: "l", ø: "o", đ: "d", ı: "i", ß: "ss" };

/** Without accents, case or apostrophes of any shape, and with dates as the list writes them. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/['’‘ʼ`´′]/g, "")
    .normalize("NFKD")
    .replace(/[\p{M}łøđıß]/gu, (letter) => STROKED[letter] ?? "")
    .replace(/[./-]\?\?/g, "")
    .replace(/(\d{4})[./-](\d\d?)\b(?:[./-](\d\d?)\b)?/g, (_, ...parts) =>
      parts
        .slice(0, 3)
        .flatMap((part) => part?.padStart(2, "0") ?? [])
        .join("-"),
    )
    .replace(/[.,]/g, " ");
}

/** A game without a date counts as played when it was saved. */
const playedAt = ({ info, saved_at }: Card) =>
  info.when || new Date(saved_at).toISOString().replace("T", " ");

export function matching(cards: Card[], query: URLSearchParams, person?: Person): Card[] {
  const words = plain(query.get("q") ?? "")
    .split(/\s+/)
    .filter(Boolean);
  const [result, effort] = [query.get("result"), query.get("effort")];
  const found = cards.filter((card) => {
    const { white, black, event, place, date, when } = card.info;
    const { name, eco } = card.reviewed?.opening ?? {};
    const text = words.length
      ? plain([white.name, black.name, event, place, name, eco, date, when].join(" "))
      : "";
    const wanted = (!result || card.info.result === result) && (!effort || effortOf(card) === effort);
    return wanted && (!person || sideOf(person, card)) && words.every((word) => text.includes(word));
  });
  found.sort((a, b) => b.saved_at - a.saved_at);
  return query.get("order") === "saved"
    ? found
    : found.sort((a, b) => playedAt(b).localeCompare(playedAt(a)));
}

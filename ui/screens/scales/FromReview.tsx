import type { Phase, Review, Side } from "../../api";
import { call } from "../../bridge/python";
import { Card, Field, Notice, SIDE_NAMES } from "../../kit";
import { href, place, setQuery } from "../../shell/router";
import { curve } from "../../state/scale";
import { session } from "../../state/session";
import { useLibrary } from "../../state/useLibrary";
import { loadAll, loadSaved } from "../../storage/library";
import { gameName } from "../../viewer/shown";

const CHOICES = {
  side: { label: "Side", options: SIDE_NAMES },
  phase: {
    label: "Phase",
    options: { "": "Whole game", opening: "Opening", middlegame: "Middlegame", endgame: "Endgame" },
  },
  total: { label: "Total", options: { own: "The side's own moves", both: "Both sides' moves" } },
};
type Choice = keyof typeof CHOICES;

/** Fills the calculator from a reviewed game. The choices are in the address. */
export function FromReview({ query }: { query: URLSearchParams }) {
  const { value: games } = useLibrary(reviewedGames);
  const id = query.get("game");
  const chosen = (choice: Choice) => {
    const values = Object.keys(CHOICES[choice].options);
    return values.find((value) => value === query.get(choice)) ?? values[0];
  };
  const [side, phase, total] = [chosen("side"), chosen("phase"), chosen("total")];
  const { value: caveat, error } = useLibrary(async () => {
    if (!id) return;
    const stillWanted = () => place.peek().query === query;
    try {
      const { counts, caveat } = await call("count_errors", {
        review: await findReview(id),
        side: side as Side,
        phase: (phase || null) as Phase | null,
        both: total === "both",
        curve: curve.peek() ?? null,
      });
      if (stillWanted()) setQuery(counts);
      return caveat;
    } catch (failure) {
      if (stillWanted()) setQuery({ moves: null });
      throw failure;
    }
  }, [id, side, phase, total].join());
  if (!games) return null;
  return (
    <Card title="Fill from a review">
      {games.length ? (
        <div class="scales-fields">
          <Field label="Game">
            <select
              class="input"
              value={id ?? ""}
              onChange={({ currentTarget }) => setQuery({ game: currentTarget.value || null })}
            >
              <option value="">Choose a game</option>
              {games.map((game) => (
                <option key={game.id} value={game.id}>
                  {title(game.info)}
                </option>
              ))}
            </select>
          </Field>
          {(Object.keys(CHOICES) as Choice[]).map((choice) => (
            <Field key={choice} label={CHOICES[choice].label}>
              <select
                class="input"
                value={chosen(choice)}
                onChange={({ currentTarget }) => setQuery({ [choice]: currentTarget.value || null })}
              >
                {Object.entries(CHOICES[choice].options).map(([value, name]) => (
                  <option key={value} value={value}>
                    {name}
                  </option>
                ))}
              </select>
            </Field>
          ))}
        </div>
      ) : (
        <p class="small muted">
          <a href={href("/")}>Review a game</a>, and its counts can be filled in here for either side and any
          phase.
        </p>
      )}
      {caveat && <p class="small muted">{caveat}</p>}
      {error && <Notice kind="warning">{error}</Notice>}
    </Card>
  );
}

/** The open review is offered too, since storage may be blocked. */
async function reviewedGames(): Promise<Pick<Review, "id" | "info">[]> {
  const open = session.peek()?.review;
  const kept = (await loadAll("cards"))
    .filter((card) => card.reviewed && card.id !== open?.id)
    .sort((a, b) => b.saved_at - a.saved_at);
  return open ? [open, ...kept] : kept;
}

async function findReview(id: string): Promise<Review> {
  const open = session.peek()?.review;
  const review = open?.id === id ? open : (await loadSaved(id))?.review;
  if (!review)
    throw new Error("That game has no review in this browser. Choose another, or type the counts.");
  return review;
}

function title(info: Review["info"]): string {
  return [gameName(info), info.date].filter(Boolean).join(", ");
}

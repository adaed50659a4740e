import { Target } from "lucide-preact";
import type { Deck } from "../../api";
import { Card, EmptyState, LinkButton, Notice, Page, Progress, Stat } from "../../kit";
import { href } from "../../shell/router";
import { useLibrary } from "../../state/useLibrary";
import { loadDecks } from "./drills";

const LEAD = "Your own errors, as puzzles. Each comes back just before you would forget it.";

export function DecksScreen() {
  const { value: decks, error } = useLibrary(loadDecks);
  const [all, ...patterns] = decks ?? [];
  return (
    <Page title="Drills" lead={LEAD}>
      {error && <Notice kind="error">{error}</Notice>}
      {!decks && !error && <Progress label="Reading your games" />}
      {decks && (all && size(all) ? <Decks all={all} patterns={patterns} /> : <Empty />)}
    </Page>
  );
}

function size(deck: Deck): number {
  return deck.new.length + deck.learning + deck.learned;
}

function hasWork(deck: Deck): boolean {
  return deck.due.length + deck.new.length > 0;
}

function Decks({ all, patterns }: { all: Deck; patterns: Deck[] }) {
  const next =
    all.next_due && new Date(all.next_due).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  return (
    <>
      <Card>
        <div class="drills-today">
          <Stat label="Due today" value={all.due.length} hint={next ? `More on ${next}` : undefined} />
          <Stat label="New" value={all.new.length} hint="Errors not yet tried" />
          <Stat label="Learning" value={all.learning} hint="Back within a week" />
          <Stat label="Learned" value={all.learned} hint="Back after a week or more" />
          {hasWork(all) && (
            <LinkButton variant="primary" size="lg" icon={Target} href={href("/drills/all")}>
              Start drilling
            </LinkButton>
          )}
        </div>
      </Card>
      {patterns.length > 0 && (
        <Card title="By pattern" class="tight">
          <ul class="drills-decks">
            {patterns.map((deck) => (
              <DeckRow key={deck.id} deck={deck} />
            ))}
          </ul>
        </Card>
      )}
      <p class="small muted">
        Each new error is checked with a deeper search before you see it, and dropped unless it has a clear
        answer.
      </p>
    </>
  );
}

function DeckRow({ deck }: { deck: Deck }) {
  const width = (count: number) => ({ width: `${(100 * count) / size(deck)}%` });
  return (
    <li>
      <p>
        <strong>{deck.title}</strong>{" "}
        {deck.due.length > 0 && <span class="tag accent">{deck.due.length} due</span>}
      </p>
      <div class="stack drills-progress">
        <div class="drills-bar">
          <i style={width(deck.learned)} />
          <i style={width(deck.learning)} />
        </div>
        <p class="small muted num">
          {deck.learned} learned · {deck.learning} learning · {deck.new.length} new
          {deck.attempts > 0 && ` · ${deck.right} of ${deck.attempts} right`}
        </p>
      </div>
      {hasWork(deck) && (
        <LinkButton size="sm" href={href(`/drills/${deck.id}`)}>
          Practise<span class="sr-only">: {deck.title}</span>
        </LinkButton>
      )}
    </li>
  );
}

function Empty() {
  const action = (
    <LinkButton variant="primary" href={href("/report")}>
      Go to the report
    </LinkButton>
  );
  return (
    <EmptyState icon={Target} title="No drills yet" actions={action}>
      Drills are made from the mistakes and blunders in your own games. Make a report, and they appear here.
    </EmptyState>
  );
}

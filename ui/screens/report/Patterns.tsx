import { ChevronRight, Target } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Example, Habit } from "../../api";
import { Button, Card, classes, LabelBadge, LinkButton } from "../../kit";
import { href, setQuery } from "../../shell/router";
import { Board } from "../../viewer/Board";
import { Pair } from "./figures";

const TO_WORK_ON = 3;
const MAJOR = 10;

function ExampleBoard({ example }: { example: Example }) {
  const { id, ply, side, move, better } = example;
  return (
    <a class="report-example" href={href(`/review/${id}`, { ply, side })}>
      <Board
        fen={example.fen}
        orientation={side}
        label="Open the game at"
        arrows={[
          { squares: example.squares, kind: "threat" },
          { squares: example.better_squares, kind: "best" },
        ]}
      />
      <span class="small">
        <LabelBadge label={example.label} /> <strong>{move}</strong> {better && `instead of ${better}`}
      </span>
      <span class="report-detail truncate">
        {[example.opponent, example.date].filter(Boolean).join(" · ")}
      </span>
    </a>
  );
}

function Practise({ habit }: { habit: Habit }) {
  return (
    <LinkButton size="sm" icon={Target} href={href(`/drills/${habit.id}`)}>
      Practise<span class="sr-only">: {habit.title}</span>
    </LinkButton>
  );
}

export function WorkOn({ patterns }: { patterns: Habit[] }) {
  return (
    <section class="stack">
      <h2>What to work on</h2>
      {!patterns.length && <p class="muted">No pattern of errors shows in these games.</p>}
      <ol class="report-top">
        {patterns.slice(0, TO_WORK_ON).map((habit, index) => (
          <li key={habit.id} class="card">
            <div class="stack tight">
              <p class="eyebrow">
                {index + 1} · cost {habit.cost.toFixed(1)} points
              </p>
              <h3>{habit.title}</h3>
              <p>{habit.sentence}</p>
            </div>
            <p class="report-advice small">{habit.advice}</p>
            <div>{habit.examples[0] && <ExampleBoard example={habit.examples[0]} />}</div>
            <div class="report-unprinted">
              <Practise habit={habit} />
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Patterns({ patterns, open }: { patterns: Habit[]; open: string | null }) {
  const [whole, setWhole] = useState(patterns.findIndex(({ id }) => id === open) >= MAJOR);
  if (!patterns.length) return null;
  const most = patterns[0]?.cost || 1;
  return (
    <Card title="Every pattern" class="tight report-long">
      <div class="report-pattern report-headings" aria-hidden="true">
        <span>Pattern</span>
        <span>Points lost</span>
        <span>A game, vs opponents</span>
        <span>Trend</span>
      </div>
      <ul class="report-patterns">
        {patterns.map((habit, index) => (
          <li key={habit.id} class={classes(index >= MAJOR && !whole && "report-minor")}>
            <button
              type="button"
              class="report-pattern"
              aria-expanded={habit.id === open}
              onClick={() => setQuery({ open: habit.id === open ? null : habit.id })}
            >
              <span class="report-name">
                <ChevronRight size={16} aria-hidden="true" class={classes(habit.id === open && "open")} />
                <strong>{habit.title}</strong> <span class="muted num">×{habit.count}</span>
              </span>
              <span class="report-cost num">
                <span>
                  {habit.cost.toFixed(1)}
                  <span class="sr-only"> points lost</span>
                </span>
                <i style={{ width: `${(100 * habit.cost) / most}%` }} />
              </span>
              <span>
                <span class="report-caption">A game, vs opponents</span>
                <Pair of={habit.rate} />
              </span>
              <span>
                <span class="report-caption">Trend</span>
                <Pair of={habit.trend} versus="from" />
              </span>
            </button>
            {habit.id === open && <Details habit={habit} />}
          </li>
        ))}
      </ul>
      {patterns.length > MAJOR && (
        <Button class="report-unprinted" size="sm" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? "Show fewer" : `Show all ${patterns.length}`}
        </Button>
      )}
    </Card>
  );
}

function Details({ habit }: { habit: Habit }) {
  return (
    <div class="stack report-opened">
      <p>
        {habit.sentence} {habit.advice}
      </p>
      <div class="report-examples">
        {habit.examples.map((example) => (
          <ExampleBoard key={example.id} example={example} />
        ))}
      </div>
      <div class="report-unprinted">
        <Practise habit={habit} />
      </div>
    </div>
  );
}

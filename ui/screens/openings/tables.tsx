import { useLayoutEffect, useRef } from "preact/hooks";
import type { Person, Scoreline, Side, TreeMove, TreePosition } from "../../api";
import { LABELS, LabelBadge } from "../../kit";
import { href } from "../../shell/router";
import { percent, record } from "./words";

const FATES = { win: "Won", draw: "Drew", loss: "Lost" };

interface MovesProps {
  position: TreePosition;
  versus?: Person;
  onPlay: (uci: string) => void;
}

export function MoveTable({ position: { moves, theory, games, situation }, versus, onPlay }: MovesProps) {
  // The button that was pressed goes with its position, so the keyboard carries on in the next one's list.
  const box = useRef<HTMLDivElement>(null);
  const pressed = useRef(false);
  const press = (uci: string) => {
    pressed.current = true;
    onPlay(uci);
  };
  useLayoutEffect(() => {
    if (pressed.current)
      (box.current?.querySelector("button") ?? box.current)?.focus({ preventScroll: true });
    pressed.current = false;
    box.current?.scrollTo(0, 0);
  }, [situation.fen]);
  const compared = versus && moves.some(({ ours }) => ours !== null);
  return (
    <div class="openings-list stack tight" ref={box} tabIndex={-1}>
      {moves.length > 0 ? (
        <table class="table openings-moves">
          <thead>
            <tr>
              <th>Move</th>
              <th class="right">Games</th>
              <th class="openings-wide">{versus ? "Their score" : "Score"}</th>
              {compared && <th class="right">{versus.role === "me" ? "Yours" : "Ours"}</th>}
              <th>Engine</th>
            </tr>
          </thead>
          <tbody>
            {moves.map((move) => (
              <tr key={move.uci}>
                <th scope="row">
                  <button type="button" title={move.opening} onClick={() => press(move.uci)}>
                    {move.san}
                  </button>
                </th>
                <td class="right">{move.games}</td>
                <td>
                  <Results tally={move} />
                </td>
                {compared && <td class="right">{move.ours || "–"}</td>}
                <td>
                  <EngineSays move={move} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        games > 0 && <p class="small muted">The tree ends here. Open a game to go on.</p>
      )}
      {theory.length > 0 && (
        <p class="row small muted">
          {moves.length ? "Theory also has" : "Theory has"}
          <span class="steps">
            {theory.map(({ uci, number, san }) => (
              <button key={uci} type="button" onClick={() => press(uci)}>
                {number + san}
              </button>
            ))}
          </span>
        </p>
      )}
    </div>
  );
}

function Results({ tally }: { tally: Scoreline }) {
  return (
    <span class="openings-results" title={record(tally)}>
      <span>{percent(tally)}</span>
      <span class="openings-bar" role="img" aria-label={record(tally)}>
        {(["wins", "draws", "losses"] as const).map(
          (kind) => tally[kind] > 0 && <span key={kind} class={kind} style={{ flexGrow: tally[kind] }} />,
        )}
      </span>
    </span>
  );
}

function EngineSays({ move: { verdict, book } }: { move: TreeMove }) {
  const label = verdict?.error ?? (book ? "book" : null);
  return (
    <span class="openings-verdict">
      <span class="openings-mark">{label && <LabelBadge label={label} />}</span>
      {label && <span class="sr-only">{LABELS[label].name}</span>}
      {verdict?.score}
      {verdict?.better && <span class="small muted">Better: {verdict.better}</span>}
    </span>
  );
}

export function GameList({ position: { rows, games }, side }: { position: TreePosition; side: Side }) {
  return (
    <div class="openings-list">
      <ul class="openings-games" aria-label="Games">
        {rows.map(({ id, ply, opponent, rating, date, fate, next }) => (
          <li key={id}>
            <a href={href(`/review/${id}`, { ply, side })}>
              <strong class={fate ?? ""}>{fate ? FATES[fate] : "–"}</strong>
              <span class="truncate">
                <bdi>{opponent}</bdi> <span class="muted">{rating}</span>
              </span>
              <span>{next}</span>
              <span class="muted">{date}</span>
            </a>
          </li>
        ))}
      </ul>
      {games > rows.length && <p class="small muted">These are the latest {rows.length}.</p>}
    </div>
  );
}

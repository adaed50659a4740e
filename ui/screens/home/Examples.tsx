import { Later } from "../../kit/Later";
import { open } from "../../state/bringing";
import { Board } from "../../viewer/Board";
import examples from "./examples.json";

export function Examples() {
  return (
    <section class="stack tight">
      <h2 class="eyebrow">No game at hand? Try a famous one</h2>
      <div class="home-examples">
        {examples.map(({ name, caption, fen, lastMove, pgn }) => (
          <div key={name} class="card home-example">
            <div aria-hidden="true">
              <Later frames={2} meanwhile={<div class="home-example-space" />}>
                <Board fen={fen} lastMove={lastMove} />
              </Later>
            </div>
            <button type="button" onClick={() => open({ pgn, assumed: [] })}>
              <b>{name}</b> <span class="muted">{caption}</span>
            </button>
          </div>
        ))}
      </div>
    </section>
  );
}

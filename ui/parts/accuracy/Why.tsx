import type { About, MoveName, Working } from "../../api";
import { LABELS, LabelBadge } from "../../kit";
import { curve } from "../../state/scale";
import { Head } from "./Head";

interface Props {
  working: Working;
  about?: About;
  onPly: (ply: number) => void;
}

export function Why({ working, about, onPly }: Props) {
  const link = ({ ply, name }: MoveName) => (
    <button key={ply} type="button" class="link" onClick={() => onPly(ply)}>
      {name}
    </button>
  );
  return (
    <>
      {about && <p>{about.text}</p>}
      {working.lines.length > 0 && (
        <ol class="scales-lines">
          {working.lines.map(({ what, formula }) => (
            <li key={what}>
              <p class="small muted">{what}</p>
              <p class="num">{formula}</p>
            </li>
          ))}
        </ol>
      )}
      {working.value !== null && (
        <section class="stack tight">
          <h3>What cost the most</h3>
          {working.costliest.length ? (
            <Costliest moves={working.costliest} link={link} />
          ) : (
            <p class="small muted">No move cost anything on this scale.</p>
          )}
        </section>
      )}
      <section class="stack tight">
        <h3>Exempt moves</h3>
        {working.exempt.map(({ reason, treatment, moves }) => (
          <p key={reason} class="row small">
            <span>
              <b>{reason}</b>, {treatment}:
            </span>
            {moves.map(link)}
          </p>
        ))}
        {!working.exempt.length && <p class="small muted">None: no book move, forced move or flag race.</p>}
      </section>
      {about && <p class="small muted">Source: {about.source}.</p>}
    </>
  );
}

function Costliest(props: { moves: Working["costliest"]; link: (move: MoveName) => preact.VNode }) {
  return (
    <>
      <table class="table">
        <Head names={["Move", "Label", "Win% lost", "Points"]} words={2} />
        <tbody>
          {props.moves.map((move) => (
            <tr key={move.ply}>
              <th scope="row">{props.link(move)}</th>
              <td class="scales-label">
                <LabelBadge label={move.label} /> {LABELS[move.label].name}
              </td>
              <td class="right">{move.loss.toFixed(1)}</td>
              <td class="right">{move.cost ? `−${move.cost.toFixed(1)}` : "0.0"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {curve.value && (
        <p class="small muted">These labels are on the Lichess curve, not the one you chose.</p>
      )}
    </>
  );
}

import { useMemo } from "preact/hooks";
import type { Label, Phase, Review, Side, SideReview } from "../../api";
import { LABELS, LabelBadge, Later, Segmented, SIDE_NAMES, SIDES } from "../../kit";
import { Headline } from "../../parts/accuracy/Headline";
import { setQuery } from "../../shell/router";
import { lookDeeper, type Session } from "../../state/session";
import { moveName } from "../../viewer/shown";

const PHASE_NAMES: Record<Phase, string> = {
  opening: "Opening",
  middlegame: "Middlegame",
  endgame: "Endgame",
};

interface Props {
  open: Session;
  ply: number;
  side: Side;
  onPly: (ply: number) => void;
}

/** The game as a whole: each side's accuracy, the moments that mattered, and the tallies. */
export function Overview({ open, ply, side, onPly }: Props) {
  const { review, finished } = open;
  const tallies = useMemo(() => review && <Tallies review={review} />, [review]);
  const waiting = <div class="card review-overview review-waiting" />;
  if (!review) return waiting;
  return (
    <Later frames={finished ? 0 : 4} meanwhile={waiting}>
      <section class="card review-overview" aria-label="The whole game">
        <div class="stack">
          <Headline review={review} provisional={!finished} onPly={onPly} onDeeper={lookDeeper} />
          <KeyMoments review={review} ply={ply} side={side} onPly={onPly} />
        </div>
        <Later frames={finished ? 0 : 1}>{tallies}</Later>
      </section>
    </Later>
  );
}

function KeyMoments({ review, ply, side: guided, onPly }: Omit<Props, "open"> & { review: Review }) {
  const show = (side: Side, moment: number) => {
    setQuery({ side });
    onPly(moment);
  };
  return (
    <div class="stack tight">
      <div class="row spread">
        <h2 class="eyebrow">Key moments</h2>
        <Segmented
          label="Side to follow"
          options={SIDE_NAMES}
          value={guided}
          onChange={(side) => setQuery({ side })}
        />
      </div>
      <div class="review-moments">
        {SIDES.map((side) => (
          <ul key={side} aria-label={`${SIDE_NAMES[side]}'s key moments`}>
            {review[side].critical.map((moment) => {
              const move = review.moves[moment - 1];
              return (
                move && (
                  <li key={moment}>
                    <button
                      type="button"
                      class="move"
                      aria-current={moment === ply || undefined}
                      onClick={() => show(side, moment)}
                    >
                      <LabelBadge label={move.label} />
                      {moveName(move)}
                      <span class="sr-only">, {move.label}</span>
                    </button>
                  </li>
                )
              );
            })}
            {!review[side].critical.length && <li class="small muted">None for {SIDE_NAMES[side]}</li>}
          </ul>
        ))}
      </div>
    </div>
  );
}

function Tallies({ review }: { review: Review }) {
  const cells = (figure: (totals: SideReview) => string | number | null | undefined) =>
    SIDES.map((side) => (
      <td key={side} class={figure(review[side]) ? undefined : "muted"}>
        {figure(review[side]) ?? "–"}
      </td>
    ));
  const flagged = review.moves.filter((move) => move.exempt === "flag").length;
  return (
    <div class="stack tight">
      <table class="review-tallies num">
        <thead class="eyebrow">
          <tr>
            <th scope="col">Moves</th>
            <th scope="col">White</th>
            <th scope="col">Black</th>
          </tr>
        </thead>
        <tbody>
          {(Object.keys(LABELS) as Label[]).map((label) => (
            <tr key={label}>
              <th scope="row">
                <LabelBadge label={label} /> {LABELS[label].name}
              </th>
              {cells(({ counts }) => counts[label])}
            </tr>
          ))}
        </tbody>
        <tbody>
          <tr>
            <th scope="rowgroup" colSpan={3} class="eyebrow">
              RookSac accuracy by phase
            </th>
          </tr>
          {(Object.keys(PHASE_NAMES) as Phase[]).map((phase) => (
            <tr key={phase}>
              <th scope="row">{PHASE_NAMES[phase]}</th>
              {cells(({ phases }) => phases[phase]?.toFixed(1))}
            </tr>
          ))}
        </tbody>
        <tbody>
          <tr>
            <th scope="row">Centipawn loss (ACPL)</th>
            {cells(({ acpl }) => acpl)}
          </tr>
        </tbody>
      </table>
      {flagged > 0 && <p class="small muted">Flag-race moves left out of the RookSac accuracy: {flagged}.</p>}
    </div>
  );
}

import { ListTree, RotateCcw, ZoomIn } from "lucide-preact";
import type { MoveReview, Outline, Review, Side, Spot } from "../../api";
import { Button, ERRORS, LabelBadge, LinkButton, SIDE_NAMES, SIDES, SideDot } from "../../kit";
import { href } from "../../shell/router";
import { canLookDeeper, lookDeeper, reviewState } from "../../state/session";
import { durationText, moveName } from "../../viewer/shown";

type Judged = Pick<MoveReview, "color" | "win_before" | "win_after"> & Partial<MoveReview>;

/** The figures under a note. They are the reader's own, whoever moved. */
export function Facts({ move, me, settled }: { move: Judged; me?: Side | null; settled?: boolean }) {
  const { color, spent, opening } = move;
  // Rounded once, from White's side, so that the two sides' figures and the graph's agree.
  const [before, after] = [move.win_before, move.win_after].map((win) => {
    const white = Math.round(color === "white" ? win : 100 - win);
    return (me ?? color) === "white" ? white : 100 - white;
  });
  return (
    <>
      <p class="small muted num">
        {opening && <span class="review-opening">{`${opening.eco} ${opening.name}`}</span>}
        {me ? "Your" : `${SIDE_NAMES[color]}'s`} winning chances:{" "}
        {move.loss && before !== after ? `${before}% → ` : ""}
        {after}%{spent != null && ` · took ${durationText(spent)}`}
      </p>
      {settled && move.close && <Caveat name="Close call">A deeper look could change this label.</Caveat>}
      {move.unconfirmed && <Caveat name="Unconfirmed">Only your chosen curve makes it this bad.</Caveat>}
      {move.exempt === "flag" && <Caveat name="Flag race">Left out of the accuracy.</Caveat>}
    </>
  );
}

function Caveat({ name, children }: { name: string; children: string }) {
  return (
    <p class="small muted">
      <span class="tag">{name}</span> {children}
    </p>
  );
}

interface ActionProps {
  game: Outline;
  /** Of the finished review, where it is on the card. */
  move?: MoveReview;
  ply: number;
  side: Side;
  /** The position on the board. */
  spot: Spot;
}

export function MoveActions({ game, move, ply, side, spot }: ActionProps) {
  const moves = spot.moves ?? [];
  const left = moves.findIndex((uci, index) => uci !== game.moves[index]?.uci);
  const calculator = href("/position", {
    fen: spot.fen,
    moves: moves.join(" ") || null,
    chess960: spot.chess960 ? 1 : null,
    game: game.id,
    ply: left < 0 ? moves.length : left,
    side,
  });
  const idle = reviewState.value === "done";
  return (
    <div class="row review-actions">
      {move && (move.note || ERRORS.includes(move.label)) && (
        <LinkButton size="sm" variant="ghost" icon={RotateCcw} href={href(`/guide/${game.id}`, { ply })}>
          Retry
        </LinkButton>
      )}
      <LinkButton size="sm" variant="ghost" icon={ListTree} href={calculator}>
        Explore
      </LinkButton>
      {move && canLookDeeper(ply) && (
        <Button
          size="sm"
          variant="ghost"
          icon={ZoomIn}
          aria-disabled={!idle}
          onClick={() => idle && lookDeeper([ply])}
        >
          Look deeper
        </Button>
      )}
    </div>
  );
}

export function KeyMoments({ review, onPly }: { review: Review; onPly: (ply: number) => void }) {
  const sides = SIDES.filter((side) => review[side].critical.length);
  if (!sides.length) return null;
  return (
    <div class="review-moments">
      <h3 class="eyebrow">Key moments</h3>
      {sides.map((side) => (
        <div key={side}>
          <SideDot side={side} />
          <ul aria-label={`${SIDE_NAMES[side]}'s key moments`}>
            {review[side].critical.map((ply) => {
              const move = review.moves[ply - 1] as MoveReview;
              return (
                <li key={ply}>
                  <button type="button" class="move" onClick={() => onPly(ply)}>
                    <LabelBadge label={move.label} />
                    {moveName(move)}
                    <span class="sr-only">, {move.label}</span>
                  </button>
                </li>
              );
            })}
          </ul>
        </div>
      ))}
    </div>
  );
}

import { ArrowRight, ListTree, RotateCcw, ZoomIn } from "lucide-preact";
import type { MoveReview, Outline, Review, Side } from "../../api";
import { Button, LinkButton, SIDE_NAMES } from "../../kit";
import { calculatorAt, nextMoment, taskAt } from "../../parts/play/moments";
import { href } from "../../shell/router";
import { canLookDeeper, lookDeeper, reviewState, type Session } from "../../state/session";
import type { Cursor } from "../../viewer/cursor";
import { durationText } from "../../viewer/shown";
import { Verdict } from "../../viewer/Verdict";
import { AuthorNotes } from "./AuthorNotes";

interface Props {
  open: Session;
  game: Outline;
  cursor: Cursor;
  side: Side;
  onPly: (ply: number) => void;
}

/** The move on the board, and what can be done with it. */
export function MoveCard({ open: { review, finished }, game, cursor, side, onPly }: Props) {
  const { ply } = cursor;
  const move = review?.moves[ply - 1];

  return (
    <section class="card review-move" aria-label="This move">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, which the keyboard must reach */}
      <div class="review-said stack tight" key={ply} tabIndex={0}>
        <Verdict cursor={cursor} start={review?.start_eval}>
          {move && <Facts move={move} settled={!!finished} />}
          {!ply && (
            <p class="note">{finished ? review?.summary : "The verdicts fill in as the engine works."}</p>
          )}
        </Verdict>
        <AuthorNotes game={game} ply={ply} player={cursor.lines} />
      </div>
      <div class="row review-actions">
        {finished && review && taskAt(review, ply) && (
          <LinkButton size="sm" icon={RotateCcw} href={href(`/review/${game.id}`, { ply, side, retry: 1 })}>
            Retry
          </LinkButton>
        )}
        <LinkButton size="sm" icon={ListTree} href={calculatorAt(game, ply, side)}>
          Explore
        </LinkButton>
        {finished && move && canLookDeeper(ply) && (
          <Button
            size="sm"
            icon={ZoomIn}
            aria-disabled={reviewState.value !== "done"}
            onClick={() => reviewState.value === "done" && lookDeeper([ply])}
          >
            Look deeper
          </Button>
        )}
      </div>
      {finished && review && <NextMoment review={review} side={side} ply={ply} onPly={onPly} />}
    </section>
  );
}

function Facts({ move, settled }: { move: MoveReview; settled: boolean }) {
  const { color, win_before, win_after, loss, spent, opening } = move;
  const [before, after] = [win_before, win_after].map((win) => `${Math.round(win)}%`);
  return (
    <>
      {opening && (
        <p class="note">
          {opening.eco} {opening.name}
        </p>
      )}
      <p class="small muted num">
        {SIDE_NAMES[color]}'s winning chances: {loss ? `${before} → ${after}` : after}
        {spent !== null && ` · took ${durationText(spent)}`}
      </p>
      {settled && move.close && <Caveat name="Close call">A deeper look could change this label.</Caveat>}
      {move.unconfirmed && <Caveat name="Unconfirmed">Only your chosen curve makes it this bad.</Caveat>}
      {move.exempt === "flag" && <Caveat name="Flag race">Left out of the RookSac accuracy.</Caveat>}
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

function NextMoment({
  review,
  side,
  ply,
  onPly,
}: Pick<Props, "side" | "onPly"> & { review: Review; ply: number }) {
  const moments = review[side].critical;
  const next = nextMoment(review, side, ply);
  const target = next ?? moments[0];
  if (target === undefined)
    return <p class="small muted">{SIDE_NAMES[side]} had no key moment in this game.</p>;
  return (
    <Button variant="primary" onClick={() => onPly(target)}>
      {next ? "Next key moment" : "First key moment"}
      <span class="review-count num">
        {SIDE_NAMES[side]}, {moments.indexOf(target) + 1} of {moments.length}
      </span>
      <ArrowRight size={16} aria-hidden="true" />
    </Button>
  );
}

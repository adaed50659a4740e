import { ThumbsUp } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { GuidedReview, Review, Side, Takeaway } from "../../api";
import { Card, LabelBadge, LinkButton, otherSide, SIDE_NAMES } from "../../kit";
import { href, navigate } from "../../shell/router";
import { Graph } from "../../viewer/Graph";

interface Props {
  review: Review;
  side: Side;
  guide: GuidedReview;
}

/** The last page: how the game went, what to learn from it, and what went well. */
export function Lessons({ review, side, guide: { moments, lessons, strengths } }: Props) {
  const game = `/review/${review.id}`;
  const item = (point: Takeaway, mark: ComponentChildren) => (
    <li key={point.title}>
      <span class="guide-mark num" aria-hidden="true">
        {mark}
      </span>
      <div class="stack tight">
        <h3>{point.title}</h3>
        <p>{point.text}</p>
        {point.examples.length > 0 && (
          <div class="row">
            {point.examples.map(({ ply, name, label }) => (
              <LinkButton key={ply} size="sm" href={href(game, { ply, side })}>
                <LabelBadge label={label} /> {name}
                <span class="sr-only">, {label}</span>
              </LinkButton>
            ))}
          </div>
        )}
      </div>
    </li>
  );
  return (
    <>
      <div class="guide-columns">
        <Card title="Lessons from this game">
          {!moments.length && <p class="muted">{SIDE_NAMES[side]} had no key moment to try again.</p>}
          {lessons.length ? (
            <ol class="guide-points">{lessons.map((point, index) => item(point, index + 1))}</ol>
          ) : (
            <p class="muted">No error in this game has a theme to learn from.</p>
          )}
        </Card>
        {strengths.length > 0 && (
          <Card title="What you did well">
            <ul class="guide-points">{strengths.map((point) => item(point, <ThumbsUp size={14} />))}</ul>
          </Card>
        )}
      </div>
      <Card title="How the game went">
        <p>{review.summary}</p>
        <Graph game={review} ply={0} onPly={(ply) => navigate(game, { ply, side })} />
      </Card>
      <div class="row">
        <LinkButton href={href(`/guide/${review.id}`, { side: otherSide(side) })}>
          Go through {SIDE_NAMES[otherSide(side)]}'s side
        </LinkButton>
      </div>
    </>
  );
}

import { ArrowLeft, ArrowRight, GraduationCap } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { Review, Side } from "../../api";
import { useCall } from "../../bridge/useCall";
import { LinkButton, Notice, Progress } from "../../kit";
import { href } from "../../shell/router";
import { moveName } from "../../viewer/shown";
import { Lessons } from "./Lessons";
import { Moment } from "./Moment";

interface Props {
  review: Review;
  side: Side;
  ply?: number;
  ended: boolean;
}

/** Takes the whole screen, because the move list, the graph and the summary could all give an answer away. */
export function Walk({ review, side, ply: wanted, ended }: Props) {
  const { value: guide, error } = useCall("guided_review", { review, side, ply: wanted }, { keep: true });
  const plies = guide?.moments.map(({ played }) => played.ply) ?? [];
  const ply = ended ? undefined : (wanted ?? plies[0]);
  const moment = guide?.moments[plies.indexOf(ply ?? 0)];
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [ply]);

  const path = `/guide/${review.id}`;
  const lessons = href(path, { side, lessons: 1 });
  const next = plies.find((later) => later > (ply ?? 0));
  const onward = (
    <LinkButton variant="primary" icon={ArrowRight} href={next ? href(path, { ply: next }) : lessons}>
      {next ? "Next key moment" : "See your lessons"}
    </LinkButton>
  );
  return (
    <div class="guide stack">
      <div class="guide-head">
        <h1>Guided review</h1>
        <nav aria-label="Key moments">
          {guide?.moments.map(({ played }, index) => (
            <a
              key={played.ply}
              class="num"
              href={href(path, { ply: played.ply })}
              aria-label={`Key moment ${index + 1}: ${moveName(played)}`}
              aria-current={played.ply === ply ? "step" : undefined}
            >
              {index + 1}
            </a>
          ))}
          <a href={lessons} aria-label="Lessons" aria-current={guide && !ply ? "step" : undefined}>
            <GraduationCap size={17} aria-hidden="true" />
          </a>
        </nav>
        <LinkButton
          variant="ghost"
          size="sm"
          icon={ArrowLeft}
          href={href(`/review/${review.id}`, { ply, side })}
        >
          Back to the game
        </LinkButton>
      </div>
      {error && <Notice kind="error">{error}</Notice>}
      {!guide && !error && <Progress label="Getting ready" />}
      {moment && <Moment key={ply} moment={moment} onward={onward} />}
      {guide && !ply && <Lessons review={review} side={side} guide={guide} />}
      {guide && ply && !moment && guide.asked === ply && (
        <Notice actions={onward}>There is nothing better to find at this move.</Notice>
      )}
    </div>
  );
}

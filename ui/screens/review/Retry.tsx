import { ArrowLeft, ArrowRight } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { Review, Side } from "../../api";
import { LinkButton } from "../../kit";
import { nextMoment } from "../../parts/play/moments";
import { Puzzle, type Task } from "../../parts/play/Puzzle";
import { href } from "../../shell/router";

interface Props {
  review: Review;
  task: Task;
  ply: number;
  side: Side;
}

/** Takes the whole screen, because the move list, the graph and the summary could all give the answer away. */
export function Retry({ review, task, ply, side }: Props) {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [ply]);
  const path = `/review/${review.id}`;
  const mover = task.played?.color ?? side;
  const next = nextMoment(review, mover, ply);
  const actions = (solved: boolean) => (
    <>
      {next && (
        <LinkButton
          variant={solved ? "primary" : undefined}
          icon={ArrowRight}
          href={href(path, { ply: next, side, retry: 1 })}
        >
          Next key moment
        </LinkButton>
      )}
      <LinkButton
        variant={solved && !next ? "primary" : "ghost"}
        icon={ArrowLeft}
        href={href(path, { ply, side })}
      >
        Back to the game
      </LinkButton>
    </>
  );
  const heading = <h1 class="eyebrow">Retry move {Number.parseInt(task.played?.number ?? "", 10)}</h1>;
  return <Puzzle key={ply} task={task} heading={heading} actions={actions} />;
}

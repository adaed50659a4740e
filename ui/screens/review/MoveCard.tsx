import { BookmarkPlus, Cpu, GraduationCap, PenLine, SkipForward, Undo2 } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Outline, Side } from "../../api";
import { Button, LinkButton, Notice } from "../../kit";
import { SeenBefore } from "../../parts/openings/SeenBefore";
import { MoveEntry } from "../../parts/play/MoveEntry";
import { href } from "../../shell/router";
import { BroughtEncoding } from "../../state/BroughtEncoding";
import { opened } from "../../state/bringing";
import type { Session } from "../../state/session";
import type { Cursor } from "../../viewer/cursor";
import { Steps } from "../../viewer/Note";
import type { ShownMove } from "../../viewer/shown";
import { AuthorWords, Verdict } from "../../viewer/Verdict";
import { AnnotatePanel, type Pen } from "./AnnotatePanel";
import type { Author } from "./author";
import { EngineLines } from "./EngineLines";
import { Facts, KeyMoments, MoveActions } from "./Facts";
import type { Trying } from "./trying";

interface Props {
  open: Session;
  game: Outline;
  side: Side;
  cursor: Cursor;
  /** What the card speaks of: a move of the game, of a variation, or one being tried. */
  move: ShownMove | undefined;
  trying: Trying;
  author: Author;
  pen: Pen;
  annotating: boolean;
  onAnnotate: () => void;
  onNextMoment?: () => void;
}

/** The move on the board, and what can be done with it. */
export function MoveCard(props: Props) {
  const { open, game, side, cursor, move, trying, author, pen, annotating } = props;
  const { review, finished, me } = open;
  const { ply, lines } = cursor;
  const reviewed = trying.step ? undefined : review?.moves[ply - 1];
  const judged = reviewed ?? trying.judged.value;
  /** Until then it need not be measured. */
  const scrolled = useRef(false);
  const scroller = useRef<HTMLDivElement>(null);
  // Where the card is too low for both, it shows the tools if they were asked for, and else the note.
  useLayoutEffect(() => {
    const box = scroller.current as HTMLElement;
    if (annotating)
      box.scrollTop = lines.playing
        ? 0
        : (box.querySelector<HTMLElement>(".review-annotate")?.offsetTop ?? 0) + 1;
    else if (scrolled.current) box.scrollTop = 0;
  }, [move?.fen, annotating]);
  return (
    <section class="card review-move" aria-label="This move">
      <div
        class="review-said"
        ref={scroller}
        onScroll={() => {
          scrolled.current = true;
        }}
      >
        {trying.own && lines.playing && (
          <div class="review-trial">
            <span class="eyebrow">Trying</span>
            <Steps steps={lines.playing.line.steps} at={lines.playing.at} onPlay={cursor.stepper.go} />
          </div>
        )}
        <Verdict
          cursor={{ move, before: trying.before, lines: trying.player }}
          start={review?.start_eval}
          reader={me}
          leaving={false}
        >
          {!move && <Overture {...props} />}
          {!annotating && !trying.own && <AuthorWords said={author.said} by="Comment" />}
          {trying.judged.error && <Notice kind="error">{trying.judged.error}</Notice>}
          {judged && <Facts move={judged} me={me} settled={!!finished} />}
          {finished && !trying.step && !lines.playing && review?.[side].critical.includes(ply + 1) && (
            <a class="review-ahead" href={href(`/guide/${game.id}`, { ply: ply + 1 })}>
              A key moment is next. <b>Find the move first</b>
            </a>
          )}
          {finished && !trying.step && !lines.playing && <SeenBefore id={game.id} ply={ply} />}
        </Verdict>
        <MoveActions game={game} move={finished && reviewed} ply={ply} side={side} spot={trying.spot} />
        {annotating && <AnnotatePanel game={game.id} cursor={cursor} author={author} pen={pen} />}
        {trying.engine.value && <EngineLines trying={trying} />}
        <MoveEntry spot={trying.spot} onPlay={(step) => trying.play([step])} />
      </div>
      <Tools {...props} />
    </section>
  );
}

/** What is said at the starting position. */
function Overture({ open: { review, finished, pgn }, cursor }: Props) {
  const assumed = opened.value?.pgn === pgn ? opened.value.assumed : [];
  return (
    <>
      <p class="note">{finished ? review?.summary : "The verdicts fill in as the engine works."}</p>
      {assumed.length > 0 && <Notice>{assumed.join(" ")}</Notice>}
      {opened.value?.pgn === pgn && <BroughtEncoding />}
      {finished && review && <KeyMoments review={review} onPly={cursor.go} />}
    </>
  );
}

function Tools({ open, game, cursor, trying, annotating, onAnnotate, onNextMoment }: Props) {
  const { engine } = trying;
  const toggleEngine = () => {
    engine.value = !engine.value;
  };
  const back = (
    <Button
      key="back"
      icon={Undo2}
      variant={cursor.lines.playing ? undefined : "primary"}
      onClick={cursor.leave}
    >
      {cursor.lines.playing && cursor.node.line ? "Leave line" : "Back to game"}
    </Button>
  );
  return (
    <div class="review-tools">
      <Button
        class="quiet"
        variant="ghost"
        icon={PenLine}
        title="Annotate (A)"
        aria-pressed={annotating}
        onClick={onAnnotate}
      >
        <span>Annotate</span>
      </Button>
      <Button
        class="quiet"
        variant="ghost"
        icon={Cpu}
        title="Engine lines (L)"
        aria-pressed={engine.value}
        onClick={toggleEngine}
      >
        <span>Engine</span>
      </Button>
      {cursor.lines.playing ? (
        <>
          {back}
          <Button variant="primary" icon={BookmarkPlus} aria-disabled={trying.keeping} onClick={trying.keep}>
            Keep line
          </Button>
        </>
      ) : cursor.node.line ? (
        back
      ) : (
        open.finished && (
          <>
            {onNextMoment && (
              <Button
                class="quiet next"
                icon={SkipForward}
                title="Next key moment (N)"
                onClick={onNextMoment}
              >
                <span>Next key moment</span>
              </Button>
            )}
            <LinkButton variant="primary" icon={GraduationCap} href={href(`/guide/${game.id}`)}>
              Guided review
            </LinkButton>
          </>
        )
      )}
    </div>
  );
}

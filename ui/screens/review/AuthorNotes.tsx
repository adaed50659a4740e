import { Fragment } from "preact";
import type { Annotated, AuthorLine, Outline } from "../../api";
import { Notice } from "../../kit";
import { opened } from "../../state/bringing";
import { session } from "../../state/session";
import type { LinePlayer } from "../../viewer/line";
import { type Frame, moveName } from "../../viewer/shown";

interface Props {
  game: Outline;
  /** 0 is the starting position. */
  ply: number;
  player: LinePlayer;
}

/** What the file itself says about a move; at the start, also what the reader had to assume. */
export function AuthorNotes({ game, ply, player }: Props) {
  const move = game.moves[ply - 1];
  const { comment, glyphs = [], variations = [] } = move ?? { comment: game.comment };
  const assumed = !move && opened.value?.pgn === session.value?.pgn ? opened.value?.assumed : undefined;
  const from = game.moves[ply - 2] ?? game.start;
  return (
    <>
      {!!assumed?.length && <Notice>{assumed.join(" ")}</Notice>}
      {(comment || glyphs.length > 0 || variations.length > 0) && (
        <div class="home-author">
          <span class="eyebrow">Notes in the file</span>
          <p>
            {move && glyphs.length > 0 && <b>{`${moveName(move)}${glyphText(move)} `}</b>}
            {comment}
          </p>
          {variations.map((line, index) => (
            <p key={index}>
              <Line line={line} path={`${index}`} from={from} lead={[]} player={player} />
            </p>
          ))}
        </div>
      )}
    </>
  );
}

interface LineProps {
  line: AuthorLine;
  /** Tells this line from every other of the move. */
  path: string;
  from: Frame;
  /** The moves from `from` to where this line branches off. */
  lead: Annotated[];
  player: LinePlayer;
}

function Line({ line, path, from, lead, player }: LineProps) {
  const whole = { title: `author ${path}`, from, steps: [...lead, ...line.moves], arrows: [] };
  const playing = player.playing?.line.title === whole.title ? player.playing.at : undefined;
  return (
    <>
      {line.comment && `${line.comment} `}
      {line.moves.map((move, index) => {
        const [at, previous] = [lead.length + index + 1, line.moves[index - 1]];
        const numbered =
          move.color === "white" || !previous || previous.comment || previous.variations.length;
        return (
          <Fragment key={index}>
            <button
              type="button"
              aria-current={at === playing || undefined}
              onClick={() => player.play(whole, at)}
            >
              {numbered ? moveName(move) : move.san}
              {glyphText(move)}
            </button>
            {move.comment && ` ${move.comment}`}
            {move.variations.map((branch, number) => (
              <span key={number} class="muted">
                {" ("}
                <Line
                  line={branch}
                  path={`${path} ${index}.${number}`}
                  from={from}
                  lead={whole.steps.slice(0, at - 1)}
                  player={player}
                />
                )
              </span>
            ))}
            {index < line.moves.length - 1 && " "}
          </Fragment>
        );
      })}
    </>
  );
}

function glyphText({ glyphs }: Annotated): string {
  return glyphs.map((glyph) => (/^[!?]/.test(glyph) ? glyph : ` ${glyph}`)).join("");
}

/** Asking the reader to find a move. The data lists every legal move, so this needs no rule of chess. */
import { useMemo, useState } from "preact/hooks";
import { Button } from "../kit/Button";
import { SIDE_NAMES, SideDot } from "../kit/labels";
import { type BoardProps, turnOf } from "../viewer/Board";
import { frameProps } from "../viewer/line";
import { type Frame, moveName, type ShownStep } from "../viewer/shown";

export interface Question {
  /** How many of the embed's moves come before it. */
  at: number;
  prompt: string;
  moves: ShownStep[];
  answers: ShownStep[];
}

/** `onAnswered` is given the ply to go on to. */
export function useQuestions(questions: Question[], onAnswered: (ply: number) => void) {
  /** For each question so far, the move that was found, or null if it was given up. */
  const [found, setFound] = useState<(ShownStep | null)[]>([]);
  const [wrong, setWrong] = useState<ShownStep>();
  const [promotions, setPromotions] = useState<ShownStep[]>([]);
  const [picked, setPicked] = useState("");
  const next = questions[found.length];
  const targets = useMemo(() => {
    const all = new Map<string, string[]>();
    for (const { squares } of next?.moves ?? []) {
      const [from = "", to = ""] = squares;
      all.set(from, [...(all.get(from) ?? []), to]);
    }
    return all;
  }, [next]);

  const play = (move: ShownStep | null) => {
    setPromotions([]);
    if (!next || (move && !next.answers.includes(move))) return setWrong(move ?? undefined);
    setWrong(undefined);
    setPicked("");
    setFound([...found, move]);
    onAnswered(next.at + 1);
  };

  const asking = (frame: Frame) => {
    const moves = [...(next?.moves ?? [])].sort((a, b) => (a.san < b.san ? -1 : 1));
    const onMove = (from: string, to: string) => {
      const fitting = moves.filter(({ squares }) => `${squares}` === `${from},${to}`);
      if (fitting.length > 1) setPromotions(fitting);
      else if (fitting[0]) play(fitting[0]);
    };
    const board: BoardProps = { ...frameProps(frame), moving: { targets, onMove } };
    const [side, chosen] = [turnOf(frame.fen), moves.find(({ san }) => san === picked)];
    const panel = (
      <>
        <h2 class="row">
          <SideDot side={side} /> {SIDE_NAMES[side]} to move
        </h2>
        <p aria-live="polite">
          {wrong && <b>{wrong.san} is not the move we have in mind. </b>}
          {next?.prompt}
        </p>
        <div class="row">
          {promotions.length ? (
            promotions.map((move) => (
              <Button key={move.san} size="sm" onClick={() => play(move)}>
                {move.san}
              </Button>
            ))
          ) : (
            <>
              <select
                class="input embed-pick"
                aria-label="Your move"
                value={picked}
                onChange={(event) => setPicked(event.currentTarget.value)}
              >
                <option value="">Move…</option>
                {moves.map(({ san }) => (
                  <option key={san}>{san}</option>
                ))}
              </select>
              <Button size="sm" variant="primary" disabled={!chosen} onClick={() => chosen && play(chosen)}>
                Play
              </Button>
            </>
          )}
          <Button size="sm" variant="ghost" onClick={() => play(null)}>
            Show the answer
          </Button>
        </div>
      </>
    );
    return { board, panel };
  };

  /** Said at the move that was asked about. */
  const outcome = (ply: number) => {
    const index = questions.findIndex(({ at }) => at + 1 === ply);
    const [move, answer] = [found[index], questions[index]?.answers[0]];
    return (
      move !== undefined &&
      answer && (
        <p class="embed-outcome" role="status">
          {move ? "Right: " : "The answer is "}
          <b>{moveName(move ?? answer)}</b>. The game went on:
        </p>
      )
    );
  };
  return { next, answered: found.length, asking, outcome };
}

/** Turns an embed's lists of changed squares back into pictures of the board. It knows no rule of chess. */
import type { Side } from "../api";
import { otherSide } from "../kit/labels";
import type { ShownStep } from "../viewer/shown";
import { text } from "./checks";

export interface Diagram {
  /** A letter or a dot for each square, from a8 to h1. */
  squares: string;
  turn: Side;
  number: number;
}

const STEP = /^[\w=+#-]{2,8} ([a-h][1-8]){2}( [a-h][1-8][.pnbrqkPNBRQK]){0,4}$/;

const indexOf = (square: string) => (8 - Number(square[1])) * 8 + square.charCodeAt(0) - 97;

export function fenOf({ squares, turn }: Diagram): string {
  const ranks = squares.replace(/.{8}(?!$)/g, "$&/");
  return `${ranks.replace(/\.+/g, (gap) => `${gap.length}`)} ${turn[0]}`;
}

/** The steps of a line, and the diagram before each of them and after the last. */
export function replay(start: Diagram, codes: unknown[]): { steps: ShownStep[]; diagrams: Diagram[] } {
  const diagrams = [start];
  const steps = codes.map((code, index): ShownStep => {
    const { squares, turn, number } = diagrams[index] as Diagram;
    const [san = "", path = "", ...changes] = text(code, STEP).split(" ");
    const [from, to] = [path.slice(0, 2), path.slice(2)];
    const cells = [...squares];
    for (const change of changes.length ? changes : [`${from}.`, to + squares[indexOf(from)]]) {
      cells[indexOf(change)] = change.slice(2);
    }
    const white = turn === "white";
    const after = { squares: cells.join(""), turn: otherSide(turn), number: white ? number : number + 1 };
    diagrams.push(after);
    return {
      number: `${number}${white ? "." : "..."}`,
      fullmove: number,
      color: turn,
      san,
      squares: [from, to],
      fen: fenOf(after),
      check: /[+#]$/.test(san),
    };
  });
  return { steps, diagrams };
}

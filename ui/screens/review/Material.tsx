import { ChessBishop, ChessKnight, ChessPawn, ChessQueen, ChessRook, type LucideIcon } from "lucide-preact";
import type { Imbalance, Side } from "../../api";

const PIECES: Record<string, [name: string, icon: LucideIcon]> = {
  q: ["queen", ChessQueen],
  r: ["rook", ChessRook],
  b: ["bishop", ChessBishop],
  n: ["knight", ChessKnight],
  p: ["pawn", ChessPawn],
};

/** What a side has captured beyond even trades, and its lead in pawns. */
export function Material({ material, side }: { material?: Imbalance; side: Side }) {
  if (!material?.[side]) return null;
  const pieces = [...material[side]].flatMap((letter) => (PIECES[letter] ? [PIECES[letter]] : []));
  const lead = side === "white" ? material.lead : -material.lead;
  const name = `Extra: ${pieces.map(([piece]) => piece).join(", ")}${lead > 0 ? `; ${lead} ahead` : ""}`;
  return (
    <span class="review-material num" role="img" aria-label={name} title={name}>
      {pieces.map(([, Icon], index) => (
        <Icon key={index} size={16} aria-hidden="true" />
      ))}
      {lead > 0 && <span>+{lead}</span>}
    </span>
  );
}

import type { Key, Pieces } from "@lichess-org/chessground/types";
import { useState } from "preact/hooks";
import type { Side } from "../../api";

const FROM_A8 = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => `${file}${rank}` as Key));
const STRIDES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -8, ArrowDown: 8 };

interface Props {
  pieces: Pieces;
  orientation: Side;
  onPress: (square: Key) => void;
}

/** A button over each square of a board: one tab stop, crossed with the arrow keys. */
export function Squares({ pieces, orientation, onPress }: Props) {
  const [focused, setFocused] = useState(0);
  const onKeyDown = (event: KeyboardEvent) => {
    const stride = STRIDES[event.key];
    if (!stride) return;
    event.preventDefault();
    ((event.currentTarget as Element).children[focused + stride] as HTMLElement | undefined)?.focus();
  };
  return (
    <fieldset class="position-squares" aria-label="Squares" onKeyDown={onKeyDown}>
      {(orientation === "white" ? FROM_A8 : FROM_A8.toReversed()).map((square, index) => {
        const piece = pieces.get(square);
        return (
          <button
            key={square}
            type="button"
            aria-label={`${square}, ${piece ? `${piece.color} ${piece.role}` : "empty"}`}
            tabIndex={index === focused ? 0 : -1}
            onFocus={() => setFocused(index)}
            onClick={() => onPress(square)}
          />
        );
      })}
    </fieldset>
  );
}

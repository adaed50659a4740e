/** The controls for what is published. */
import type { ComponentChildren } from "preact";
import type { MoveReview, Publishing, Review } from "../../api";
import { Field, Segmented } from "../../kit";

export const NOTES = { mine: "Mine", plywise: "Plywise's", both: "Both" };
const LEFT_OUT = {
  mine: "Plywise's notes, labels and scores are left out.",
  plywise: "Your comments, arrows and variations are left out.",
  both: "Readers see your comments, arrows and variations.",
};

export interface Choosing {
  review: Review;
  choices: Publishing;
  choose: (change: Partial<Publishing>) => void;
}

export function ContentChoices({ review, choices, choose }: Omit<Choosing, "review"> & { review?: Review }) {
  const { notes, first, last } = choices;
  return (
    <>
      <Choice label="Notes" options={NOTES} value={notes} onChange={(to) => choose({ notes: to })}>
        <p class="small muted">{LEFT_OUT[notes]}</p>
      </Choice>
      {review && (
        <div class="share-pair">
          <MoveChoice
            label="From"
            moves={review.moves.slice(0, last ?? undefined)}
            value={first}
            onChange={(ply) => choose({ first: ply })}
          />
          <MoveChoice
            label="To"
            moves={review.moves.slice(first - 1)}
            value={last ?? review.moves.length}
            onChange={(ply) => choose({ last: ply })}
          />
        </div>
      )}
    </>
  );
}

export function Choice<Value extends string>({
  children,
  ...choice
}: Parameters<typeof Segmented<Value>>[0] & { children?: ComponentChildren }) {
  return (
    <div class="field">
      <span class="field-label">{choice.label}</span>
      <Segmented {...choice} />
      {children}
    </div>
  );
}

interface MoveChoiceProps {
  label: string;
  moves: MoveReview[];
  /** What ply 0 is called, where it can be chosen. */
  none?: string;
  value: number;
  onChange: (ply: number) => void;
}

export function MoveChoice({ label, moves, none, value, onChange }: MoveChoiceProps) {
  const chosen = moves.some(({ ply }) => ply === value) ? value : 0;
  return (
    <Field label={label}>
      <select class="input" value={chosen} onChange={(event) => onChange(+event.currentTarget.value)}>
        {none && <option value={0}>{none}</option>}
        {moves.map((move) => (
          <option key={move.ply} value={move.ply}>
            {`${move.number} ${move.san}${move.note ? ` (${move.label})` : ""}`}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Check(props: { on: boolean; onChange: (on: boolean) => void; children: ComponentChildren }) {
  return (
    <label class="check">
      <input type="checkbox" checked={props.on} onChange={() => props.onChange(!props.on)} />
      {props.children}
    </label>
  );
}

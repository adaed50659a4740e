import type { Details } from "../../api";
import { Field, Select } from "../../kit";
import "./details.css";

export type Faults = Partial<Record<keyof Details, string>>;

const RESULTS = {
  "*": "Not known",
  "1-0": "1–0, White won",
  "0-1": "0–1, Black won",
  "1/2-1/2": "½–½, a draw",
  "0-0": "0–0, both forfeited",
  "1/2-0": "½–0",
  "0-1/2": "0–½",
};

interface Props {
  details: Details;
  faults: Faults;
  onChange: (changes: Partial<Details>) => void;
}

/** Who played a game, where and when, and how it ended. */
export function DetailsFields({ details, faults, onChange }: Props) {
  const text = (name: keyof Details, label: string, placeholder?: string) => (
    <Field label={label} error={faults[name]}>
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        inputMode={name.endsWith("rating") ? "numeric" : "text"}
        aria-invalid={!!faults[name]}
        placeholder={placeholder}
        value={details[name]}
        onInput={(event) => onChange({ [name]: event.currentTarget.value })}
      />
    </Field>
  );
  return (
    <div class="details-fields">
      {text("white", "White")}
      {text("white_rating", "White's rating")}
      {text("black", "Black")}
      {text("black_rating", "Black's rating")}
      {text("event", "Event")}
      {text("round", "Round")}
      {text("place", "Place")}
      {text("date", "Date", "YYYY-MM-DD")}
      <Field label="Result" error={faults.result}>
        <Select
          options={RESULTS}
          value={details.result}
          onChange={(result) => onChange({ result: result ?? "*" })}
        />
      </Field>
    </div>
  );
}

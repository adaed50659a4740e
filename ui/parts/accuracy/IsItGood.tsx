import type { Range, Working } from "../../api";
import { figure } from "./figure";

export function IsItGood({ working: { standing, value } }: { working: Working }) {
  if (!standing || value === null) return null;
  const { opponent, versus, ranges, notes } = standing;
  return (
    <>
      {opponent === null ? (
        <p>{versus}</p>
      ) : (
        <Comparison name="The opponent" low={opponent} high={opponent} value={value} text={versus} />
      )}
      {ranges.map((range) => (
        <Comparison key={range.name} {...range} />
      ))}
      {notes.map((note) => (
        <p key={note} class="small muted">
          {note}
        </p>
      ))}
    </>
  );
}

/** A range on a line from 0 to 100, and the player's figure as a dot. */
function Comparison({ name, low, high, value, text }: Omit<Range, "scale">) {
  return (
    <section class="stack tight">
      <div class="row spread">
        <h3>{name}</h3>
        <span class="num">{low === high ? figure(low) : `${figure(low)}–${figure(high)}`}</span>
      </div>
      <div class="scales-track" aria-hidden="true">
        <span class="scales-range" style={{ left: `${low}%`, width: `${high - low}%` }} />
        <span class="scales-dot" style={{ left: `${value}%` }} />
      </div>
      <p class="small">{text}</p>
    </section>
  );
}

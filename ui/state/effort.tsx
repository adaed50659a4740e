import type { Effort } from "../api";
import { remembered, Segmented } from "../kit";

export const EFFORT_NAMES: Record<Effort, string> = { quick: "Quick", standard: "Standard", deep: "Deep" };

/** How hard the next review searches. */
export const effort = remembered<Effort>("effort", "standard", (stored) =>
  Object.hasOwn(EFFORT_NAMES, `${stored}`),
);

export function EffortChoice() {
  const choose = (value: Effort) => {
    effort.value = value;
  };
  return <Segmented label="Effort" options={EFFORT_NAMES} value={effort.value} onChange={choose} />;
}

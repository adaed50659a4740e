import { Select } from "../../kit";
import { navigate, place } from "../../shell/router";
import { personOptions, usePeople } from "../../state/people";

/** Switches this screen to another person. With one person there is nothing to choose. */
export function PersonPicker() {
  const { people = [], person } = usePeople();
  if (people.length < 2) return null;
  return (
    <div>
      <Select
        aria-label="Person"
        options={personOptions(people)}
        value={person?.id ?? null}
        onChange={(person) => navigate(place.peek().path, { person })}
      />
    </div>
  );
}

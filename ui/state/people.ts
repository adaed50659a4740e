import type { Person } from "../api";
import { place } from "../shell/router";
import { loadPeople } from "../storage/library";
import { upgraded } from "./upkeep";
import { useLibrary } from "./useLibrary";

export const ROLES = { me: "Me", student: "Student", opponent: "Opponent" };

export function personOptions(people: Person[]): Record<string, string> {
  return Object.fromEntries(people.map(({ id, name, role }) => [id, `${name} (${role})`]));
}

/** Everybody, once loaded, and the one in the address's `person`: without that, me. */
export function usePeople(): { people?: Person[]; person?: Person } {
  const { value: people } = useLibrary(async () => {
    const held = await loadPeople();
    return held.length ? held : upgraded.then(loadPeople);
  });
  const asked = place.value.query.get("person");
  return { people, person: people?.find(({ id }) => id === asked) ?? people?.[0] };
}

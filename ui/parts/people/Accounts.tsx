import type { Site } from "../../api";
import { Field, SITE_NAMES } from "../../kit";
import "./people.css";

type Usernames = Record<Site, string>;

export const NO_ACCOUNTS: Usernames = { lichess: "", chesscom: "" };

export function Accounts({ value, onChange }: { value: Usernames; onChange: (value: Usernames) => void }) {
  return (
    <div class="people-fields">
      {(Object.keys(SITE_NAMES) as Site[]).map((site) => (
        <Field key={site} label={`${SITE_NAMES[site]} username`}>
          <input
            class="input"
            autocapitalize="off"
            spellcheck={false}
            value={value[site] ?? ""}
            onInput={(event) => onChange({ ...value, [site]: event.currentTarget.value })}
          />
        </Field>
      ))}
    </div>
  );
}

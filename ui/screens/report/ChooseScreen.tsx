import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Selection } from "../../api";
import { fileContents } from "../../bridge/files";
import { call } from "../../bridge/python";
import { Button, Card, Field, Notice, Page, Segmented, Select } from "../../kit";
import { navigate, type ScreenProps } from "../../shell/router";
import { useLibrary } from "../../state/useLibrary";
import { loadCards } from "../../storage/library";
import { loadState, type Study } from "../../storage/library-db";
import { COLOURS, SITES, SPEEDS } from "./choices";
import { gather } from "./gather";

const SOURCES = { accounts: "Username", file: "File of games", library: "My library" };
const USUAL: Required<Selection> = {
  names: [],
  time_control: null,
  color: null,
  since: null,
  until: null,
  last: 100,
};
const MOST_GAMES = 1000;

export function ChooseScreen({ query }: ScreenProps) {
  const named = [...query].filter(([site]) => site in SITES);
  const { value } = useLibrary(async () => ({ study: await loadState("study") }));
  if (!value) return null;
  return (
    <Choose study={named.length ? { selection: USUAL, accounts: Object.fromEntries(named) } : value.study} />
  );
}

export function Choose({ study }: { study?: Study }) {
  const [source, setSource] = useState<keyof typeof SOURCES>("accounts");
  const [accounts, setAccounts] = useState(study?.accounts ?? {});
  const [selection, setSelection] = useState(study?.selection ?? USUAL);
  const [player, setPlayer] = useState("");
  const [names, setNames] = useState<string[]>([]);
  const [file, setFile] = useState<ArrayBuffer>();
  const [error, setError] = useState("");

  useEffect(() => {
    const stop = new AbortController();
    const offer = (found: string[]) => {
      setNames(found);
      setPlayer(found[0] ?? "");
    };
    offer([]);
    setError("");
    playersOf(source, file, stop.signal).then(
      offer,
      ({ message }) => stop.signal.aborted || setError(message),
    );
    return () => stop.abort();
  }, [source, file]);

  const load = (files: File[]) =>
    fileContents(files).then(
      ([content]) => setFile(content),
      ({ message }) => setError(message),
    );

  const submit = (event: Event) => {
    event.preventDefault();
    const given = Object.entries(source === "accounts" ? accounts : {})
      .map(([site, name]) => [site, name.trim().replace(/^@/, "")] as const)
      .filter(([, name]) => name);
    const chosen = source === "accounts" ? given.map(([, name]) => name) : [player.trim()].filter(Boolean);
    if (source === "file" && !file) return setError("Choose a PGN file of games.");
    if (!chosen.length)
      return setError(source === "accounts" ? "Enter a username." : "Enter the player's name.");
    const content = source === "file" ? file : undefined;
    void gather({ accounts: Object.fromEntries(given), selection: { ...selection, names: chosen } }, content);
    navigate("/report");
  };

  return (
    <Page
      narrow
      title="Find what you get wrong again and again"
      lead="One game is noise. Plywise reviews your last hundred on this device, names the faults that cost you most, and turns them into drills."
    >
      <Card>
        <form class="stack" onSubmit={submit}>
          <Segmented
            label="Where the games come from"
            options={SOURCES}
            value={source}
            onChange={setSource}
          />
          {source === "accounts" ? (
            <Fields>
              {Object.entries(SITES).map(([site, name]) => (
                <Field key={site} label={`${name} username`}>
                  <input
                    class="input"
                    autocapitalize="off"
                    spellcheck={false}
                    value={accounts[site] ?? ""}
                    onInput={(event) => setAccounts({ ...accounts, [site]: event.currentTarget.value })}
                  />
                </Field>
              ))}
            </Fields>
          ) : (
            <Fields>
              {source === "file" && (
                <Field label="File">
                  <input
                    class="input"
                    type="file"
                    onChange={(event) => load([...(event.currentTarget.files ?? [])])}
                  />
                </Field>
              )}
              <Field label="Player">
                <input
                  class="input"
                  list="report-names"
                  value={player}
                  onInput={(event) => setPlayer(event.currentTarget.value)}
                />
              </Field>
              <datalist id="report-names">
                {names.map((name) => (
                  <option key={name} value={name} />
                ))}
              </datalist>
            </Fields>
          )}
          <Filters selection={selection} onChange={(changes) => setSelection({ ...selection, ...changes })} />
          {error && <Notice kind="error">{error}</Notice>}
          <div class="row">
            <Button type="submit" variant="primary" size="lg">
              Make my report
            </Button>
            <p class="small muted">It appears after the first few games, and grows.</p>
          </div>
        </form>
      </Card>
    </Page>
  );
}

function Fields({ children }: { children: ComponentChildren }) {
  return <div class="report-fields">{children}</div>;
}

function Filters({
  selection,
  onChange,
}: {
  selection: Required<Selection>;
  onChange: (changes: object) => void;
}) {
  const day = (name: "since" | "until", limit: object) => (
    <input
      class="input"
      type="date"
      value={selection[name] ?? ""}
      onInput={(event) => onChange({ [name]: event.currentTarget.value || null })}
      {...limit}
    />
  );
  return (
    <>
      <Fields>
        <Field label="Last games">
          <input
            class="input"
            type="number"
            required
            min={1}
            max={MOST_GAMES}
            value={selection.last || ""}
            onInput={(event) => onChange({ last: event.currentTarget.valueAsNumber })}
          />
        </Field>
        <Field label="Time control">
          <Select
            options={{ "": "Any", ...SPEEDS }}
            value={selection.time_control}
            onChange={(time_control) => onChange({ time_control })}
          />
        </Field>
        <Field label="Colour">
          <Select options={COLOURS} value={selection.color} onChange={(color) => onChange({ color })} />
        </Field>
      </Fields>
      <Fields>
        <Field label="From">{day("since", { max: selection.until })}</Field>
        <Field label="To">{day("until", { min: selection.since })}</Field>
      </Fields>
    </>
  );
}

/** The names to offer, the one with the most games first. */
async function playersOf(
  source: string,
  file: ArrayBuffer | undefined,
  signal: AbortSignal,
): Promise<string[]> {
  if (source === "library") {
    return call("players_in", { games: (await loadCards()).map((card) => card.headers) }, { signal });
  }
  return source === "file" && file ? call("players_in_file", {}, { signal, files: [file] }) : [];
}

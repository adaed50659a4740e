import { Download, Library, SearchX, Trash2, Upload } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Button, counted, EmptyState, LinkButton, Notice, Page, Select, saveFile, toast } from "../../kit";
import { href, navigate, type ScreenProps, setQuery } from "../../shell/router";
import { useLibrary } from "../../state/useLibrary";
import { type Card, loadCards, merge, remove } from "../../storage/library";
import { makeBackup, restoreBackup } from "../../storage/library-backup";
import { change } from "../../storage/library-db";
import { CHOICES, matching } from "./filters";
import { GameRow } from "./GameRow";

const PAGE = 50;

export function LibraryScreen({ query }: ScreenProps) {
  const { value: cards } = useLibrary(loadCards);
  const [error, setError] = useState("");
  return (
    <Page
      title="Library"
      lead="Your reviews are kept in this browser. A backup takes them anywhere."
      actions={<Backup canBackUp={!!cards?.length} onError={setError} />}
    >
      {error && <Notice kind="error">{error}</Notice>}
      {cards && (cards.length ? <Games cards={cards} query={query} /> : <Empty />)}
    </Page>
  );
}

function Backup({ canBackUp, onError }: { canBackUp: boolean; onError: (message: string) => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const run = async (task: () => Promise<void>) => {
    onError("");
    setBusy(true);
    await task().catch((error: Error) => onError(error.message));
    setBusy(false);
  };
  const backUp = async () =>
    saveFile(`plywise-${new Date().toISOString().slice(0, 10)}.jsonl.gz`, await makeBackup());
  const restore = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    input.value = "";
    const { entries, drills } = await restoreBackup(file);
    const puzzles = drills.filter((drill) => drill.puzzle).length;
    toast(`Restored ${counted(entries.length, "game")} and ${counted(puzzles, "drill")}.`);
  };
  return (
    <>
      <Button icon={Download} disabled={busy || !canBackUp} onClick={() => run(backUp)}>
        Back up
      </Button>
      <Button icon={Upload} disabled={busy} onClick={() => picker.current?.click()}>
        Restore
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => run(() => restore(currentTarget))}
      />
    </>
  );
}

async function deleteWithUndo(cards: Card[]): Promise<void> {
  const removed = await remove(cards.map((card) => card.id));
  const undo = { label: "Undo", run: () => void change((tx) => merge(tx, removed)) };
  if (removed.entries.length) toast(`Deleted ${counted(removed.entries.length, "game")}.`, undo);
}

function Games({ cards, query }: { cards: Card[]; query: URLSearchParams }) {
  const found = matching(cards, query);
  const shown = Number(query.get("show")) || PAGE;
  const narrowed = found.length < cards.length;
  return (
    <div class="stack">
      <search class="library-filters">
        <input
          class="input"
          type="search"
          aria-label="Search the library"
          placeholder="Search by player, opening, event or date"
          value={query.get("q") ?? ""}
          onInput={(event) => setQuery({ q: event.currentTarget.value || null, show: null })}
        />
        {Object.entries(CHOICES).map(([name, { label, options }]) => (
          <Select
            key={name}
            aria-label={label}
            options={options}
            value={query.get(name)}
            onChange={(value) => setQuery({ [name]: value, show: null })}
          />
        ))}
      </search>
      <div class="row spread library-count">
        <p class="small muted" role="status">
          {narrowed && `${found.length} of `}
          {counted(cards.length, "game")}
        </p>
        {narrowed && found.length > 1 && (
          <Button size="sm" variant="ghost" icon={Trash2} onClick={() => deleteWithUndo(found)}>
            Delete these {found.length}
          </Button>
        )}
      </div>
      {found.length ? (
        <ul class="card library-games">
          {found.slice(0, shown).map((card) => (
            <GameRow key={card.id} card={card} onDelete={() => deleteWithUndo([card])} />
          ))}
        </ul>
      ) : (
        <EmptyState
          icon={SearchX}
          title="No game matches"
          actions={<Button onClick={() => navigate("/library")}>Show all games</Button>}
        >
          Try fewer words, or another filter.
        </EmptyState>
      )}
      {found.length > shown && (
        <Button onClick={() => setQuery({ show: shown + 2 * PAGE })}>Show more</Button>
      )}
    </div>
  );
}

function Empty() {
  const actions = (
    <>
      <LinkButton variant="primary" href={href("/")}>
        Review a game
      </LinkButton>
      <LinkButton href={href("/report")}>Bring in your last 100</LinkButton>
    </>
  );
  return (
    <EmptyState icon={Library} title="No games yet" actions={actions}>
      Each game that you review appears here, ready to open again at once.
    </EmptyState>
  );
}

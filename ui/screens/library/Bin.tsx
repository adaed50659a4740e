import { useEffect } from "preact/hooks";
import type { Card, Deleted } from "../../api";
import { call } from "../../bridge/python";
import { Button, counted, toast } from "../../kit";
import { titleOf } from "../../parts/library/GameRow";
import { useLibrary } from "../../state/useLibrary";
import { loadAll } from "../../storage/library";

const LISTED = 50;

const report = ({ message }: Error) => toast(message);

function putBack(deleted: Deleted[]): void {
  call("undelete_games", { keys: deleted.map(({ card }) => card.key) }).catch(report);
}

export async function deleteWithUndo(cards: Card[]): Promise<void> {
  const deleted = await call("delete_games", { ids: cards.map(({ id }) => id) }).catch(report);
  if (!deleted?.[0]) return;
  const what = deleted.length > 1 ? counted(deleted.length, "game") : titleOf(deleted[0].card);
  toast(`Deleted ${what}.`, { label: "Undo", run: () => putBack(deleted) });
}

export function Bin() {
  const { value: all = [] } = useLibrary(() => loadAll("bin"));
  const filled = all.length > 0;
  useEffect(() => void (filled && call("tidy_library", {}).catch(report)), [filled]);
  if (!filled) return null;
  all.sort((a, b) => b.deleted_at - a.deleted_at);
  return (
    <details class="library-bin">
      <summary class="small muted">Recently deleted: {counted(all.length, "game")}</summary>
      <div class="card stack tight">
        {all.slice(0, LISTED).map((deleted) => (
          <div key={deleted.card.key} class="row spread">
            <span class="truncate">
              {titleOf(deleted.card)} <span class="small muted">{deleted.card.info.date}</span>
            </span>
            <Button size="sm" onClick={() => putBack([deleted])}>
              Put back
            </Button>
          </div>
        ))}
        <div class="row">
          {all.length > 1 && (
            <Button size="sm" onClick={() => putBack(all)}>
              Put all back
            </Button>
          )}
          <Button size="sm" variant="danger" onClick={() => call("empty_bin", {}).catch(report)}>
            Delete for good
          </Button>
          <p class="small muted">Otherwise they are kept for 30 days, with their notes and drills.</p>
        </div>
      </div>
    </details>
  );
}

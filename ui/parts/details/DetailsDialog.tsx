import { useState } from "preact/hooks";
import type { Details } from "../../api";
import { call } from "../../bridge/python";
import { useCall } from "../../bridge/useCall";
import { Button, Dialog, Notice, Progress, toast } from "../../kit";
import { DetailsFields, type Faults } from "./DetailsFields";

/** Edits the tags of the library's game `id`. */
export function DetailsDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const held = useCall("game_details", { id });
  const [changes, setChanges] = useState<Partial<Details>>({});
  const [faults, setFaults] = useState<Faults>({});
  const [failure, setFailure] = useState<string>();

  const save = async (event: Event) => {
    event.preventDefault();
    try {
      const found = await call("save_details", { id, changes });
      setFaults(found);
      if (Object.keys(found).length) return;
      onClose();
      const before = Object.entries(held.value ?? {}).filter(([name]) => name in changes);
      const undo = () => call("save_details", { id, changes: Object.fromEntries(before) });
      if (before.length) toast("The details are saved.", { label: "Undo", run: () => void undo() });
    } catch (error) {
      setFailure((error as Error).message);
    }
  };

  return (
    <Dialog title="Game details" onClose={onClose}>
      {(failure ?? held.error) && <Notice kind="error">{failure ?? held.error}</Notice>}
      {!held.done && <Progress label="Opening the game" />}
      {held.value && (
        <form class="stack" onSubmit={save}>
          <DetailsFields
            details={{ ...held.value, ...changes }}
            faults={faults}
            onChange={(changed) => setChanges((earlier) => ({ ...earlier, ...changed }))}
          />
          <div class="row details-actions">
            <Button onClick={onClose}>Cancel</Button>
            <Button type="submit" variant="primary">
              Save
            </Button>
          </div>
        </form>
      )}
    </Dialog>
  );
}

import { RefreshCw, SlidersHorizontal } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Person } from "../../api";
import { Button, LinkButton, toast } from "../../kit";
import { href } from "../../shell/router";
import { fetchingFor, gather } from "../../state/upkeep";

/** The buttons that change which of a person's games there are. */
export function Sources({ person, onError }: { person: Person; onError: (message: string) => void }) {
  const { id, accounts, filters, file } = person;
  const [asking, setAsking] = useState(false);
  const update = async () => {
    onError("");
    setAsking(true);
    await gather({ person: id, accounts, filters, review: true }).then(
      ({ queued }) => queued || toast("There are no new games."),
      ({ message, kind }) => kind === "stopped" || onError(message),
    );
    setAsking(false);
  };
  return (
    <>
      <LinkButton icon={SlidersHorizontal} href={href("/report/games", { person: id })}>
        Choose games
      </LinkButton>
      {!file && Object.keys(accounts).length > 0 && (
        <Button icon={RefreshCw} disabled={asking || fetchingFor.value === id} onClick={update}>
          Get new games
        </Button>
      )}
    </>
  );
}

import { useEffect, useState } from "preact/hooks";
import { Button, Notice, toast } from "../../kit";
import { backUp, warned } from "./backup";

/** Asks the browser to keep the library. If it will not promise to, says so until the player has answered. */
export function Safety() {
  const [safe, setSafe] = useState(true);
  useEffect(() => {
    if (!warned.peek())
      void Promise.resolve(navigator.storage?.persist?.())
        .catch(() => false)
        .then((kept) => setSafe(!!kept));
  }, []);
  if (safe || warned.value) return null;
  const dismiss = () => {
    warned.value = true;
  };
  const actions = (
    <>
      <Button size="sm" onClick={() => backUp().catch(({ message }) => toast(message))}>
        Save a backup
      </Button>
      <Button size="sm" variant="ghost" onClick={dismiss}>
        Got it
      </Button>
    </>
  );
  return (
    <Notice actions={actions}>
      This browser may clear your games and notes when space runs low, or in Safari after a week away.
    </Notice>
  );
}

import { Button } from "../kit/Button";
import { Notice } from "../kit/surfaces";
import { loading, retry } from "./boot";

/** What keeps Python or the engine from running, if anything does. */
export function LoadFailure() {
  const python = loading.value;
  if (python.state !== "failed") return null;
  const again = (
    <Button size="sm" onClick={retry}>
      Try again
    </Button>
  );
  return (
    <Notice kind="error" actions={again}>
      {python.message} Your work is kept, and goes on when you try again.
    </Notice>
  );
}

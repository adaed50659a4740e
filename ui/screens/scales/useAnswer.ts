import { useEffect, useState } from "preact/hooks";

/** The outcome of the latest `ask`. The last answer stays while a new one is awaited, so nothing flickers. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[]): { answer?: T; error?: string } {
  const [outcome, setOutcome] = useState<{ answer?: T; error?: string }>({});
  useEffect(() => {
    let latest = true;
    ask().then(
      (answer) => latest && setOutcome({ answer }),
      (error: Error) => latest && setOutcome({ error: error.message }),
    );
    return () => {
      latest = false;
    };
  }, inputs);
  return outcome;
}

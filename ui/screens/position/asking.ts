import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../../bridge/python";

export interface Asked<Result> {
  /** The result, or the latest event while it is still to come. */
  value?: Result;
  error?: string;
  done?: boolean;
}

/** Keep one call's answer in step with its arguments. An answer to earlier arguments is never returned. */
export function useCall<Result>(name: string, args: object | null): Asked<Result> {
  const key = JSON.stringify(args);
  const [state, setState] = useState<Asked<Result> & { key?: string }>({});
  useLayoutEffect(() => {
    if (!args) return;
    const stop = new AbortController();
    let value: Result | undefined;
    const onEvent = (event: Result) => {
      value = event;
      setState({ key, value });
    };
    call<Result | null, Result>(name, args, { onEvent, signal: stop.signal }).then(
      (result) => setState({ key, value: result ?? value, done: true }),
      (error) => stop.signal.aborted || setState({ key, error: error.message, done: true }),
    );
    return () => stop.abort();
  }, [name, key]);
  return args && state.key === key ? state : {};
}

import { signal } from "@preact/signals";
import { Failure } from "../api/failure";

/** The size of the files whose arrival `static/loader.mjs` reports. */
declare const PYTHON_BYTES: number;

/** Long enough for the slowest device to start Python, during which nothing is heard. */
const STALL_MS = 180_000;

export type Loading =
  | { state: "downloading"; share: number }
  | { state: "starting" }
  | { state: "ready" }
  | { state: "failed"; message: string };

export const loading = signal<Loading>({ state: "downloading", share: 0 });

/** Start PyScript's worker. Resolves with the port that `hosts/browser.py` opens once it is imported. */
export function bootPython(): Promise<MessagePort> {
  return new Promise((resolve, reject) => {
    let bytes = 0;
    let stall: number | undefined;
    const fail = (cause: string) => {
      if (loading.value.state === "ready") return;
      const message = `Plywise could not load: ${cause}. Check your connection, then reload the page.`;
      loading.value = { state: "failed", message };
      reject(new Failure(message, "loading"));
    };
    const alive = () => {
      clearTimeout(stall);
      stall = setTimeout(() => fail("nothing has happened for three minutes"), STALL_MS);
    };
    const hear = ({ data, ports }: MessageEvent) => {
      if (data === "plywise" && ports[0]) {
        clearTimeout(stall);
        loading.value = { state: "ready" };
        resolve(ports[0]);
      } else if (data?.plywiseFailure) {
        fail(data.plywiseFailure);
      } else if (data?.plywiseBytes && ["downloading", "starting"].includes(loading.value.state)) {
        alive();
        bytes += data.plywiseBytes;
        const share = bytes / PYTHON_BYTES;
        loading.value = share < 1 ? { state: "downloading", share } : { state: "starting" };
      }
    };
    alive();
    startWorker((worker) => {
      worker.addEventListener("message", hear);
      worker.addEventListener("error", (event) => fail(event.message || "Python did not start"));
    }).catch((error) => fail(error.message));
  });
}

async function startWorker(onWorker: (worker: Worker) => void): Promise<void> {
  const script = Object.assign(document.createElement("script"), { type: "py", src: "main.py" });
  script.setAttribute("worker", "");
  script.setAttribute("config", "pyscript.toml");
  document.head.append(script);
  const { hooks } = await import(/* @vite-ignore */ new URL("pyscript/core.js", document.baseURI).href);
  hooks.main.onWorker.add((_: unknown, worker: Worker) => onWorker(worker));
}

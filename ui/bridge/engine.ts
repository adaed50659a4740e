import { Failure } from "../api/failure";
import StockfishWorker from "./stockfish.worker?worker";

const START_MS = 30_000;
const SILENCE_MS = 15_000;

/** One Stockfish worker. It passes text both ways and never looks at a score. */
export class Engine {
  private worker?: Worker;
  private started?: Promise<string>;
  private listener?: { hear(text: string): void; fail(cause: string): void };
  /** Doubles after each silence, so that a slow device or network is not taken for a hang twice. */
  private patience = 1;

  start(): Promise<string> {
    if (!this.started) {
      this.worker = new StockfishWorker();
      this.worker.onmessage = (event) => this.listener?.hear(event.data);
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.discard(event.message ? `it crashed (${event.message})` : "its script did not load");
      };
      this.started = this.exchange("uci", START_MS);
    }
    return this.started;
  }

  /** Run a script of UCI commands and return all that the engine printed. */
  async run(script: string, signal: AbortSignal): Promise<string> {
    await this.start();
    signal.throwIfAborted();
    const stop = () => this.worker?.postMessage("stop");
    signal.addEventListener("abort", stop);
    try {
      const output = await this.exchange(script, SILENCE_MS);
      signal.throwIfAborted();
      return output;
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  private exchange(script: string, silenceMs: number): Promise<string> {
    return new Promise((resolve, reject) => {
      const worker = this.worker;
      if (!worker) return reject(new Failure("it crashed", "engine"));
      let heard = true;
      const watchdog = setInterval(
        () => {
          if (heard) {
            heard = false;
            return;
          }
          this.patience *= 2;
          this.discard("it stopped answering");
        },
        (silenceMs / 2) * this.patience,
      );
      const finish = () => {
        clearInterval(watchdog);
        this.listener = undefined;
      };
      this.listener = {
        hear(output) {
          heard = true;
          if (!output) return;
          finish();
          resolve(output);
        },
        fail(cause) {
          finish();
          reject(new Failure(cause, "engine"));
        },
      };
      worker.postMessage(script);
    });
  }

  /** End the worker; the next script starts a new one. */
  private discard(cause: string): void {
    this.worker?.terminate();
    this.worker = this.started = undefined;
    this.listener?.fail(cause);
  }
}

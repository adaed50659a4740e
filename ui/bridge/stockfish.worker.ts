/**
 * Runs Stockfish through a whole script of UCI commands and posts all that it printed as one text, so that
 * it never waits for a busy page. While it prints, an empty text now and then shows that it is alive.
 * The first message is the compiled engine.
 */
import { lendModule } from "./compiled";
import { promptCollection } from "./garbage";

export interface EngineStart {
  module: WebAssembly.Module;
  /** Past the browser's cache. */
  afresh: boolean;
}

declare function importScripts(url: string): void;

const ENGINE = new URL("../static/stockfish-lite/stockfish-19-lite-single.js", location.href).href;
const PULSE_MS = 1000;
const ANSWERED = /^(go|isready|uci)\b/;
const ANSWER = /^(bestmove|readyok|uciok)/;

const tell: (text: string) => void = postMessage.bind(self);
/** Goes on once the engine has returned. Nested timers would wait 4 ms each time. */
const turn = new MessageChannel();
let command: (event: { data: string }) => void;
let script: string[] = [];
let output = "";
let lastPulse = 0;

function hear(line: string): void {
  output += `${line}\n`;
  if (ANSWER.test(line)) turn.port2.postMessage(null);
  if (performance.now() - lastPulse < PULSE_MS) return;
  lastPulse = performance.now();
  tell("");
}

function goOn(): void {
  for (let data = script.shift(); data; data = script.shift()) {
    command({ data });
    if (ANSWERED.test(data)) return;
  }
  tell(output);
  output = "";
  promptCollection();
}

function load({ module, afresh }: EngineStart): void {
  // Stockfish takes this worker for its own: it fetches its binary, listens for commands and posts each line.
  lendModule(module);
  Object.assign(self, { fetch: async () => new Response(""), postMessage: hear });
  importScripts(afresh ? `${ENGINE}?afresh=${Date.now()}` : ENGINE);
  command = onmessage as typeof command;
  self.onmessage = null;
}

turn.port1.onmessage = goOn;
addEventListener("message", ({ data }: MessageEvent<string | EngineStart>) => {
  if (typeof data !== "string") load(data);
  else if (data === "stop") {
    script = [];
    command({ data });
  } else {
    script = data.split("\n");
    lastPulse = performance.now();
    goOn();
  }
});

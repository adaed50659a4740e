/**
 * Runs Stockfish through a whole script of UCI commands and posts all that it printed as one text, so that
 * it never waits for a busy page. While it prints, an empty text now and then shows that it is alive.
 */

declare function importScripts(url: string): void;

const ENGINE = new URL("../static/stockfish-lite/stockfish-19-lite-single", location.href).href;
const PULSE_MS = 1000;
const ANSWERED = /^(go|isready|uci)\b/;
const ANSWER = /^(bestmove|readyok|uciok)/;

const tell: (text: string) => void = postMessage.bind(self);
/** Goes on once the engine has returned. Nested timers would wait 4 ms each time. */
const turn = new MessageChannel();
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
}

// Stockfish takes this worker for its own: it looks for its binary beside this script, and posts each line.
const download = fetch.bind(self);
Object.assign(self, { fetch: () => download(`${ENGINE}.wasm`), postMessage: hear });
importScripts(`${ENGINE}.js`);
const command = onmessage as (event: { data: string }) => void;

turn.port1.onmessage = goOn;
self.onmessage = ({ data }: MessageEvent<string>) => {
  if (data === "stop") {
    script = [];
    command({ data });
  } else {
    script = data.split("\n");
    lastPulse = performance.now();
    goOn();
  }
};

export {};

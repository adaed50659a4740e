// The yardstick as a page: each free engine takes the next position and keeps its hash. Nothing is drawn.
const { engine, engines, searches } = JSON.parse(decodeURIComponent(location.hash.slice(1)));

async function work() {
  const worker = new Worker(engine);
  const ask = (commands, answer) =>
    new Promise((done) => {
      worker.onmessage = ({ data }) => data.startsWith(answer) && done();
      for (const command of commands.split("\n")) worker.postMessage(command);
    });
  await ask("uci", "uciok");
  while (searches.length) await ask(searches.shift(), "bestmove");
}

Promise.all(Array.from({ length: engines }, work)).then(() => {
  globalThis.finished = performance.now();
});

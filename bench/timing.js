// Runs before the page's own scripts and notes when things happen, from outside the app.
const seen = { states: {}, searches: [], longTasks: [], pythonReady: null, engines: [] };
globalThis.seen = seen;

globalThis.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    const isEngine = String(url).includes("stockfish");
    if (isEngine) seen.engines.push(this);
    this.addEventListener("message", ({ data }) => {
      if (data === "plywise") seen.pythonReady = performance.now();
      if (!isEngine || !data) return;
      seen.searches.push([this.since, performance.now()]);
      this.since = null;
    });
  }

  postMessage(message, ...rest) {
    if (message !== "stop") this.since = performance.now();
    super.postMessage(message, ...rest);
  }
};

/** Whether the page has done all that it does unasked. */
globalThis.isAtRest = () =>
  seen.pythonReady &&
  document.body.dataset.offline === "ready" &&
  seen.engines.every((engine) => !engine.since) &&
  performance.now() - Math.max(seen.pythonReady, seen.searches.at(-1)[1]) > 500;

new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) seen.longTasks.push([task.startTime, task.duration]);
}).observe({ type: "longtask" });

new MutationObserver(() => {
  seen.states[document.body.dataset.review] ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-review"] });

/** Milliseconds that the page's own engines take over UCI scripts, with nothing else running. */
globalThis.timeScripts = async (scripts) => {
  const start = performance.now();
  await Promise.all(
    seen.engines.map(async (worker) => {
      for (let script = scripts.shift(); script; script = scripts.shift()) {
        await new Promise((done) => {
          worker.onmessage = ({ data }) => data && done();
          worker.postMessage(script);
        });
      }
    }),
  );
  return performance.now() - start;
};

// Stands between the page and its one real engine, to note searches and to spoil one on request.
Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 });
window.engines = { started: 0, searches: [], spoiled: 0, fault: null, after: 0, times: 0 };

window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    this.isEngine = `${url}`.includes("stockfish");
    if (this.isEngine) engines.started++;
  }

  postMessage(script, ...rest) {
    const reviewing = ["running", "provisional"].includes(document.body.dataset.review);
    if (!this.isEngine || !reviewing || !/^position fen /m.test(script))
      return super.postMessage(script, ...rest);
    if (engines.times <= 0 || engines.after-- > 0) {
      engines.searches.push(script);
      return super.postMessage(script);
    }
    engines.times--;
    engines.spoiled++;
    if (engines.fault === "hold") engines.release = () => super.postMessage(script);
    // Stockfish throws on this, and then still answers the search, with a score of 0.
    if (engines.fault === "crash")
      super.postMessage(script.replace(/^position .*/m, "position fen 8/8/8/8/8/8/8/8 w - - 0 1"));
  }
};

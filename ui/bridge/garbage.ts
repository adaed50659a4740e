const EVERY_MS = 5_000;
/** Above the amount of new buffers at which V8 starts a full collection. Untouched, it takes no memory. */
const BALLAST = 80 << 20;

let last = performance.now();

/**
 * Every message between threads leaves an event that only a full collection frees, and work that is done in
 * WebAssembly makes too few objects to bring one on. Call this while there is work.
 */
export function promptCollection(): void {
  if (performance.now() - last < EVERY_MS) return;
  last = performance.now();
  try {
    new ArrayBuffer(BALLAST).slice(0, 0);
  } catch {} // A device that refuses has collected already.
}

/** Back returns to where a screen was scrolled. The browser cannot do it, since screens load after it tries. */

let waiting: ResizeObserver | undefined;

addEventListener("click", noteScroll, true);
for (const input of ["wheel", "pointerdown", "keydown"]) addEventListener(input, () => waiting?.disconnect());

function noteScroll({ target }: Event): void {
  if (target instanceof Element && target.closest("a[href^='#']")) history.replaceState({ top: scrollY }, "");
}

/** As a screen opens: to its top, or to where it was left, once it has grown that long. */
export function restoreScroll(): void {
  const top: number = history.state?.top ?? 0;
  waiting?.disconnect();
  scrollTo(0, top);
  if (!top) return;
  waiting = new ResizeObserver(() => scrollTo(0, top));
  waiting.observe(document.body);
}

export function figure(accuracy: number | null): string {
  return accuracy === null ? "–" : accuracy.toFixed(1);
}

export function pawns(cp: number): string {
  return `${cp > 0 ? "+" : ""}${(cp / 100).toFixed(2)}`;
}

import type { Scoreline } from "../../api";

export function percent({ score }: Scoreline): string {
  return score === null ? "–" : `${Math.round(score)}%`;
}

export function record({ wins, draws, losses }: Scoreline): string {
  return `${wins} won, ${draws} drawn, ${losses} lost`;
}

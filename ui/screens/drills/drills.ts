/** Loading, checking and recording drills. */
import type { Deck, Review } from "../../api";
import { call } from "../../bridge/python";
import { taskAt } from "../../parts/play/moments";
import type { Task } from "../../parts/play/Puzzle";
import { loadDigests } from "../../state/digests";
import { loadEntry, merge } from "../../storage/library";
import { attempt, change, type Drill, loadState } from "../../storage/library-db";

export interface Exercise {
  drill: Drill;
  review: Review;
  ply: number;
  task: Task;
}

/** From all of the player's games, so that no drill is lost when its game leaves the last hundred. */
export async function loadDecks(signal: AbortSignal): Promise<Deck[]> {
  const study = await loadState("study");
  if (!study) return [];
  const [digests, drills = []] = await Promise.all([
    loadDigests(signal),
    attempt((db) => db.getAll("drills")),
  ]);
  const args = {
    digests,
    selection: { names: study.selection.names, last: digests.length },
    records: drills.map(({ id, puzzle, history }) => ({ id, kept: !!puzzle, history })),
    tonight: new Date().setHours(23, 59, 59, 999),
  };
  return call("drill_decks", args, { signal });
}

/** The drill, checked now if it never was. Undefined where it has no clear answer. */
export async function loadExercise(id: string, signal: AbortSignal): Promise<Exercise | undefined> {
  const [game = "", number] = id.split(":");
  const ply = Number(number);
  const review = (await loadEntry(game))?.review;
  const move = review?.moves[ply - 1];
  const asked = review && taskAt(review, ply);
  if (!asked || !move?.best) return;
  const drill = (await attempt((db) => db.get("drills", id))) ?? {
    id,
    game,
    puzzle: await call("drill_puzzle", { pgn: review.pgn, ply, best: move.best }, { signal }),
    history: [],
  };
  if (!drill.history.length) await keep(drill);
  if (!drill.puzzle) return;
  const { answers } = drill.puzzle;
  const answer = answers.find((one) => one === move.best) ?? (answers[0] as string);
  const task = { ...asked, answer, accepted: answers };
  return { drill, review, ply, task };
}

export function record(drill: Drill, right: boolean): Promise<boolean> {
  return keep({ ...drill, history: [{ at: Date.now(), right }] });
}

function keep(drill: Drill): Promise<boolean> {
  return change((tx) => merge(tx, { entries: [], drills: [drill] }));
}

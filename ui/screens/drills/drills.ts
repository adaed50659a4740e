/** Loading, checking and recording drills. */
import type { Deck, Drill, Review } from "../../api";
import { call } from "../../bridge/python";
import { taskAt } from "../../parts/play/moments";
import type { Task } from "../../parts/play/Puzzle";
import { place } from "../../shell/router";
import { load, loadSaved } from "../../storage/library";

export interface Exercise {
  drill: Drill;
  review: Review;
  ply: number;
  task: Task;
}

/** From all of the player's games, so that no drill is lost when its game leaves the last hundred. */
export async function loadDecks(signal: AbortSignal): Promise<Deck[]> {
  const person = place.peek().query.get("person");
  return call("drill_decks", { person, tonight: new Date().setHours(23, 59, 59, 999) }, { signal });
}

/** The drill, checked now if it never was. Undefined where it has no clear answer. */
export async function loadExercise(id: string, signal: AbortSignal): Promise<Exercise | undefined> {
  const [game = "", number] = id.split(":");
  const ply = Number(number);
  const review = (await loadSaved(game))?.review;
  const move = review?.moves[ply - 1];
  const asked = review && taskAt(review, ply);
  if (!asked || !move?.best) return;
  const drill: Drill = (await load<Drill[]>("drills", game))?.find((held) => held.id === id) ?? {
    id,
    game,
    puzzle: (await call(
      "drill_puzzle",
      { pgn: review.pgn, ply, best: move.best },
      { signal },
    )) as Drill["puzzle"],
    history: [],
  };
  if (!drill.history.length) await keep(drill);
  if (!drill.puzzle) return;
  const answers = drill.puzzle.answers as string[];
  const answer = answers.find((one) => one === move.best) ?? (answers[0] as string);
  const task = { ...asked, answer, accepted: answers };
  return { drill, review, ply, task };
}

export function record(drill: Drill, right: boolean): Promise<unknown> {
  return keep({ ...drill, history: [{ at: Date.now(), right }] });
}

function keep(drill: Drill): Promise<unknown> {
  return call("keep_drill", { drill });
}

import { useCall } from "../../bridge/useCall";
import { href } from "../../shell/router";

/** What the player's other games say of a saved game's position after `ply`, if they say anything. */
export function SeenBefore({ id, ply }: { id: string; ply: number }) {
  const { value: game } = useCall("familiar_positions", { game: id });
  const seen = game?.positions.find((position) => position.ply === ply);
  if (!game || !seen) return null;
  const tree = href("/openings", { person: game.person, color: game.side, moves: seen.moves.join(" ") });
  return (
    <p class="small muted">
      {seen.text} <a href={tree}>Opening tree</a>
    </p>
  );
}

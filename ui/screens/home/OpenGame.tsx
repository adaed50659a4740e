import { ArrowLeft } from "lucide-preact";
import { LinkButton } from "../../kit";
import { href } from "../../shell/router";
import { session } from "../../state/session";
import { gameName } from "../../viewer/shown";

/** The way back to the review that is open, for a player who has been elsewhere meanwhile. */
export function OpenGame() {
  const game = session.value?.outline;
  if (!game) return null;
  return (
    <div class="home-open">
      <LinkButton variant="ghost" icon={ArrowLeft} href={href(`/review/${game.id}`)}>
        <span class="truncate">Back to {gameName(game.info)}</span>
      </LinkButton>
    </div>
  );
}

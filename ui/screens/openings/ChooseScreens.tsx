import { Card, Page } from "../../kit";
import { ChooseGames } from "../../parts/people/ChooseGames";
import { href, navigate } from "../../shell/router";

const OPPONENT = { review: false, role: "opponent" } as const;

const show = (person: string) => navigate("/openings", { person });

export function AddGames() {
  return (
    <Page
      narrow
      title="See which openings work for you"
      lead="Your games become a tree on a board: what you play, how you score, and where you leave theory. It needs no engine, so it is there as soon as the games are."
    >
      <Card>
        <ChooseGames review={false} action="Show the openings" onFound={show} />
      </Card>
      <p class="muted">
        Facing somebody soon? <a href={href("/openings/prepare")}>Prepare for an opponent</a>.
      </p>
    </Page>
  );
}

export function Prepare() {
  return (
    <Page
      narrow
      title="Prepare for an opponent"
      lead="See what they play, where that meets your own openings, and where they score badly."
    >
      <Card>
        <ChooseGames {...OPPONENT} action="Show their openings" onFound={show} />
      </Card>
    </Page>
  );
}

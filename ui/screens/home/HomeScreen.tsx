import { DropZone } from "../../kit";
import { BroughtEncoding } from "../../state/BroughtEncoding";
import { bringFiles, shown } from "../../state/bringing";
import { Examples } from "./Examples";
import { FileGames } from "./FileGames";
import { OpenGame } from "./OpenGame";
import { OwnerQuestion } from "./OwnerQuestion";
import { PasteCard } from "./PasteCard";
import { PlayerGames } from "./PlayerGames";
import "./home.css";

export function HomeScreen() {
  const found = shown.value;
  return (
    <div class={`home stack ${found ? "home-busy" : ""}`}>
      <div class="home-hero">
        <h1>See where the game turned</h1>
        <p class="muted">
          Every move judged by Stockfish, every mistake explained in plain words. Free, unlimited, and all on
          your own device.
        </p>
      </div>
      <PasteCard />
      <BroughtEncoding />
      <OpenGame />
      {found?.kind === "list" && <FileGames rows={found.rows} title={found.title} />}
      {found?.kind === "player" && <PlayerGames name={found.name} site={found.site} />}
      {found?.kind === "unowned" && <OwnerQuestion game={found.game} />}
      {!found && <Examples />}
      <DropZone onFiles={bringFiles} />
    </div>
  );
}

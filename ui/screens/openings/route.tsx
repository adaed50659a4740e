import type { Route } from "../../shell/router";
import { AddGames, Prepare } from "./ChooseScreens";
import { OpeningsScreen } from "./OpeningsScreen";
import "./openings.css";

export const routes: Route[] = [
  { path: "/openings", title: "Openings", section: "openings", screen: OpeningsScreen },
  { path: "/openings/games", title: "Games for the opening tree", section: "openings", screen: AddGames },
  { path: "/openings/prepare", title: "Prepare for an opponent", section: "openings", screen: Prepare },
];

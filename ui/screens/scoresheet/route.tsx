import type { Route } from "../../shell/router";
import { ScoresheetScreen } from "./ScoresheetScreen";

export const routes: Route[] = [
  { path: "/scoresheet", title: "Enter a game", section: "review", screen: ScoresheetScreen },
  { path: "/scoresheet/:id", title: "Correct the moves", section: "review", screen: ScoresheetScreen },
];

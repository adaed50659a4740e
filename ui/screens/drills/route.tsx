import type { Route } from "../../shell/router";
import { DecksScreen } from "./DecksScreen";
import { RoundScreen } from "./RoundScreen";
import "./drills.css";

export const routes: Route[] = [
  { path: "/drills", title: "Drills", section: "drills", screen: DecksScreen },
  { path: "/drills/:pattern", title: "Drill", section: "drills", screen: RoundScreen },
];

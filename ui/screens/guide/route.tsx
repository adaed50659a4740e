import type { Route } from "../../shell/router";
import { GuideScreen } from "./GuideScreen";
import "./guide.css";

export const routes: Route[] = [
  { path: "/guide/:id", title: "Guided review", section: "review", screen: GuideScreen },
];

import type { Route } from "../../shell/router";
import { HomeScreen } from "./HomeScreen";

export const routes: Route[] = [{ path: "/", title: "Review a game", section: "review", screen: HomeScreen }];

import type { Route } from "../../shell/router";
import { Calculator } from "./Calculator";

export const routes: Route[] = [
  { path: "/position", title: "Best move", section: "calculators", screen: Calculator },
];

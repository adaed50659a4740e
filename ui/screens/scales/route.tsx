import type { Route } from "../../shell/router";
import { Calculator } from "./Calculator";
import { Curves } from "./Curves";
import "./scales.css";

export const routes: Route[] = [
  { path: "/calculator", title: "Accuracy calculator", section: "calculators", screen: Calculator },
  { path: "/curves", title: "Expected-score curves", section: "calculators", screen: Curves },
];

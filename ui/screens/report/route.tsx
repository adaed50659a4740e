import type { Route } from "../../shell/router";
import { watchQueue } from "./batch";
import { ChooseScreen } from "./ChooseScreen";
import { resumeGathering } from "./gather";
import { ReportScreen } from "./ReportScreen";
import "./report.css";

watchQueue();
void resumeGathering();

export const routes: Route[] = [
  { path: "/report", title: "Report", section: "report", screen: ReportScreen },
  { path: "/report/games", title: "Choose games", section: "report", screen: ChooseScreen },
];

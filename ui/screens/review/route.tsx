import type { Route } from "../../shell/router";
import { ReviewScreen } from "./ReviewScreen";

export const routes: Route[] = ["/review", "/review/:id"].map((path) => ({
  path,
  title: "Review",
  section: "review",
  screen: ReviewScreen,
}));

import type { Route } from "../../shell/router";
import { LibraryScreen } from "./LibraryScreen";
import "./library.css";

export const routes: Route[] = [
  { path: "/library", title: "Library", section: "library", screen: LibraryScreen },
];

import {
  Calculator,
  ChartNoAxesCombined,
  LibraryBig,
  Moon,
  Network,
  ScanSearch,
  Sun,
  Target,
} from "lucide-preact";
import { IconButton } from "../kit";
import { href, type Section } from "./router";
import { switchTheme, theme } from "./theme";

const SECTIONS = [
  { section: "review", name: "Review", path: "/", icon: ScanSearch },
  { section: "calculators", name: "Calculators", path: "/position", icon: Calculator },
  { section: "library", name: "Library", path: "/library", icon: LibraryBig },
  { section: "openings", name: "Openings", path: "/openings", icon: Network },
  { section: "report", name: "Report", path: "/report", icon: ChartNoAxesCombined },
  { section: "drills", name: "Drills", path: "/drills", icon: Target },
] as const;

const CALCULATORS = { "/position": "Best move", "/calculator": "Accuracy", "/curves": "Curves" };

export function Header({ current }: { current?: Section }) {
  const dark = theme.value === "dark";
  return (
    <header class="masthead">
      <a class="brand" href={href("/")}>
        <svg viewBox="0 0 28 28" aria-hidden="true">
          <rect width="28" height="28" rx="8" />
          <path d="M10.5 13.2h7v1.8h-1.7c.1 2.3 1.3 3.9 3.7 5v2h-11v-2c2.4-1.1 3.6-2.7 3.7-5h-1.7z" />
          <circle cx="14" cy="9" r="3.3" />
        </svg>
        Plywise
      </a>
      <nav class="sections" aria-label="Main">
        {SECTIONS.map(({ section, name, path, icon: Icon }) => (
          <a key={section} href={href(path)} aria-current={section === current ? "page" : undefined}>
            <Icon size={20} aria-hidden="true" />
            {name}
          </a>
        ))}
      </nav>
      <IconButton
        icon={dark ? Sun : Moon}
        label={dark ? "Light theme" : "Dark theme"}
        onClick={switchTheme}
      />
    </header>
  );
}

export function Calculators({ current }: { current: string }) {
  return (
    <nav class="calculators" aria-label="Calculators">
      <div class="segmented">
        {Object.entries(CALCULATORS).map(([path, name]) => (
          <a key={path} href={href(path)} aria-current={current.startsWith(path) ? "page" : undefined}>
            {name}
          </a>
        ))}
      </div>
    </nav>
  );
}

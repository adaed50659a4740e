/** embed.html: a finished review. The build puts this script and its styles inside the page. */
import "./show.css";
import { ExternalLink } from "lucide-preact";
import { render } from "preact";
import type { Side } from "../api";
import { LinkButton } from "../kit/Button";
import { Viewer } from "../viewer/Viewer";
import { decode, type Embedded } from "./decode";
import { openFrame, options, view } from "./frame";
import { unpack } from "./packing";

const packed = (options.get("review") ?? "").replace(/\s/g, "");

/** A downloaded page names its site, if it has one. The address cannot, or a post could send readers anywhere. */
function siteAddress(): string | undefined {
  const inPage = document.querySelector("meta[name=plywise-embed]:not([content=''])");
  return inPage ? options.get("site")?.match(/^https?:\/\/.+/)?.[0] : "./";
}

function Shown({ game, accuracy, summary, scale, result, occasion }: Embedded) {
  const site = siteAddress();
  const footer = (ply: number, side: Side) => (
    <footer>
      <p class="small muted truncate" title={occasion}>
        {[result, occasion].filter(Boolean).join(" · ")}
      </p>
      {options.has("again") && (
        <a class="small" href={`embed-analyse.html#fit&theme=${view.theme}&side=${view.side}`}>
          Another game
        </a>
      )}
      {site && (
        <LinkButton
          size="sm"
          icon={ExternalLink}
          target="_blank"
          rel="noopener"
          href={`${site}#/game/${packed}?ply=${ply}&side=${side}`}
        >
          Analyse this yourself
        </LinkButton>
      )}
    </footer>
  );
  const opening = `${summary} Accuracy scale: ${scale}.`;
  return (
    <Viewer
      game={game}
      accuracy={accuracy}
      summary={opening}
      ply={view.ply}
      side={view.side}
      footer={footer}
    />
  );
}

async function show(root: HTMLElement): Promise<void> {
  try {
    const embedded = decode(await unpack(packed));
    const { White, Black } = embedded.game.headers;
    document.title = `${White} – ${Black} · Plywise`;
    render(<Shown {...embedded} />, root);
    // Only in an embed does a long note scroll, and the keyboard must be able to reach it.
    root.querySelector(".verdict")?.setAttribute("tabindex", "0");
    // The keys belong to the viewer wherever in the frame the reader clicked.
    const focusViewer = () =>
      root.querySelector<HTMLElement>(".viewer:not(:focus-within)")?.focus({ preventScroll: true });
    addEventListener("click", focusViewer);
    if (parent === window) focusViewer();
  } catch (error) {
    render(
      <div class="embed-message" role="alert">
        <h1>This review cannot be shown</h1>
        <p class="muted">{(error as Error).message}</p>
      </div>,
      root,
    );
  }
}

void show(openFrame());

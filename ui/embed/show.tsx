/** embed.html: a finished review. The build puts this script and its styles inside the page. */
import "./show.css";
import { ExternalLink } from "lucide-preact";
import { render } from "preact";
import type { Side } from "../api";
import { LinkButton } from "../kit/Button";
import { gameName } from "../viewer/shown";
import { decode, type Embedded } from "./decode";
import { openFrame, options, view } from "./frame";
import { unpack } from "./packing";
import { Viewer } from "./Viewer";

const packed = (options.get("review") ?? "").replace(/\s/g, "");

/** A downloaded page names its site, if it has one. The address cannot, or a post could send readers anywhere. */
function siteAddress(): string | undefined {
  const inPage = document.querySelector("meta[name=plywise-embed]:not([content=''])");
  return inPage ? options.get("site")?.match(/^https?:\/\/.+/)?.[0] : "./";
}

function Shown({ embedded }: { embedded: Embedded }) {
  const { result, occasion, skipped } = embedded;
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
  return <Viewer embedded={embedded} ply={view.ply - skipped} side={view.side} footer={footer} />;
}

async function show(root: HTMLElement): Promise<void> {
  try {
    const embedded = decode(await unpack(packed));
    document.title = `${gameName(embedded.game.info)} · Plywise`;
    render(<Shown embedded={embedded} />, root);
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

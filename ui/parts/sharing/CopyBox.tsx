import { Check, Copy } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../kit";

interface Props {
  /** Such as "link": it names the box and the button. */
  what: string;
  text?: string;
  rows: number;
}

/** Text to take elsewhere. Where the clipboard is out of reach, it is left selected. */
export function CopyBox({ what, text, rows }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text ?? "");
      setCopied(text);
    } catch {
      box.current?.select();
      if (document.execCommand("copy")) setCopied(text);
    }
  };
  const done = !!text && copied === text;
  return (
    <div class="share-copy">
      <textarea
        ref={box}
        class="input mono"
        aria-label={`The ${what}`}
        readOnly
        rows={rows}
        wrap={rows > 1 ? "soft" : "off"}
        value={text ?? ""}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button variant="primary" icon={done ? Check : Copy} disabled={!text} onClick={copy} aria-live="polite">
        {done ? "Copied" : `Copy ${what}`}
      </Button>
    </div>
  );
}

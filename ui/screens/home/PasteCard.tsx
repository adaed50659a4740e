import { ArrowRight, FolderOpen, PencilLine } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { loading } from "../../bridge/boot";
import { Button, LinkButton } from "../../kit";
import { href } from "../../shell/router";
import { activity, bringFiles, bringTyped, stopBringing, trouble, typed } from "../../state/bringing";
import { EffortChoice } from "../../state/effort";
import { session } from "../../state/session";
import { Trouble } from "./Trouble";
import { Loading, Working } from "./Working";

const PLACEHOLDER =
  "Paste a PGN, a FEN, or a Lichess or Chess.com link.\nOr type a username to pick from recent games.";

export function PasteCard() {
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  // The box still holds the game that is open. The next paste should replace it, not add to it.
  useLayoutEffect(() => {
    if (session.peek()) box.current?.setSelectionRange(0, typed.peek().length);
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    // A name or a link is one line, so Enter can mean "go".
    const isOneWord = /^\S{3,}$/.test(typed.peek()) && !/^\d/.test(typed.peek());
    if (event.key !== "Enter" || event.shiftKey || !(event.ctrlKey || event.metaKey || isOneWord)) return;
    event.preventDefault();
    bringTyped();
  };
  const onPicked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    bringFiles([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <div class="stack tight">
      <div class="home-paste">
        <textarea
          ref={box}
          aria-label="PGN"
          aria-invalid={!!trouble.value}
          placeholder={PLACEHOLDER}
          spellcheck={false}
          autocapitalize="off"
          autocorrect="off"
          autofocus
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
          onKeyDown={onKeyDown}
        />
        <div class="home-paste-actions">
          <Button variant="ghost" icon={FolderOpen} onClick={() => picker.current?.click()}>
            Open a file
          </Button>
          <input ref={picker} type="file" multiple hidden onChange={onPicked} />
          <LinkButton variant="ghost" icon={PencilLine} href={href("/scoresheet")}>
            Enter a score sheet
          </LinkButton>
          <EffortChoice />
          <Button variant="primary" size="lg" onClick={bringTyped}>
            Review
            <ArrowRight size={18} aria-hidden="true" />
          </Button>
        </div>
      </div>
      <div class="home-status">
        {activity.value ? (
          <Working activity={activity.value} onCancel={stopBringing} />
        ) : (
          loading.value.state !== "ready" && <Loading />
        )}
        {trouble.value && <Trouble box={box} />}
      </div>
    </div>
  );
}

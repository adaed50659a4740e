import { Dialog } from "../../kit";

const SHORTCUTS = {
  "← →": "One move back or forward",
  "↑ ↓": "Another move given in the same position",
  "Home End": "The first or last position",
  N: "The next key moment",
  M: "Type a move",
  K: "Keep the line that you are trying",
  Esc: "Back to the game",
  L: "Engine lines",
  F: "Flip the board",
  A: "Annotate",
  C: "Write a comment",
  "1 2 3 4 5 6": "! ? !! ?? !? ?!",
  Delete: "Delete the variation from this move",
  "Ctrl+Z Ctrl+Y": "Undo, redo",
};

export function Shortcuts({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl class="review-keys">
        {Object.entries(SHORTCUTS).map(([keys, action]) => (
          <div key={keys}>
            <dt class="row">
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p class="small muted">
        Right-drag on the board draws an arrow, and a right click a circle. Hold Shift for red, Alt for blue,
        or both for yellow.
      </p>
    </Dialog>
  );
}

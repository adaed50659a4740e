import { useEffect, useState } from "preact/hooks";
import type { Activity } from "../../api";
import { loading } from "../../bridge/boot";
import { Button, Progress } from "../../kit";

/** How much of Python has arrived. */
export function Loading({ queued }: { queued?: boolean }) {
  const python = loading.value;
  if (python.state === "ready" || python.state === "failed") return null;
  const share = python.state === "downloading" ? python.share : undefined;
  return (
    <div class="home-working small muted">
      <Progress label="Loading" share={share} />
      <span class="num">
        {share === undefined ? "Starting up." : `Loading, ${Math.round(share * 100)}%.`}{" "}
        {queued ? "Your game is next." : "You can paste already."}
      </span>
    </div>
  );
}

export function Working({ activity, onCancel }: { activity: Activity; onCancel: () => void }) {
  return (
    <div class="row spread">
      {loading.value.state !== "ready" ? (
        <Loading queued />
      ) : (
        <div class="home-working small muted">
          <Progress label="Working" />
          {"wait" in activity ? <Pause activity={activity} /> : <span role="status">{activity.doing}…</span>}
        </div>
      )}
      <Button size="sm" variant="ghost" onClick={onCancel}>
        Cancel
      </Button>
    </div>
  );
}

function Pause({ activity }: { activity: { wait: number } }) {
  const [left, setLeft] = useState(activity.wait);
  useEffect(() => {
    const end = Date.now() + activity.wait * 1000;
    const timer = setInterval(() => setLeft((end - Date.now()) / 1000), 500);
    return () => clearInterval(timer);
  }, [activity]);
  return (
    <span>
      <span role="status">
        Too many requests: the site asks for a minute's wait. You can paste the PGN instead.
      </span>{" "}
      <span class="num">{left > 0 ? `Trying again in ${Math.ceil(left)} s.` : "Trying again."}</span>
    </span>
  );
}

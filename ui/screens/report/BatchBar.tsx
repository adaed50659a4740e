import { Pause, Play } from "lucide-preact";
import { Button, Card, counted, Notice, Progress } from "../../kit";
import { batch, dropQueue, halt, secondsPerGame, setPaused } from "./batch";
import { gathering, stopGathering, toldToWait } from "./gather";

function timeLeft(games: number): string {
  if (secondsPerGame.value === null) return "";
  const minutes = Math.round((games * secondsPerGame.value) / 60);
  if (minutes < 1) return "Under a minute left";
  return `About ${minutes < 120 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour")} left`;
}

function stop(): void {
  stopGathering();
  void dropQueue();
}

/** How the fetching and reviewing are going. */
export function BatchBar() {
  const { total, waiting, paused, problems } = batch.value;
  const stopped = paused || !!halt.value;
  const done = Math.max(0, total - waiting);
  return (
    <>
      {(waiting > 0 || gathering.value) && (
        <Card class="tight report-unprinted">
          <div class="row spread">
            <p class="num">
              <strong>{waiting ? `${done} of ${counted(total, "game")} reviewed` : "Finding games…"}</strong>{" "}
              <span class="muted small">
                {stopped
                  ? "Paused"
                  : gathering.value
                    ? waiting > 0 && "Still finding more"
                    : timeLeft(waiting)}
              </span>
            </p>
            <div class="row">
              {waiting > 0 && (
                <Button size="sm" icon={stopped ? Play : Pause} onClick={() => setPaused(!stopped)}>
                  {stopped ? "Resume" : "Pause"}
                </Button>
              )}
              <Button size="sm" variant="ghost" onClick={stop}>
                Stop here
              </Button>
            </div>
          </div>
          <Progress label="Games reviewed" share={waiting ? done / total : undefined} />
          {gathering.value && toldToWait.value && <Notice>The site has asked for a minute's pause.</Notice>}
          {halt.value && <Notice kind="error">{halt.value}</Notice>}
        </Card>
      )}
      {problems.length > 0 && (
        <Notice kind="warning">
          <details>
            <summary>Some games were left out</summary>
            <ul>
              {problems.map((problem) => (
                <li key={problem}>{problem}</li>
              ))}
            </ul>
          </details>
        </Notice>
      )}
    </>
  );
}

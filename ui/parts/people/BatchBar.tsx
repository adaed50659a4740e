import { Pause, Play } from "lucide-preact";
import { call } from "../../bridge/python";
import { Button, Card, counted, Notice, Progress } from "../../kit";
import { batches, fetchingFor, halt, noteHalt, toldToWait } from "../../state/upkeep";
import "./people.css";

function timeLeft(games: number, secondsPerGame: number | null): string {
  if (secondsPerGame === null) return "";
  const minutes = Math.round((games * secondsPerGame) / 60);
  if (minutes < 1) return "Under a minute left";
  return `About ${minutes < 120 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour")} left`;
}

/** How the fetching and reviewing of one person's games are going. */
export function BatchBar({ person }: { person: string }) {
  const batch = batches.value.find(({ owner }) => owner === person);
  if (!batch) return null;
  const { total, paused, problems } = batch;
  const [waiting, gathering] = [batch.waiting.length, fetchingFor.value === person];
  const stopped = paused || !!halt.value;
  const toggle = () => {
    halt.value = "";
    call("pause_batch", { person, paused: !stopped }).catch(noteHalt);
  };
  const done = Math.max(0, total - waiting);
  return (
    <>
      {(waiting > 0 || gathering) && (
        <Card class="tight people-batch">
          <div class="row spread">
            <p class="num">
              <strong>{waiting ? `${done} of ${counted(total, "game")} reviewed` : "Finding games…"}</strong>{" "}
              <span class="muted small">
                {stopped
                  ? "Paused"
                  : gathering
                    ? waiting > 0 && "Still finding more"
                    : timeLeft(waiting, batch.seconds_per_game)}
              </span>
            </p>
            <div class="row">
              {waiting > 0 && (
                <Button size="sm" icon={stopped ? Play : Pause} onClick={toggle}>
                  {stopped ? "Resume" : "Pause"}
                </Button>
              )}
              <Button
                size="sm"
                variant="ghost"
                onClick={() => call("stop_batch", { person }).catch(noteHalt)}
              >
                Stop here
              </Button>
            </div>
          </div>
          <Progress label="Games reviewed" share={waiting ? done / total : undefined} />
          {gathering && toldToWait.value && <Notice>The site has asked for a minute's pause.</Notice>}
          {halt.value && <Notice kind="error">{halt.value}</Notice>}
        </Card>
      )}
      {problems.length > 0 && (
        <Notice kind="warning">
          <details open={problems.length < 3}>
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

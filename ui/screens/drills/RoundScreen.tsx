import { ArrowRight, CircleCheck } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button, EmptyState, LinkButton, Notice, Page, Progress } from "../../kit";
import { Puzzle } from "../../parts/play/Puzzle";
import { href, type ScreenProps } from "../../shell/router";
import { type Exercise, loadDecks, loadExercise, record } from "./drills";

const NEW_IN_A_ROUND = 10;

interface Turn {
  title: string;
  /** Absent when the round is over. */
  exercise?: Exercise;
  /** Whether new errors are left for another round. */
  more?: boolean;
}

/** What is due, then some new ones. */
async function* turns(pattern: string, stop: AbortSignal): AsyncGenerator<Turn, Turn> {
  const deck = (await loadDecks(stop)).find(({ id }) => id === pattern);
  const title = deck?.title ?? "Drills";
  let fresh = 0;
  for (const id of deck ? [...deck.due, ...deck.new] : []) {
    if (fresh === NEW_IN_A_ROUND) return { title, more: true };
    const exercise = await loadExercise(id, stop);
    if (exercise?.drill.history.length === 0) fresh++;
    if (exercise) yield { title, exercise };
  }
  return { title };
}

/** Hands out the turns of a round, with the next always being checked while this one is solved. */
function dealer(pattern: string) {
  const stop = new AbortController();
  const source = turns(pattern, stop.signal);
  let coming = source.next();
  const next = async () => {
    const turn = coming;
    coming = source.next();
    coming.catch(() => {});
    return (await turn).value;
  };
  return { next, stop };
}

export function RoundScreen({ params }: ScreenProps) {
  const [round, setRound] = useState(0);
  const pattern = params.pattern ?? "all";
  return <Round key={`${pattern} ${round}`} pattern={pattern} onAgain={() => setRound(round + 1)} />;
}

function Round({ pattern, onAgain }: { pattern: string; onAgain: () => void }) {
  const { next, stop } = useMemo(() => dealer(pattern), []);
  const [turn, setTurn] = useState<Turn & { waiting?: boolean }>({ title: "Drills", waiting: true });
  const [results, setResults] = useState<boolean[]>([]);
  const [error, setError] = useState("");
  const advance = () => {
    setTurn({ title: turn.title, waiting: true });
    next().then(setTurn, ({ message }) => stop.signal.aborted || setError(message));
  };
  useEffect(() => {
    advance();
    return () => stop.abort();
  }, []);

  const { exercise } = turn;
  const score = `${results.filter(Boolean).length} of ${results.length} right first time`;
  const onResult = (right: boolean) => {
    setResults([...results, right]);
    if (exercise) void record(exercise.drill, right);
  };
  const actions = (
    <>
      {results.length > 0 && <span class="tag num">{score}</span>}
      <LinkButton href={href("/drills")}>All drills</LinkButton>
    </>
  );
  return (
    <Page title={turn.title} actions={actions}>
      {error ? (
        <Notice kind="error" actions={<Button onClick={onAgain}>Try again</Button>}>
          {error}
        </Notice>
      ) : turn.waiting ? (
        <div class="stack tight">
          <Progress label="Checking the next position" />
          <p class="muted">Looking for an error of yours that has a clear answer…</p>
        </div>
      ) : exercise ? (
        <Solving key={exercise.drill.id} exercise={exercise} onResult={onResult} onNext={advance} />
      ) : (
        <EmptyState
          icon={CircleCheck}
          title={results.length ? `Round done: ${score}` : "Nothing to drill here today"}
          actions={
            turn.more && (
              <Button variant="primary" onClick={onAgain}>
                Another round
              </Button>
            )
          }
        >
          {turn.more
            ? "More of your errors are waiting."
            : "Nothing else is due, and no other error here has a clear answer."}
        </EmptyState>
      )}
    </Page>
  );
}

interface SolvingProps {
  exercise: Exercise;
  onResult: (right: boolean) => void;
  onNext: () => void;
}

function Solving({ exercise: { drill, review, ply, task }, onResult, onNext }: SolvingProps) {
  const { White, Black } = review.headers;
  const heading = (
    <p class="eyebrow truncate">
      {drill.history.length ? "Due" : "New"} · {White} – {Black}
    </p>
  );
  const actions = (solved: boolean) => (
    <>
      <Button variant={solved ? "primary" : "ghost"} icon={ArrowRight} onClick={onNext}>
        {solved ? "Next" : "Skip"}
      </Button>
      {solved && (
        <LinkButton href={href(`/review/${review.id}`, { ply, side: task.played?.color })}>
          Open the game
        </LinkButton>
      )}
    </>
  );
  return <Puzzle task={task} heading={heading} onResult={onResult} actions={actions} />;
}

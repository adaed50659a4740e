import { Check } from "lucide-preact";
import type { NamedCurve } from "../../api";
import { useCall } from "../../bridge/useCall";
import { Button, Card, Field, Notice, Page, Progress } from "../../kit";
import { Head } from "../../parts/accuracy/Head";
import { type ScreenProps, setQuery } from "../../shell/router";
import { choose, isChosen, ownCurves } from "../../state/scale";
import { CurveChart } from "./CurveChart";
import { Fit } from "./Fit";

export function Curves({ query }: ScreenProps) {
  const own = ownCurves.value;
  const { value: plot, error } = useCall("plot_curves", { own }, { keep: true });
  return (
    <Page
      title="Expected-score curves"
      lead="A curve turns an evaluation into the score that a player can expect. The stronger the players, the more a small advantage is worth, and the steeper the curve."
    >
      {error && <Notice kind="error">{error}</Notice>}
      <div class="scales-split wide-first">
        <Card title="White's expected score">
          {plot ? (
            <CurveChart label="Expected score against evaluation, under each curve" plot={plot} />
          ) : (
            <div class="scales-chart">{!error && <Progress label="Loading the curves" />}</div>
          )}
        </Card>
        <Converter text={query.get("eval") ?? "+1.00"} />
      </div>
      <div class="columns scales-curves">
        {plot?.curves.map((named) => (
          <CurveCard key={named.key} named={named} />
        ))}
      </div>
      <Fit />
    </Page>
  );
}

function CurveCard({ named }: { named: NamedCurve }) {
  const chosen = isChosen(named);
  const use = (
    <Button
      size="sm"
      variant={chosen ? "ghost" : undefined}
      icon={chosen ? Check : undefined}
      onClick={() => choose(named)}
    >
      {chosen ? "Used in reviews" : "Use in reviews"}
      <span class="sr-only">: {named.name}</span>
    </Button>
  );
  return (
    <Card title={named.name} actions={use}>
      <p class="small muted">{named.about}</p>
      <p class="scales-lines small num">{named.formula}</p>
    </Card>
  );
}

function Converter({ text }: { text: string }) {
  const own = ownCurves.value;
  const { value: answer, error } = useCall("convert_evaluation", { text, own }, { keep: true });
  return (
    <Card title="Convert an evaluation">
      <Field label="Evaluation" hint={!error && "From White's side: +1.5, -80cp or M3."} error={error}>
        <input
          class="input num"
          autoComplete="off"
          aria-invalid={!!error}
          value={text}
          onInput={({ currentTarget }) => setQuery({ eval: currentTarget.value })}
        />
      </Field>
      {answer && (
        <table class="table" aria-live="polite">
          <caption class="scales-caption">
            <b>{answer.score}</b>: {answer.band}
          </caption>
          <Head names={["Curve", "White", "Black"]} />
          <tbody>
            {answer.expected.map(({ name, white, black }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td class="right">{white.toFixed(1)}%</td>
                <td class="right">{black.toFixed(1)}%</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Card>
  );
}

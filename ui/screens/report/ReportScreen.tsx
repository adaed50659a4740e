import { Download, Printer, RefreshCw, SearchX, SlidersHorizontal } from "lucide-preact";
import type { Report, Selection } from "../../api";
import { call } from "../../bridge/python";
import { Button, EmptyState, LinkButton, Notice, Page, Progress, Select, saveFile, toast } from "../../kit";
import { href, type ScreenProps, setQuery } from "../../shell/router";
import { loadDigests } from "../../state/digests";
import { useLibrary } from "../../state/useLibrary";
import { attempt, loadState, type Study } from "../../storage/library-db";
import { BatchBar } from "./BatchBar";
import { batch } from "./batch";
import { Choose } from "./ChooseScreen";
import { COLOURS, SPEEDS } from "./choices";
import { gather, gatherError, gathering } from "./gather";
import { ReportView } from "./ReportView";

const FIRST_GAMES = 3;
const VIEWED_SPEEDS = { ...SPEEDS, unknown: "No time control", all: "All time controls" };

export function ReportScreen({ query }: ScreenProps) {
  const { value } = useLibrary(async () => ({ study: await loadState("study") }));
  if (!value) return null;
  if (value.study)
    return <Studied key={value.study.selection.names.join()} study={value.study} query={query} />;
  return (
    <>
      {gatherError.value && <Notice kind="error">{gatherError.value}</Notice>}
      <Choose />
    </>
  );
}

/** The report as the library now has it; until that is made, as it was last drawn. */
function useReport(selection: Required<Selection>): { report?: Report; fresh: boolean; error?: string } {
  const key = JSON.stringify(selection);
  const kept = useLibrary(() => loadState("report")).value;
  const { value, error } = useLibrary(async (signal) => {
    const report = await call("study_report", { digests: await loadDigests(signal), selection }, { signal });
    await attempt((db) => db.put("state", { key, report }, "report"));
    return { key, report };
  }, key);
  return {
    report: (value ?? (kept?.key === key ? kept : undefined))?.report,
    fresh: value?.key === key,
    error,
  };
}

function Studied({ study, query }: { study: Study; query: URLSearchParams }) {
  const asked = (name: "time_control" | "color", known: object) => {
    const value = query.get(name);
    return value && value in known ? { [name]: value } : {};
  };
  const selection = {
    ...study.selection,
    ...asked("time_control", VIEWED_SPEEDS),
    ...asked("color", COLOURS),
  };
  const { report, fresh, error } = useReport(selection);
  const { waiting, paused } = batch.value;
  const growing = gathering.value || (waiting > 0 && !paused);
  const shown = report && report.games >= (growing ? FIRST_GAMES : 1) ? report : undefined;
  const problem = gatherError.value || error;
  return (
    <Page
      class="report-page"
      title={`Report on ${report?.player ?? study.selection.names.join(" / ")}`}
      lead={shown?.summary}
      actions={<Sources study={study} />}
    >
      {problem && <Notice kind="error">{problem}</Notice>}
      <BatchBar />
      {report && (shown || !growing) && <Tools report={report} selection={selection} study={study} />}
      <div class="stack report-body" aria-busy={!fresh && !error}>
        {shown ? (
          <ReportView report={shown} open={query.get("open")} />
        ) : growing ? (
          <p class="muted">The report appears after the first few games.</p>
        ) : report ? (
          <EmptyState icon={SearchX} title="No reviewed game matches">
            Check the name, or widen the time control, colour or dates under “Choose games”.
          </EmptyState>
        ) : (
          !error && <Progress label="Reading your games" />
        )}
      </div>
    </Page>
  );
}

function Sources({ study }: { study: Study }) {
  const update = async () => {
    if ((await gather(study)) === 0) toast("There are no new games.");
  };
  return (
    <div class="row report-unprinted">
      <LinkButton icon={SlidersHorizontal} href={href("/report/games")}>
        Choose games
      </LinkButton>
      {Object.keys(study.accounts).length > 0 && (
        <Button variant="primary" icon={RefreshCw} disabled={gathering.value} onClick={update}>
          Get new games
        </Button>
      )}
    </div>
  );
}

function Tools({
  report,
  selection,
  study,
}: {
  report: Report;
  selection: Required<Selection>;
  study: Study;
}) {
  const csv = async () => saveFile("plywise-report.csv", await call("study_csv", { report }));
  const json = () => saveFile("plywise-report.json", JSON.stringify(report));
  return (
    <div class="row spread report-tools report-unprinted">
      <div class="row small">
        <Select
          aria-label="Time control"
          options={VIEWED_SPEEDS}
          value={selection.time_control ?? report.time_control}
          onChange={(time_control) => setQuery({ time_control })}
        />
        {!study.selection.color && (
          <Select
            aria-label="Colour"
            options={COLOURS}
            value={selection.color}
            onChange={(color) => setQuery({ color })}
          />
        )}
      </div>
      {report.games > 0 && (
        <div class="row">
          <Button size="sm" variant="ghost" icon={Printer} onClick={() => print()}>
            Print
          </Button>
          <Button size="sm" variant="ghost" icon={Download} onClick={csv}>
            CSV
          </Button>
          <Button size="sm" variant="ghost" icon={Download} onClick={json}>
            JSON
          </Button>
        </div>
      )}
    </div>
  );
}

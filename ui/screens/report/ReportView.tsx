import type { Report } from "../../api";
import { Card } from "../../kit";
import { Groups, Rows } from "./figures";
import { Patterns, WorkOn } from "./Patterns";
import { TrendChart } from "./TrendChart";

export function ReportView({ report, open }: { report: Report; open: string | null }) {
  const { groups, chart, trend_games: half } = report;
  return (
    <>
      <WorkOn patterns={report.patterns} />
      <Patterns patterns={report.patterns} open={open} />
      <div class="report-columns">
        <Card title="Against your opponents" class="tight">
          <Rows rows={report.overall} headings={["You", "They"]} />
        </Card>
        <Card title="Finishing games" class="tight">
          <Rows rows={report.outcomes} headings={["You", "They"]} />
          {report.clock && <p class="report-advice small">{report.clock}</p>}
        </Card>
      </div>
      <Card title="Over time">
        {half ? (
          <>
            <div class="report-columns">
              <TrendChart
                title="Accuracy, mean of ten games"
                chart={chart}
                lines={["accuracy", "opponents"]}
              />
              <TrendChart
                title="Errors a game, mean of ten games"
                chart={chart}
                lines={["mistakes", "blunders"]}
                fromZero
              />
            </div>
            <Rows rows={report.trends} headings={[`Last ${half}`, `${half} before`]} />
          </>
        ) : (
          <p class="muted">A trend needs twenty games or more.</p>
        )}
      </Card>
      <div class="report-columns">
        <div class="stack">
          <Groups title="By phase" groups={groups.phase} />
          <Groups title="By colour" groups={groups.color} />
          <Groups title="By time control" groups={groups.time_control} />
        </div>
        <Groups title="By opening" groups={groups.opening} />
      </div>
      <p class="small muted">
        A win is one point; an error costs the share of it that the move gave up, and can belong to several
        patterns. With each verdict is the 95% interval of the difference: where it includes zero, luck could
        explain it. Accuracy is by RookSac's method; ACPL is average centipawn loss.
      </p>
    </>
  );
}

/** Comparisons, drawn. A difference is coloured only where it is beyond noise. */
import type { Comparison, Group, Row } from "../../api";
import { Card } from "../../kit";

export function Finding({ of }: { of: Comparison }) {
  return <span class={`tag report-${of.finding}`}>{of.shown.finding}</span>;
}

/** The verdict, and under it the interval of the difference. */
export function Difference({ of }: { of: Comparison }) {
  return (
    <span class="report-difference">
      <Finding of={of} />
      {of.shown.interval && <span class="muted num">{of.shown.interval}</span>}
    </span>
  );
}

export function Pair({ of, versus = "vs" }: { of: Comparison; versus?: string }) {
  return (
    <span class="report-pair">
      {of.value !== null && (
        <span class="num">
          <strong>{of.shown.value}</strong>{" "}
          <span class="muted">
            {versus} {of.shown.other}
          </span>
        </span>
      )}
      <Difference of={of} />
    </span>
  );
}

export function Rows({ rows, headings }: { rows: Row[]; headings: [string, string] }) {
  return (
    <table class="table report-table">
      <thead>
        <tr>
          <th>
            <span class="sr-only">Figure</span>
          </th>
          <th class="right">{headings[0]}</th>
          <th class="right">{headings[1]}</th>
          <th class="right">Difference</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name}>
            <th scope="row">
              {row.name}
              {row.detail && <span class="report-detail">{row.detail}</span>}
            </th>
            <td class="right">
              <strong>{row.shown.value}</strong>
            </td>
            <td class="right muted">{row.shown.other}</td>
            <td class="right">
              <Difference of={row} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Groups({ title, groups }: { title: string; groups: Group[] }) {
  if (!groups.length) return null;
  return (
    <Card title={title} class="tight">
      <table class="table report-table">
        <thead>
          <tr>
            <th>Games</th>
            <th class="right">Accuracy vs opponents</th>
            <th class="right">ACPL vs opponents</th>
          </tr>
        </thead>
        <tbody>
          {groups.map((group) => (
            <tr key={group.name}>
              <th scope="row">
                {group.name}
                <span class="report-detail">{group.detail}</span>
              </th>
              <td class="right">
                <Pair of={group.accuracy} />
              </td>
              <td class="right">
                <Pair of={group.acpl} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

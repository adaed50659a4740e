/** Comparisons, drawn. A difference is named only where it leans one way, and coloured only where it is clear. */
import type { Contrast, Finish, Group, Row } from "../../api";
import { Card } from "../../kit";

function Verdict({ of: { leaning, finding, shown } }: { of: Contrast }) {
  return leaning && <span class={`tag report-${finding}`}>{shown.verdict}</span>;
}

function Pair({ of }: { of: Contrast }) {
  return (
    <span class="report-pair">
      <Verdict of={of} />
      <span class="num">
        <strong>{of.shown.value}</strong> <span class="muted">vs {of.shown.other}</span>
      </span>
    </span>
  );
}

interface Line {
  name: string;
  detail?: string;
  cells: (Contrast | number)[];
}

function Table({ headings: [first, ...rest], lines }: { headings: string[]; lines: Line[] }) {
  return (
    <table class="table report-table">
      <thead>
        <tr>
          <th>{first}</th>
          {rest.map((heading) => (
            <th key={heading} class="right">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ name, detail, cells }) => (
          <tr key={name}>
            <th scope="row">
              {name}
              {detail && <span class="report-detail">{detail}</span>}
            </th>
            {cells.map((cell, at) => (
              <td key={rest[at]} class="right num">
                {typeof cell === "number" ? cell : <Pair of={cell} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Rows({ rows, headings }: { rows: Row[]; headings: [string, string] }) {
  return <Table headings={headings} lines={rows.map((row) => ({ ...row, cells: [row] }))} />;
}

export function Finishes({ finishes }: { finishes: Finish[] }) {
  const lines = finishes.map(({ name, won, drawn, lost }) => ({ name, cells: [won, drawn, lost] }));
  return <Table headings={["Ended by", "Won", "Drawn", "Lost"]} lines={lines} />;
}

export function Groups({ title, groups }: { title: string; groups: Group[] }) {
  if (!groups.length) return null;
  const lines = groups.map((group) => ({ ...group, cells: [group.accuracy, group.acpl] }));
  return (
    <Card title={title} class="tight">
      <Table headings={["Games", "Accuracy vs theirs", "Centipawn loss vs theirs"]} lines={lines} />
    </Card>
  );
}

import { useState } from "preact/hooks";
import { storageProblem } from "../library/index.ts";
import { Button, Dialog, formatNumber, formatTime, Table, toast } from "../ui/index.ts";
import type { SavedSeries } from "./saved.ts";
import { allSeries, deleteSeries, running } from "./store.ts";
import { eloText, titleOf, verdictOf } from "./words.ts";

function Status({ series: { id, report } }: { series: SavedSeries }) {
  if (running.value?.id === id) return <span class="badge">Running</span>;
  if (!report.done || !report.verdict) return <span class="badge">{report.done ? "Finished" : "Stopped"}</span>;
  const { tone, short } = verdictOf(report, []);
  return (
    <span class="badge" data-tone={tone}>
      {short}
    </span>
  );
}

export function History() {
  const [doomed, setDoomed] = useState<SavedSeries>();
  if (allSeries.value.length === 0) return null;
  const remove = (id: string) => {
    setDoomed(undefined);
    deleteSeries(id).catch((error) => toast(storageProblem(error), "danger"));
  };
  return (
    <section class="card padded stack series-history">
      <h2>Saved series</h2>
      <Table
        label="Saved series"
        rows={allSeries.value}
        columns={[
          {
            title: "Bots",
            cell: (series) => (
              <a href={`#/series/${encodeURIComponent(series.id)}`} onClick={() => scrollTo(0, 0)}>
                {titleOf(series)}
              </a>
            ),
          },
          { title: "Wins", numeric: true, cell: ({ report }) => report.wins.map(formatNumber).join(" – ") },
          { title: "Elo", numeric: true, cell: ({ report }) => report.elo && eloText(report.elo) },
          { title: "Result", cell: (series) => <Status series={series} /> },
          { title: "Played", cell: ({ created }) => formatTime(created) },
          {
            title: "Delete",
            cell: (series) => (
              <Button
                small
                variant="quiet"
                icon="trash"
                label={`Delete ${titleOf(series)}`}
                disabled={running.value?.id === series.id}
                onClick={() => setDoomed(series)}
              />
            ),
          },
        ]}
      />
      {doomed && (
        <Dialog
          title="Delete this series?"
          onClose={() => setDoomed(undefined)}
          actions={
            <Button variant="danger" onClick={() => remove(doomed.id)}>
              Delete
            </Button>
          }
        >
          <p>The results of {titleOf(doomed)} will be gone. Your bots and their history stay.</p>
        </Dialog>
      )}
    </section>
  );
}

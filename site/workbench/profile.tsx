import type { Profile } from "../runtime/protocol/debug.ts";
import { formatNumber, Table } from "../ui/index.ts";

interface ProfileProps {
  label: string;
  profile: Profile;
  onReveal(line: number): void;
}

export function ProfileTable({ label, profile, onReveal }: ProfileProps) {
  const dearest = Math.max(1, ...profile.functions.map((row) => row.paid));
  return (
    <>
      <Table
        label={label}
        rows={profile.functions}
        columns={[
          {
            title: "Function",
            cell: (row) =>
              row.function ? (
                <button type="button" class="link" onClick={() => onReveal(row.line)}>
                  {row.function}
                </button>
              ) : (
                "Top level"
              ),
          },
          { title: "Calls", numeric: true, cell: (row) => formatNumber(row.count) },
          {
            title: "Paid",
            numeric: true,
            cell: (row) => (
              <span class="profile-bar" style={{ "--share": `${(100 * row.paid) / dearest}%` }}>
                {formatNumber(row.paid)}
              </span>
            ),
          },
          { title: "Free", numeric: true, cell: (row) => formatNumber(row.free) },
        ]}
      />
      <p class="panel-note">
        Paid ticks were spent in this bot’s turn, and came off its clock. Free ticks were spent in its rival’s turn.
      </p>
    </>
  );
}

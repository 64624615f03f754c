import { navigate } from "../../app/router.ts";
import { CopyField } from "../../library/controls/copy-field.tsx";
import { api } from "../api.ts";
import { Action, Ask } from "../parts/form.tsx";
import { Card } from "../parts/remote.tsx";
import type { Tournament } from "../types.ts";
import { readSettings, SettingsFields, Switch } from "./settings.tsx";

export function Organiser({ tournament, onChange }: { tournament: Tournament; onChange(): void }) {
  const at = `tournaments/${tournament.id}`;
  const change = (settings: object) => api("PATCH", at, settings).then(onChange);
  const open = tournament.state === "open";
  return (
    <Card title="Organise">
      {open && (
        <CopyField
          label="Invitation link"
          rows={2}
          text={new URL(`#/arena/${at}?invitation=${tournament.invitation}`, location.href).href}
        />
      )}
      <div class="row">
        {open && (
          <>
            <Action icon="play" run={() => api("POST", `${at}/rounds`).then(onChange)}>
              Run a practice round
            </Action>
            <Ask
              title="Close now"
              submit="Play the final"
              button={{ icon: "flag" }}
              onSubmit={() => change({ closeNow: true })}
            >
              <p>This freezes the entries and plays the final, without waiting for the deadline.</p>
            </Ask>
          </>
        )}
        <Ask
          title="Settings"
          submit="Save"
          button={{ icon: "settings" }}
          onSubmit={(fields) => change({ ...readSettings(fields), newInvitation: Boolean(fields.renew) })}
        >
          <SettingsFields from={tournament} />
          <Switch name="renew">Replace the invitation link, so that the old one stops working</Switch>
          {!open && (
            <p class="muted">A deadline in the future opens it again, and this final becomes a practice round.</p>
          )}
        </Ask>
        <Ask
          title="Delete"
          submit="Delete for good"
          danger
          button={{ variant: "danger", icon: "trash" }}
          onSubmit={() => api("DELETE", at).then(() => navigate("#/arena/tournaments"))}
        >
          <p>This deletes the tournament with its entries and games. Entrants keep their own bots.</p>
        </Ask>
      </div>
    </Card>
  );
}

import { downloadText } from "../../library/index.ts";
import { formatTime, Notice, toast, useAsync } from "../../ui/index.ts";
import { api, everything } from "../api.ts";
import { Action, Ask } from "../parts/form.tsx";
import { Card, Heading, PagedTable } from "../parts/remote.tsx";
import { useApi, usePaged } from "../parts/use-api.ts";
import { type Account, account, syncState } from "../presence.ts";
import { syncNow } from "../sync/driver.ts";
import { countForeignBots, release, signOut } from "../sync/ownership.ts";
import type { Session, Token } from "../types.ts";
import { freshCode, PasswordField, SignedIn } from "./sign-in.tsx";

const mebibytes = (bytes: number) => `${Number((bytes / 2 ** 20).toFixed(2))} MiB`;

async function exportAccount() {
  await syncNow();
  const items = await everything("account/export");
  downloadText(
    "hexarena-account.json",
    JSON.stringify({ format: "hexarena-account", version: 1, items }),
    "application/json",
  );
}

function Storage({ me }: { me: Account }) {
  const state = syncState.value;
  const usage = useApi<{ used: number; quota: number }>("account", { stamp: state.kind }).value;
  const foreign = useAsync(() => countForeignBots(me.id), [state]).value;
  const adopt = () => release((owner) => owner !== me.id).then(() => syncNow());
  return (
    <Card title="Your work">
      {"why" in state ? (
        <Notice tone="warning">{state.why}</Notice>
      ) : (
        <p role="status">
          {state.kind === "saved" ? "Your bots, their versions and your series are in your account." : "Syncing…"}
        </p>
      )}
      {Boolean(foreign) && (
        <Notice actions={<Action run={adopt}>They are mine</Action>}>
          {foreign} of the bots in this browser came from another account, and do not sync with yours.
        </Notice>
      )}
      <p class="muted">{usage ? `${mebibytes(usage.used)} of ${mebibytes(usage.quota)} used.` : "…"}</p>
      <div class="row">
        <Action icon="refresh" run={() => syncNow()}>
          Sync now
        </Action>
        <Action icon="download" run={exportAccount}>
          Export everything
        </Action>
      </div>
    </Card>
  );
}

function Security({ me, onChange }: { me: Account; onChange(): void }) {
  async function changePassword(fields: object) {
    await api("PUT", "account/password", fields);
    toast("Your password is changed.", "success");
    onChange();
  }
  async function renewCode(fields: object) {
    freshCode.value = (await api<Session>("POST", "account/recovery-code", fields)).recoveryCode;
  }
  async function deleteAccount(fields: object) {
    await api("DELETE", "account", fields);
    account.value = null;
    await release((owner) => owner === me.id);
    toast("Your account is deleted. The bots in this browser are still here.");
  }
  return (
    <Card title="Security">
      <p class="muted">Your source is private until you publish it.</p>
      <div class="row">
        <Ask title="Change password" submit="Change it" onSubmit={changePassword}>
          <p>This signs out every other browser and command line.</p>
          <PasswordField label="Present password" />
          <PasswordField name="newPassword" label="New password" fresh />
        </Ask>
        <Ask title="New recovery code" submit="Replace the code" onSubmit={renewCode}>
          <PasswordField />
        </Ask>
        <Ask
          title="Delete account"
          submit="Delete for good"
          danger
          button={{ variant: "danger" }}
          onSubmit={deleteAccount}
        >
          <p>
            This deletes your saved bots, series and tournaments from the arena, and cannot be undone. Results of ladder
            games stay, without your names.
          </p>
          <PasswordField />
        </Ask>
      </div>
    </Card>
  );
}

function Details({ me }: { me: Account }) {
  const tokens = usePaged<Token>("tokens");
  async function leave({ clear }: Record<string, string>) {
    const stayed = await signOut(me, Boolean(clear));
    if (stayed > 0) toast(`Not everything had synced, so ${stayed} of your bots stay in this browser.`, "danger");
  }
  const revoke = ({ id, current }: Token) =>
    current ? (
      <span class="muted">This browser</span>
    ) : (
      <Action small run={() => api("DELETE", `tokens/${id}`).then(tokens.reload)}>
        Revoke
      </Action>
    );
  return (
    <>
      <div class="row">
        <p class="grow">
          Signed in as <b>{me.name}</b>
        </p>
        <Ask title="Sign out" submit="Sign out" onSubmit={leave}>
          <label class="check">
            <input type="checkbox" name="clear" defaultChecked />
            Take my bots and series off this browser
          </label>
          <p class="muted">They stay in your account, and come back when you sign in.</p>
        </Ask>
      </div>
      <div class="columns">
        <Storage me={me} />
        <Security me={me} onChange={tokens.reload} />
      </div>
      <Card title="Where you are signed in">
        <PagedTable
          label="Sessions and tokens"
          list={tokens}
          empty="Nowhere."
          columns={[
            { title: "What", cell: ({ kind, label }) => label || (kind === "api" ? "API token" : "Browser") },
            { title: "Since", cell: ({ createdAt }) => formatTime(createdAt) },
            { title: "Access", cell: revoke },
          ]}
        />
        <p class="muted">
          From a terminal: <code>{`hexarena login ${me.name} --server ${location.origin}`}</code>
        </p>
      </Card>
    </>
  );
}

export function AccountScreen() {
  return (
    <>
      <Heading title="Account" />
      <SignedIn why="An account keeps your bots on every device, and lets them compete.">
        {(me) => <Details me={me} />}
      </SignedIn>
    </>
  );
}

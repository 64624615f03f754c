import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CopyField } from "../../library/controls/copy-field.tsx";
import { downloadText } from "../../library/index.ts";
import { Button, Dialog, Field, Notice, Tabs } from "../../ui/index.ts";
import { api } from "../api.ts";
import { Form } from "../parts/form.tsx";
import { type Account, account, syncState } from "../presence.ts";
import { signedIn } from "../sync/ownership.ts";
import type { Session } from "../types.ts";

/** A recovery code that its owner has yet to put away. */
export const freshCode = signal<string | undefined>(undefined);

export function RecoveryCodeDialog() {
  const code = freshCode.value;
  if (!code) return null;
  const close = () => {
    freshCode.value = undefined;
  };
  const keep = () => downloadText("hexarena recovery code.txt", `${location.host}\n${account.value?.name}\n${code}\n`);
  const actions = (
    <>
      <Button icon="download" onClick={keep}>
        Download
      </Button>
      <Button onClick={close}>I have kept it</Button>
    </>
  );
  return (
    <Dialog title="Keep your recovery code" onClose={close} actions={actions}>
      <p>
        We hold no email address, so this code is the only way back in if you forget your password. It is shown once,
        and works once.
      </p>
      <CopyField label="Recovery code" text={code} rows={1} />
    </Dialog>
  );
}

export function PasswordField({ name = "password", label = "Password", fresh = false }) {
  return (
    <Field label={label} hint={fresh ? "At least 8 characters." : undefined}>
      <input
        name={name}
        type="password"
        required
        minLength={fresh ? 8 : 1}
        autocomplete={fresh ? "new-password" : "current-password"}
      />
    </Field>
  );
}

const ways = [
  { id: "session", label: "Sign in", submit: "Sign in" },
  { id: "accounts", label: "Sign up", submit: "Create account" },
  { id: "recovery", label: "Forgot password", submit: "Set a new password" },
];

function SignIn({ why }: { why: string }) {
  const [way, setWay] = useState("session");
  async function send(fields: Record<string, string>) {
    const session = await api<Session>("POST", way, fields);
    freshCode.value = session.recoveryCode;
    signedIn(session.account);
  }
  return (
    <div class="card padded stack arena-narrow">
      {account.value ? (
        <Notice tone="warning">Your session has ended. Sign in again, and your work will sync.</Notice>
      ) : (
        <p>{why}</p>
      )}
      <Tabs label="Account" tabs={ways} value={way} onChange={setWay} />
      <Form submit={ways.find(({ id }) => id === way)?.submit ?? ""} onSubmit={send}>
        <Field label="User name" hint={way === "accounts" ? "Everyone can see it." : undefined}>
          <input
            name="name"
            required
            autocomplete="username"
            autocapitalize="none"
            defaultValue={account.value?.name}
          />
        </Field>
        {way === "recovery" ? (
          <>
            <Field label="Recovery code">
              <input name="code" required autocomplete="off" />
            </Field>
            <PasswordField name="newPassword" label="New password" fresh />
          </>
        ) : (
          <PasswordField fresh={way === "accounts"} />
        )}
      </Form>
    </div>
  );
}

/** Who is signed in now, if anyone. */
export const currentAccount = () => (syncState.value.kind === "expired" ? null : account.value);

/** Shows its content to a signed-in user, and the way in to anyone else. */
export function SignedIn({ why, children }: { why: string; children(me: Account): ComponentChildren }) {
  const me = currentAccount();
  return me ? children(me) : <SignIn why={why} />;
}

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps, Dialog, messageOf, Notice, toast } from "../../ui/index.ts";

interface FormProps {
  submit: string;
  danger?: boolean;
  /** Gets the named fields. What it throws is shown in the form, which keeps what was typed. */
  onSubmit(fields: Record<string, string>): Promise<unknown>;
  children: ComponentChildren;
}

export function Form({ submit, danger, onSubmit, children }: FormProps) {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  function send(event: SubmitEvent) {
    event.preventDefault();
    if (state.busy) return;
    setState({ busy: true });
    onSubmit(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>).then(
      () => setState({}),
      (error) => setState({ error: messageOf(error) }),
    );
  }
  return (
    <form class="stack" onSubmit={send}>
      {children}
      {state.error && <Notice tone="danger">{state.error}</Notice>}
      <div class="row">
        <Button type="submit" variant={danger ? "danger" : "primary"} busy={state.busy}>
          {submit}
        </Button>
      </div>
    </form>
  );
}

/** A button that opens a form in a dialog. */
export function Ask({ title, button, ...form }: FormProps & { title: string; button?: ButtonProps }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {button?.children ?? title}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          <Form {...form} onSubmit={(fields) => form.onSubmit(fields).then(close)} />
        </Dialog>
      )}
    </>
  );
}

/** A button whose work may take a while, or fail. */
export function Action({ run, ...button }: ButtonProps & { run(): Promise<unknown> }) {
  const [busy, setBusy] = useState(false);
  async function click() {
    if (busy) return;
    setBusy(true);
    await run().catch((error) => toast(messageOf(error), "danger"));
    setBusy(false);
  }
  return <Button {...button} busy={busy} onClick={click} />;
}

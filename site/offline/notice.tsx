import { useEffect } from "preact/hooks";
import { flush, hasUnsavedEdits } from "../library/index.ts";
import { Button, Notice, toast } from "../ui/index.ts";
import { keepOffline, update } from "./updates.ts";
import "./notice.css";

async function accept() {
  await flush();
  if (hasUnsavedEdits.value) toast("A bot is not saved, so the update must wait. Download that bot first.", "danger");
  else update.value?.();
}

function decline() {
  update.value = undefined;
}

/** Makes the app work offline, and offers each new release. */
export function UpdateNotice() {
  useEffect(() => void keepOffline(), []);
  if (!update.value) return null;
  const actions = (
    <>
      <Button small variant="primary" onClick={accept}>
        Update
      </Button>
      <Button small variant="quiet" onClick={decline}>
        Later
      </Button>
    </>
  );
  return (
    <div class="update-notice">
      <Notice actions={actions}>A new version of hexarena is ready. Your bots stay as they are.</Notice>
    </div>
  );
}

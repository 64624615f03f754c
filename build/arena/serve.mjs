// make run. PORT and DATA, the folder that keeps the database, come from the environment.

import { join } from "node:path";
import { root, startArena } from "./local.mjs";

const port = Number(process.env.PORT || 8787);
const data = process.env.DATA || join(root, ".data");

const arena = await startArena({ port, data }).catch((error) => {
  console.error(`hexarena cannot start on port ${port}: ${error.message}`);
  process.exit(1);
});

// workerd has no cron of its own.
const tick = () => arena.tick().catch((error) => console.error(`The cron trigger failed: ${error.message}`));
await tick();
setInterval(tick, 60_000);
console.log(`hexarena is at ${arena.url}, with its data in ${data}`);

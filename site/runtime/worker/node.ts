import { parentPort } from "node:worker_threads";
import type { Job } from "../messages.ts";
import { answer } from "./answer.ts";

parentPort?.on("message", async (job: Job) => parentPort?.postMessage(await answer(job)));

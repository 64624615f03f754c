// Times one kernel on everything that runs in WASM. It runs in Node and in a page.
import { interleave } from "./measure.mjs";

// A hook that fires this seldom costs Lua nothing itself, but makes it count every instruction.
const countHook = "debug.sethook(function() end, '', 1000000)\n";

export async function timeKernel(kernel, { arena, interpreter, luaFactory, quickjs }) {
  async function lua(source) {
    const engine = await luaFactory.createEngine();
    const answer = engine.doStringSync(source);
    engine.global.close();
    return answer;
  }
  const jobs = {
    hexarena: async () => (await arena.run(kernel.hexi)).output,
    wasmoon: () => lua(kernel.lua),
    interpreter: async () => (await interpreter.run(kernel.hexi)).output,
    hooked: () => lua(countHook + kernel.lua),
  };
  if (quickjs) jobs.quickjs = () => quickjs.evalCode(`(${kernel.js})()`);
  return interleave(jobs, 3);
}

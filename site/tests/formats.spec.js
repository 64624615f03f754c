// Seeded property tests of what My bots parses and writes. They need no browser.
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { dedent } from "../embed/markup.ts";
import { readArchive } from "../library/archive-format.ts";
import { readLink } from "../library/share/link.ts";
import { maxUnpackedBytes, pack, unpack } from "../library/share/pack.ts";

const testdata = (name) => readFileSync(new URL(`testdata/${name}`, import.meta.url), "utf8");

function generator(seed) {
  return (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
}

/** Replaces one value, at any depth, with one of another kind. */
function mutate(value, random) {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  if (keys.length === 0 || random(12) === 0) return [null, -1, 1e300, 0.5, "", "<b>", [], [null], {}, true][random(10)];
  const key = keys[random(keys.length)];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: mutate(value[key], random) });
}

test("any text comes back from a link as it went in", async () => {
  const random = generator(1);
  for (let round = 0; round < 200; round++) {
    const source = String.fromCharCode(...Array.from({ length: random(3000) }, () => random(random(2) ? 128 : 65536)));
    const packed = await pack({ source });
    expect(packed).toMatch(/^1\.[\w-]+$/);
    expect((await unpack(packed)).source === source).toBe(true);
  }
});

test("a link is made and opened up to the limit, and neither past it", async () => {
  const largest = " ".repeat(maxUnpackedBytes - 2);
  expect((await unpack(await pack(largest))).length).toBe(largest.length);
  await expect(pack(`${largest} `)).rejects.toThrow("too large for a link");
  await expect(unpack(`1.${deflateRawSync(`"${largest} "`).toString("base64url")}`)).rejects.toThrow("more than 4 MiB");
  await expect(unpack(`1.${"A".repeat(1_000_000)}`)).rejects.toThrow("longer than any");
});

test("punctuation that a sentence leaves on the end of a link is ignored", async () => {
  const { bot } = JSON.parse(testdata("links-v1.json"));
  expect(await readLink(`${bot}).`)).toEqual(await readLink(bot));
});

test("a mangled link is either well formed or refused in words", async () => {
  const random = generator(2);
  const links = Object.values(JSON.parse(testdata("links-v1.json")));
  let refused = 0;
  for (let round = 0; round < 600; round++) {
    const link = links[random(links.length)];
    const at = random(link.length);
    const mangled = [
      () => link.slice(0, at),
      () => link.slice(0, at) + String.fromCharCode(32 + random(95)) + link.slice(at + 1),
      async () => pack(mutate(await unpack(link), random)),
    ][random(3)];
    const { bot, game, message } = await readLink(await mangled()).catch((error) => error);
    if (bot) expect(typeof bot.source + typeof bot.name).toBe("stringstring");
    else if (game)
      expect([...game.record.actions, ...game.record.outputs, ...game.names].every((x) => `${x}` === x)).toBe(true);
    else expect(message, `refusal ${++refused}`).toMatch(/^This link /);
  }
  expect(refused).toBeGreaterThan(300);
});

test("a mangled export is either well formed or refused in words", async () => {
  const random = generator(3);
  const sample = JSON.parse(testdata("library-v1.json"));
  let refused = 0;
  for (let round = 0; round < 600; round++) {
    const archive = await readArchive(new Blob([JSON.stringify(mutate(sample, random))])).catch((error) => error);
    if (archive instanceof Error) expect(archive.message, `refusal ${++refused}`).toMatch(/^it is /);
    else
      for (const { source, created } of [...archive.bots, ...archive.versions]) {
        expect([typeof source, new Date(created).getTime()]).toEqual(["string", created]);
      }
  }
  expect(refused).toBeGreaterThan(300);
  expect(await readArchive(new Blob(["\uFEFF", JSON.stringify(sample)]))).toEqual(sample);
  await expect(readArchive({ size: (200 << 20) + 1 })).rejects.toThrow("larger than 200 MiB");
});

test("a widget's code loses only the indentation of the page around it", () => {
  expect(dedent("\n\n    if (a) then\n      b()\n\n    end if\n  ")).toBe("if (a) then\n  b()\n\nend if\n");
  expect(dedent(" \n\t")).toBe("");
});

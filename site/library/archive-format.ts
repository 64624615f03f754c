import { isId, isText, isTime, listOf, objectOf } from "./shape.ts";
import { type Bot, type CollectionName, collectionNames, type Version } from "./types.ts";

/** Everything in the library, as one JSON file holds it. */
export type Archive = { bots: Bot[]; versions: Version[] } & Record<CollectionName, { id: string }[]>;

const format = "hexarena-library";
const version = 1;

const maxArchiveBytes = 200 << 20;

const isArchive = objectOf({
  bots: listOf(objectOf({ id: isId, game: isId, name: isText, source: isText, created: isTime, updated: isTime })),
  versions: listOf(objectOf({ id: isId, botId: isId, source: isText, created: isTime, label: isText })),
  ...Object.fromEntries(collectionNames.map((name) => [name, listOf(objectOf({ id: isText }))])),
});

export const writeArchive = (archive: Archive) => JSON.stringify({ format, version, ...archive });

export async function readArchive(file: Blob): Promise<Archive> {
  if (file.size > maxArchiveBytes) throw new Error(`it is larger than ${maxArchiveBytes >> 20} MiB.`);
  const value = await new Response(file).json().catch(() => {
    throw new Error("it is not JSON, or it was cut short.");
  });
  if (value?.format !== format) throw new Error("it is not an export of My bots.");
  if (value.version > version) throw new Error("it is from a newer version of hexarena. Update, then import it.");
  if (!isArchive(value)) throw new Error("it is damaged.");
  return value;
}

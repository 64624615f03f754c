import { isCount, isNumber, isText, listOf, objectOf, optional } from "../shape.ts";

const isFault = objectOf({
  seat: isCount,
  kind: isText,
  message: isText,
  at: isCount,
  line: optional(isCount),
  stack: optional(listOf(objectOf({ function: isText, line: isCount }))),
});

/** The fields that the page reads. Whether they make a legal game is for the engine to say. */
export const isRecord = objectOf({
  version: isCount,
  game: isText,
  seed: isNumber,
  opening: isText,
  actions: listOf(isText),
  winner: optional(isCount),
  summary: isText,
  clocks: optional(listOf(isNumber)),
  people: optional(listOf(isCount)),
  faults: listOf(isFault),
  outputs: listOf(isText),
  outputCut: optional(listOf(isCount)),
});

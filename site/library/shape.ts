/** Tells whether parsed JSON from outside has the shape that our types promise. */
export type Shape = (value: unknown) => boolean;

export const isText: Shape = (value) => typeof value === "string";
export const isCount: Shape = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
export const isNumber: Shape = (value) => typeof value === "number";
/** Up to the last instant that a Date can hold. */
export const isTime: Shape = (value) => isCount(value) && (value as number) <= 8.64e15;
export const isId: Shape = (value) => typeof value === "string" && /^[\w-]{1,64}$/.test(value);

export function optional(shape: Shape): Shape {
  return (value) => value === undefined || value === null || shape(value);
}

export function listOf(shape: Shape): Shape {
  return (value) => Array.isArray(value) && value.every(shape);
}

export function objectOf(fields: Record<string, Shape>): Shape {
  return (value) =>
    typeof value === "object" &&
    value !== null &&
    Object.entries(fields).every(([name, shape]) => shape((value as Record<string, unknown>)[name]));
}

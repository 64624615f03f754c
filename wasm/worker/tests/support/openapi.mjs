import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { parse } from "yaml";

export const spec = parse(readFileSync(new URL("../../api/openapi.yaml", import.meta.url), "utf8"));

export const operations = Object.entries(spec.paths).flatMap(([path, item]) =>
  Object.entries(item)
    .filter(([method]) => method !== "parameters")
    .map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
      name: `${method.toUpperCase()} ${path}`,
      pattern: new RegExp(`^${path.replace(/{\w+}/g, "[^/]+")}$`),
    })),
);

const ajv = new Ajv({ strict: false });
const validators = new Map();

function conform(schema, value, what) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile({ ...schema, components: spec.components }));
  const validate = validators.get(schema);
  assert.ok(validate(value), `${what} breaks the OpenAPI file: ${ajv.errorsText(validate.errors)}`);
}

/** The operations that have been seen to succeed. */
export const exercised = new Set();

/** Holds an answer to the file. */
export function checkAnswer(method, path, { status, type, body }) {
  const operation = operations.find((op) => op.method === method && op.pattern.test(path.split("?")[0]));
  const what = `${method} ${path.slice(0, 100)} (${status})`;
  const described = status < 400 ? operation?.responses[status] : spec.components.responses.Error;
  assert.ok(described, `${what} is not in the OpenAPI file`);
  if (status < 400) exercised.add(operation.name);
  if (!described.content) return assert.equal(body, "");
  assert.ok(described.content[type], `${what} answered ${type}: ${body}`);
  conform(described.content[type].schema, body, what);
}

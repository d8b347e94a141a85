// Holds openapi.yaml against the running server, whose index and errors come from its table.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { parse } from "yaml";
import { startServer } from "./server.js";

const origin = await startServer();
const file = parse(readFileSync("openapi.yaml", "utf8"));
const index = await (await fetch(origin)).json();

/** Follows every $ref. */
function resolved(node) {
  if (node?.$ref) return resolved(node.$ref.split("/").slice(1).reduce((parent, key) => parent[key], file));
  if (Array.isArray(node)) return node.map(resolved);
  if (node && typeof node === "object")
    return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, resolved(value)]));
  return node;
}

/** Clients must allow new fields, but this test must notice one that the file leaves out. */
function closed(schema) {
  if (schema.oneOf) return { oneOf: schema.oneOf.map(closed) };
  if (schema.items) return { ...schema, items: closed(schema.items) };
  const parts = schema.allOf ?? (schema.properties ? [schema] : []);
  const properties = parts.flatMap((part) => Object.entries(part.properties));
  if (properties.length === 0) return schema;
  return {
    type: "object",
    required: parts.flatMap((part) => part.required ?? []),
    properties: Object.fromEntries(properties.map(([name, inner]) => [name, closed(inner)])),
    additionalProperties: false,
  };
}

/** The dotted names of a closed schema's values, as in the header of a CSV reply. */
function fieldsOf(schema, prefix = "") {
  if (schema.oneOf) return schema.oneOf.flatMap((choice) => fieldsOf(choice, prefix));
  return Object.entries(schema.properties).flatMap(([name, inner]) => (inner.properties ? fieldsOf(inner, `${name}.`) : prefix + name));
}

const takesBatches = (path) => !/(\.svg|\/tests)$/.test(path);

const ajv = new Ajv({ allowUnionTypes: true });

/** Asks, checks the reply against the operation's schema, and returns its status and body. */
async function ask(operation, target, body) {
  const response = await fetch(origin + target, body && { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } });
  const { status } = response;
  const type = response.headers.get("Content-Type").split(";")[0];
  const { schema } = (operation.responses[status] ?? operation.responses[`${String(status)[0]}XX`]).content[type];
  const reply = await (type.endsWith("json") ? response.json() : response.text());
  assert.ok(ajv.validate(closed(schema), reply), `${target}: ${ajv.errorsText()}`);
  return { status, reply };
}

test("no alternative is an unnamed allOf, which openapi-python-client cannot read", () => {
  const unnamed = [];
  JSON.stringify(file, (key, value) => {
    if (key === "oneOf" || key === "anyOf") unnamed.push(...value.filter((choice) => choice.allOf));
    return value;
  });
  assert.deepEqual(unnamed, []);
});

test("the routes and the version agree", () => {
  assert.deepEqual(index.routes.map(({ path }) => path).sort(), Object.keys(file.paths).sort());
  assert.equal(index.version, file.info.version);
});

async function checkParameter(get, { path, example }, { name, required, schema }) {
  const askWith = (value) => {
    const query = new URL(example, origin).searchParams;
    query.set(name, value);
    return ask(get, `${path}?${query}`);
  };
  const refuses = async (value) => {
    const { reply } = await askWith(value);
    return reply.parameter === name && /must be (between|at least)/.test(reply.detail);
  };
  const absent = await askWith("");
  // A case is needed only if the question is not given by name.
  assert.equal(/is required/.test(absent.reply.detail ?? ""), Boolean(required) || name === "case", `${name} required`);
  if ("default" in schema) assert.deepEqual(await askWith(schema.default), absent, `${name} default`);
  const integer = (schema.oneOf ?? [schema]).find(({ type }) => type === "integer");
  if (!integer) return;
  const { minimum, maximum } = integer;
  assert.match((await askWith("1.5")).reply.detail, /whole number/, name);
  assert.equal(await refuses(minimum ?? -1e6), false, `${name} at its minimum`);
  if ("minimum" in integer) assert.ok(await refuses(minimum - 1), `${name} below its minimum`);
  if ("maximum" in integer) assert.deepEqual([await refuses(maximum), await refuses(maximum + 1)], [false, true], name);
}

for (const route of index.routes) {
  test(`${route.path} has the parameters, methods and replies of the file`, async () => {
    const { path, example } = route;
    const { get, post } = resolved(file.paths[path]);
    assert.equal((await ask(get, example)).status, 200);
    const allowed = (await fetch(origin + path, { method: "OPTIONS" })).headers.get("Allow");
    assert.equal(allowed.includes("POST"), Boolean(post));

    const names = (get.parameters ?? []).map(({ name }) => name);
    const { reply } = await ask(get, `${path}?unknown=1`);
    assert.deepEqual(reply.detail?.split("the known ones are ")[1].split(", ") ?? [], names);
    for (const parameter of get.parameters ?? []) await checkParameter(get, route, parameter);
    if (!post) return;

    const { schema, example: question } = post.requestBody.content["application/json"];
    assert.deepEqual(post.parameters.map(({ name }) => name), names);
    const ofOneQuestion = get.parameters.filter(({ name }) => name !== "format" && name !== "fields");
    const form = post.requestBody.content["application/x-www-form-urlencoded"].schema;
    assert.deepEqual(form.properties, Object.fromEntries(ofOneQuestion.map((p) => [p.name, p.schema])));
    assert.deepEqual(Object.keys((schema.oneOf?.[0] ?? schema).properties), Object.keys(form.properties));
    assert.equal((await ask(post, path, { ...question, id: 1 })).status, 200);
    if (!takesBatches(path)) return;
    const unreachable = { ...question, ...("piece" in question ? { piece: "2,2" } : { n: 3 }) };
    const batch = await ask(post, path, [question, { id: "bad", unknown: 1 }, unreachable]);
    assert.ok(batch.reply[1].error);
    const shared = await ask(post, `${path}?${new URLSearchParams(question)}`, [{}]);
    assert.deepEqual(shared.reply, [batch.reply[0]]);

    const table = await fetch(`${origin}${example}&format=csv`);
    const columns = (await table.text()).split("\r\n")[0].split(",");
    const described = fieldsOf(closed(get.responses[200].content["application/json"].schema));
    assert.deepEqual([...new Set(described)].sort(), [...columns.slice(0, -1), "id", "input", ...("from" in question ? ["warning"] : [])].sort());
  });
}

/** For each parameter, a value of each type that makes sense there. An array has two of them. */
const CELL = { string: "b2", integer: 1 };
const SAMPLES = {
  from: CELL, to: CELL, blocked: CELL,
  map: { string: ".", number: 0 },
  walls: { string: "#", number: 1.5 }, free: { string: ".", number: 1.5 },
  piece: { string: "1,2 wazir" }, square: { string: "b2" }, case: { string: "8 4 4 4 4" }, fields: { string: "id" },
  answer: { string: "1/2", number: 0.5 }, base: { integer: 0, string: "1" },
};
const NUMBER = { integer: 4, number: 4.5, string: "2^2" };

/** One value of every kind that a schema allows. */
function kindsOf(schema, name) {
  if (schema.oneOf) return schema.oneOf.flatMap((choice) => kindsOf(choice, name));
  if (schema.enum) return schema.enum;
  if (schema.type === "array") return kindsOf(schema.items, name).map((item) => [item, item]);
  const sample = (SAMPLES[name] ?? NUMBER)[schema.type];
  assert.notEqual(sample, undefined, `no ${schema.type} for ${name}`);
  return [sample];
}

/** The example with one value changed, and with what that needs beside it. */
function withValue(path, example, name, value) {
  const byName = { "/walk/check": { x: 1, y: 1, d: 1 }, "/nmover/check": { n: 5 }, "/coverage/check": { n: 8, x: 4 } }[path];
  if (byName && (name in byName || name === "answer")) return { ...byName, [name]: value };
  const small = "from" in example ? { from: "a1", ...("to" in example && { to: "a1" }) } : {};
  const needs = {
    map: { ...small, walls: "#", ...(small.from && { width: Array.isArray(value?.[0]) ? 2 : 1 }) },
    walls: { ...small, map: ".#/.." },
    free: { ...small, map: ".#/.." },
    width: "from" in example ? small : { square: "a1" },
    left: { square: undefined, bottom: 0 },
    bottom: { square: undefined, left: 0 },
    size: { square: "a1" },
  };
  return { ...example, ...needs[name === "height" ? "width" : name], [name]: value };
}

/** TypeScript that calls a route with its example, as a batch that shares that, and with every kind of value in a query, in JSON and in a form. */
function exampleCalls({ path }) {
  const { get, post } = resolved(file.paths[path]);
  const call = (method, options) => `await api.${method}("${path}", ${JSON.stringify({ ...options, parseAs: "text" })})`;
  if (!post) return [call("GET")];
  const { "application/json": { schema, example }, "application/x-www-form-urlencoded": form } = post.requestBody.content;
  const variants = (properties) =>
    Object.entries(properties).flatMap(([name, own]) => kindsOf(own, name).map((value) => withValue(path, example, name, value)));
  const inQuery = variants(Object.fromEntries(get.parameters.map((parameter) => [parameter.name, parameter.schema])));
  return [
    ...[example, ...inQuery].map((query) => call("GET", { params: { query } })),
    ...[example, ...variants((schema.oneOf?.[0] ?? schema).properties)].map((body) => call("POST", { body })),
    ...variants(form.schema.properties).map((body) => call("POST", { body, headers: { "Content-Type": "application/x-www-form-urlencoded" } })),
    ...(takesBatches(path) ? [call("POST", { params: { query: example }, body: [{ id: 1 }, { id: 2 }] })] : []),
  ];
}

test("a generated TypeScript client compiles, and sends each operation every kind of value", async () => {
  const folder = import.meta.dirname;
  const calls = index.routes.flatMap(exampleCalls);
  writeFileSync(
    `${folder}/examples.ts`,
    `import createClient from "openapi-fetch";
    import type { paths } from "./schema.js";
    const api = createClient<paths>({ baseUrl: "${origin}" });
    export const results: { response: Response; error?: unknown }[] = [];
    ${calls.map((call) => `results.push(${call});`).join("\n")}`,
  );
  const run = (tool, ...words) => execFileSync(`${folder}/node_modules/.bin/${tool}`, words, { stdio: ["ignore", 2, 2] });
  run("openapi-typescript", "openapi.yaml", "--default-non-nullable=false", "--output", `${folder}/schema.d.ts`);
  const sources = [`${folder}/client.ts`, `${folder}/examples.ts`];
  run("tsc", "--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext", "--outDir", `${folder}/compiled`, ...sources);

  const { results } = await import(`${folder}/compiled/examples.js`);
  for (const [i, call] of calls.entries()) {
    const { status, headers } = results[i].response;
    assert.deepEqual([status, headers.get("Failed-Items") ?? "0"], [200, "0"], `${call}: ${JSON.stringify(results[i].error)}`);
  }
  const { readReplies } = await import(`${folder}/compiled/client.js`);
  for (const [path, right] of Object.entries(await readReplies(origin))) assert.equal(right, true, path);
});

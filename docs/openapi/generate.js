// Prints openapi.yaml, which is source.yaml with each route poured into its template.
// `make openapi` runs it from the top folder.
import { readFileSync } from "node:fs";
import { Document, parse, visit } from "yaml";

/**
 * @typedef {Record<string, any>} Mapping
 * @typedef {{ name: string, schema: Mapping, json?: Mapping, required?: boolean, example?: unknown }} Parameter
 * @typedef {{ template: string, parameters: string[] }} Route Its other members fill blanks.
 */

const LONGEST_ONE_LINER = 72;

/** @type {Record<string, string[]>} */
const KEYWORDS_OF_TYPE = {
  integer: ["minimum", "maximum"],
  number: ["minimum", "maximum"],
  string: ["minLength", "maxLength", "pattern"],
  array: ["items", "minItems", "maxItems"],
};

const VERSION = readFileSync("include/gridsolve/version.h", "utf8").split('GS_VERSION "')[1].split('"')[0];

/** @param {string} name */
const read = (name) => parse(readFileSync(`docs/openapi/${name}`, "utf8").replaceAll("$version", VERSION));

/** @type {(section: string, name: string) => Mapping} */
const reference = (section, name) => ({ $ref: `#/components/${section}/${name}` });

/** @type {(mapping: Mapping, change: (value: any) => unknown) => Mapping} */
const mapValues = (mapping, change) =>
  Object.fromEntries(Object.entries(mapping).map(([key, value]) => [key, change(value)]));

/** @type {(mapping: Mapping, name: string) => any} */
function lookUp(mapping, name) {
  if (!Object.hasOwn(mapping, name)) throw new Error(`${name} is not one of ${Object.keys(mapping).join(", ")}`);
  return mapping[name];
}

/** @type {(mapping: Mapping, additions: Mapping) => void} */
function addNew(mapping, additions) {
  for (const [name, value] of Object.entries(additions)) {
    if (Object.hasOwn(mapping, name)) throw new Error(`${name} is defined twice`);
    mapping[name] = value;
  }
}

/**
 * Swagger UI refuses every value for a list of types, but understands `oneOf`.
 * @param {Mapping} schema
 */
function withoutTypeList(schema) {
  if (!Array.isArray(schema.type)) return schema;
  /** @type {Mapping} */
  const result = { ...schema, type: undefined };
  result.oneOf = schema.type.map((type) => {
    /** @type {Mapping} */
    const choice = { type };
    for (const keyword of KEYWORDS_OF_TYPE[type] ?? []) {
      choice[keyword] = schema[keyword];
      delete result[keyword];
    }
    return choice;
  });
  return result;
}

/**
 * Fills the blanks of a template. A member whose blank has no value is left out.
 * @type {(node: any, blanks: Mapping) => any}
 */
function fill(node, blanks) {
  if (Array.isArray(node)) return node.flatMap((item) => fill(item, blanks));
  if (node && typeof node === "object")
    return Object.fromEntries(
      Object.entries(node).map(([key, value]) => [key === "$ref" ? key : fill(key, blanks), fill(value, blanks)]),
    );
  if (typeof node !== "string") return node;
  if (node.startsWith("$") && node.slice(1) in blanks) return blanks[node.slice(1)];
  return node.replace(/\$([a-z]+)/g, (_, name) => lookUp(blanks, name));
}

/**
 * The blanks that follow from a route's parameters; templates.yaml explains them.
 * @type {(names: string[], known: Record<string, Parameter>) => Mapping}
 */
function blanksOf(names, known) {
  /** @type {Parameter[]} */
  const parameters = names.map((name) => lookUp(known, name));
  const required = parameters.filter((parameter) => parameter.required);
  return {
    parameters: names.map((name) => reference("parameters", name)),
    // With an example here, tools would send the parameter in both the query and the body.
    optionalParameters: parameters.map((parameter) => ({ ...parameter, json: undefined, required: undefined, example: undefined })),
    properties: Object.fromEntries(parameters.map(({ name, schema, json }) => [name, json ?? schema])),
    formProperties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    example: Object.fromEntries(parameters.map(({ name, example }) => [name, example])),
    needs: new Intl.ListFormat("en-GB").format(required.map(({ name }) => `\`${name}\``)),
  };
}

/**
 * Makes each alternative with a `title` a schema of that name. Some generators cannot read an `allOf` within a `oneOf`.
 * @param {Mapping} schemas
 */
function nameAlternatives(schemas) {
  for (const schema of Object.values(schemas))
    schema.oneOf &&= schema.oneOf.map((/** @type {Mapping} */ { title, ...choice }) => {
      if (title) addNew(schemas, { [title]: choice });
      return title ? reference("schemas", title) : choice;
    });
}

/** @type {(source: Mapping, templates: Mapping) => Mapping} */
function describe({ routes, paths, components, ...heading }, templates) {
  const parameters = mapValues(components.parameters, ({ name, schema, json, ...rest }) => ({
    name,
    in: "query",
    ...rest,
    schema: reference("schemas", schema),
    json: json && reference("schemas", json),
  }));
  const schemas = mapValues(components.schemas, withoutTypeList);
  const allPaths = mapValues(routes, (/** @type {Route} */ route) => {
    const template = lookUp(templates, route.template);
    const { parameters: own, ...given } = route;
    const blanks = { description: undefined, ...blanksOf([...own, ...template.parameters], parameters), ...given };
    addNew(schemas, fill(template.schemas ?? {}, blanks));
    return fill(template.path, blanks);
  });
  nameAlternatives(schemas);
  addNew(allPaths, paths);
  const inQuery = mapValues(parameters, (parameter) => ({ ...parameter, json: undefined }));
  return { ...heading, paths: allPaths, components: { ...components, parameters: inQuery, schemas } };
}

/** @param {Mapping} description */
function toYaml(description) {
  // Older parsers read a bare y or n as a boolean.
  const document = new Document(description, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  visit(document, {
    Collection(_, node) {
      node.flow = JSON.stringify(node).length <= LONGEST_ONE_LINER;
    },
  });
  document.comment = " Do not edit this file: `make openapi` writes it from docs/openapi/source.yaml.";
  return document.toString({ lineWidth: 0 });
}

process.stdout.write(toYaml(describe(read("source.yaml"), read("templates.yaml"))));

import { expect, test } from "vitest";
import { openApiDocument } from "@/lib/server/http/openapi";
import { releases } from "../support/released";

const PROSE = ["description", "summary"];
const current = JSON.parse(JSON.stringify(openApiDocument()));

/** Everything that a program written against `old` relied on, and `now` no longer gives. */
function losses(old, now, path = "") {
  const key = path.split("/").at(-1);
  const isInput = /requestBody|parameters/.test(path);
  if (key === "required" && isInput && !path.endsWith("properties/required")) {
    const demanded = Array.isArray(now) ? now.filter((name) => !old?.includes(name)) : now && !old ? ["it"] : [];
    return demanded.map((name) => `${path} now demands ${name}`);
  }
  if (old === undefined) return [];
  if (now === undefined || (Array.isArray(old) && !Array.isArray(now))) return [`${path} is gone`];
  // A value that is no longer answered breaks no reader, while one that is no longer taken breaks a writer.
  if (key === "enum" && !isInput) return [];
  if (Array.isArray(old)) {
    const dropped = old.filter(
      (item) => !now.some((candidate) => losses(item, candidate, `${path}/item`).length === 0),
    );
    const demanded =
      key === "parameters"
        ? now.filter(({ name, required }) => required && !old.some((known) => known.name === name))
        : [];
    return [...dropped, ...demanded].map((item) => `${path} differs in ${JSON.stringify(item).slice(0, 80)}`);
  }
  if (typeof old === "object" && old !== null) {
    const names = new Set(
      [...Object.keys(old), "required"].filter((name) => !(PROSE.includes(name) && typeof old[name] === "string")),
    );
    return [...names].flatMap((name) => losses(old[name], now[name], `${path}/${name}`));
  }
  const isLooser =
    typeof old === "number" && (key.startsWith("max") ? now >= old : key.startsWith("min") && now <= old);
  return old === now || isLooser ? [] : [`${path} was ${old}`];
}

test.each(releases())("the OpenAPI document has only grown since format $version", ({ read }) => {
  expect(losses(JSON.parse(read("openapi.json").toString()), current)).toEqual([]);
});

test("that check notices a lost route, a lost field, a refused value and a new demand, and allows a new field", () => {
  const changed = structuredClone(current);
  const agent = "/api/v1/agents/{agent}";
  const mind = changed.paths[`${agent}/mind`].get.responses[200].content["application/json"].schema;
  mind.properties.added = { type: "string" };
  expect(losses(current, changed)).toEqual([]);
  delete mind.properties.evenness;
  delete changed.paths[`${agent}/keys`].post;
  changed.paths[agent].put.requestBody.content["application/json"].schema.required = ["name"];
  changed.paths[`${agent}/overview`].get.parameters.find(({ name }) => name === "lens").schema.enum.pop();
  expect(losses(current, changed)).toHaveLength(4);
});

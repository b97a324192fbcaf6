import { range } from "d3-array";
import { expect, test } from "vitest";
import { newAgent, operator } from "../support/api";
import { lately } from "../support/loop";
import { runsOn } from "../support/runs";

test("agents come the worst first, and a row follows its agent's records", async () => {
  const [well, weaker, failing, silent] = [await newAgent(), await newAgent(), await newAgent(), await newAgent()];
  await well.sessions(runsOn(range(20), () => ({ outcome: "completed" })));
  await weaker.sessions(runsOn(range(56), (day) => ({ outcome: day < 28 || day % 2 ? "completed" : "partial" })));
  await failing.sessions(runsOn(range(20), (day) => ({ outcome: day < 17 ? "completed" : "failed" })));
  await silent.sessions(lately(Array(12).fill("read"), 30, 300));
  await operator("POST /api/v1/upkeep", {});
  const own = [well, weaker, failing, silent].map(({ slug }) => slug);
  const rows = async () =>
    (await operator("GET /api/v1/attention", {})).agents.filter(({ slug }) => own.includes(slug));

  const agents = await rows();
  expect(agents.map(({ slug, reasons }) => [slug, reasons[0]?.concern])).toEqual([
    [silent.slug, "failing"],
    [failing.slug, "failing"],
    [weaker.slug, "weaker"],
    [well.slug, undefined],
  ]);
  expect(agents[0].reasons[0].kind).toBe("silence");
  expect(agents[1].wakes).toEqual([...Array(17).fill("completed"), ...Array(3).fill("failed")]);
  expect(agents[3].news).toBe("It completed 20 of 20 sessions.");

  await well.sessions(runsOn([20, 21, 22], () => ({ outcome: "failed" })));
  expect((await rows()).find(({ slug }) => slug === well.slug).reasons[0].text).toMatch(/^Its last 3 sessions failed/);
});

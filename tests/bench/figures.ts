import { randomUUID } from "node:crypto";
import { ms, sample, show, spread, times } from "./measure";

const ROUNDS = 30;

function afterAWrite(agent, endpoint) {
  const write = () =>
    agent.attempts({
      id: randomUUID(),
      at: new Date(Date.now() - 86_400_000).toISOString(),
      skill: "skill-1",
      outcome: "ok",
    });
  return sample(ROUNDS, () => agent.call(endpoint), write);
}

/** Returns the medians at full size, for comparing with plain SQL later. */
export async function benchFigures(full, tenth) {
  const medians = {};
  for (const route of ["mind", "snapshots", "overview"]) {
    const [small, large] = [await afterAWrite(tenth, `GET …/${route}`), await afterAWrite(full, `GET …/${route}`)];
    medians[route] = large.median;
    show(
      `${route}, just after a write`,
      `${spread(large)}; ${times(large.median / small.median)} a tenth's ${ms(small.median)}`,
    );
  }
  const page = (query) => sample(10, () => full.call("GET …/sessions", { query }));
  show("Session list: first page, with its total", spread(await page({})));
  show("Session list: a page half a year back", spread(await page({ cursor: `${Date.now() - 182 * 86_400_000}_0` })));
  show("Session list: a search", spread(await page({ search: "item 777" })));
  return medians;
}

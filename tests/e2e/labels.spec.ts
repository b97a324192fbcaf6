import { pairs } from "d3-array";
import { awkwardSpokes, SPOKE_COUNTS } from "../support/spokes";
import { expect, test, visit } from "./fixtures";

/** Each label's corners on the screen, turned as it is, with the size of its smallest text. */
function measureLabels(svg) {
  const frame = svg.getBoundingClientRect();
  return [...svg.querySelectorAll("[data-label] text")].map((text) => {
    const { x, width } = text.getBBox();
    const size = Number(text.getAttribute("font-size"));
    const baseline = text.y.baseVal[0].value;
    const [top, bottom] = [baseline - size * 0.85, baseline + size * 0.22];
    const corners = [
      [x, top],
      [x + width, top],
      [x + width, bottom],
      [x, bottom],
    ].map(([left, y]) => new DOMPoint(left, y).matrixTransform(text.getScreenCTM()));
    return {
      text: text.textContent,
      pixels: (size * frame.width) / svg.viewBox.baseVal.width,
      corners: corners.map((corner) => [corner.x, corner.y]),
      clipped: corners.some(
        (corner) => corner.x < frame.left || corner.x > frame.right || corner.y < frame.top || corner.y > frame.bottom,
      ),
    };
  });
}

/** Two rectangles overlap unless one of their edges separates them. */
function overlap(a, b) {
  return [a, b]
    .flatMap((corners) => pairs(corners.slice(0, 3)))
    .every(([[x0, y0], [x1, y1]]) => {
      const [along, other] = [a, b].map((corners) => corners.map(([x, y]) => x * (y0 - y1) + y * (x1 - x0)));
      return Math.min(...along) < Math.max(...other) && Math.min(...other) < Math.max(...along);
    });
}

for (const count of SPOKE_COUNTS.filter(Boolean)) {
  test(`the labels of ${count} spokes neither overlap nor clip, and are 12 px or more`, async ({ page, agent }) => {
    const spokes = awkwardSpokes(count);
    const at = "2026-01-05";
    await agent.attempts(spokes.map(({ label, wish }) => ({ at, skill: label, outcome: wish ? "declined" : "ok" })));
    await agent.reflections({
      at,
      text: "Wishes",
      wishes: spokes.filter(({ wish }) => wish).map(({ label }) => label),
    });
    for (const width of [1440, 390]) {
      await page.setViewportSize({ width, height: 900 });
      await visit(page, `/agents/${agent.slug}`);
      const labels = await page.getByRole("group", { name: "Portrait" }).evaluate(measureLabels);
      expect(labels.length).toBeGreaterThanOrEqual(Math.min(count, 12));
      expect(
        labels.filter(({ clipped, pixels }) => clipped || pixels < 12).map(({ text }) => `${width}: ${text}`),
      ).toEqual([]);
      expect(
        labels.flatMap((a, index) =>
          labels
            .slice(index + 1)
            .filter((b) => overlap(a.corners, b.corners))
            .map((b) => `${width}: ${a.text} / ${b.text}`),
        ),
      ).toEqual([]);
    }
  });
}

test("on a phone the portrait's rings take most of the width", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, "/agents/demo");
  const rings = await page.getByRole("group", { name: "Portrait" }).locator("circle").all();
  const widths = await Promise.all(rings.map(async (ring) => (await ring.boundingBox())?.width ?? 0));
  expect(Math.max(...widths)).toBeGreaterThan(390 / 2);
});

test("on a phone no name is cut: a long one is numbered, and written in full", async ({ page, agent }) => {
  const long = "Reconciling_the_quarterly_subscriptions_ledger";
  const skills = [long, "Dig", "Sow", "Rake", "Prune", "Water"];
  await agent.attempts(skills.map((skill) => ({ at: "2026-01-05", skill, outcome: "ok" })));
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, `/agents/${agent.slug}?lens=tools`);
  await expect(page.getByRole("group", { name: "Portrait" })).not.toContainText("…");
  await expect(page.getByRole("list", { name: "Numbered spokes" })).toHaveText(`1${long}1 of 1`);
});

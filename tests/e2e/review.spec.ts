import { newAgentOn } from "../support/agent";
import { runCli } from "../support/cli";
import { completion, mockServer } from "../support/loop";
import { ANSWER, BLOCKED, GARDEN } from "../support/review";
import { writeFiles } from "../support/scratch";
import { startServer } from "../support/server";
import { expect, expectAccessible, test, visit } from "./fixtures";

test("a review is started from the page, and gives a journal its portrait and a ghost", async ({ page }) => {
  let answer: (reply: object) => void;
  const model = await mockServer(() => new Promise((resolve) => (answer = resolve)));
  const server = await startServer({ env: { MINDPAGE_MODEL_URL: model.url, MINDPAGE_MODEL: "tiny" } });
  const { slug } = await newAgentOn(server.request);
  await runCli(["import", writeFiles(GARDEN), "--agent", slug], {
    env: { MINDPAGE_URL: server.url, MINDPAGE_TOKEN: server.token },
  });
  await visit(page, `${server.signInLink}&next=/agents/${slug}/review`);

  await page.getByRole("button", { name: "Start a review" }).click();
  await page.getByText("Read all that will be sent").click();
  await expect(page.getByLabel("The request")).toHaveValue(new RegExp(BLOCKED));
  await expect(page.getByRole("dialog")).toContainText(/tiny at 127\.0\.0\.1.*About [\d,]+ tokens/);
  expect(model.received).toEqual([]);
  await page.getByRole("button", { name: "Send it" }).click();
  await expect(page.getByText("The model is reading the excerpt.")).toBeVisible();
  await expect.poll(() => model.received).toHaveLength(1);
  answer(completion(ANSWER));

  await expect(page.getByRole("region", { name: "Findings" })).toContainText("Seen in at least 6 sessions on 6 days");
  await expect(page.getByRole("row", { name: /^Watering/ })).toContainText("8");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Accept the rules" }).click();
  await expect(page.getByRole("region", { name: "Says against does" }).getByRole("img")).toContainText("Weeding");

  await page.getByRole("link", { name: "See the portrait" }).click();
  await page
    .getByRole("button", { name: /^Newsletter/ })
    .first()
    .press("Enter");
  await expect(page.getByRole("dialog")).toContainText("I write a weekly newsletter");
  await page.getByRole("button", { name: "Make it a direction" }).click();
  await expect(page.getByRole("link", { name: "See the direction" })).toBeVisible();
  await Promise.all([server.stop(), model.close()]);
});

// A gardener's journal, and what a good model would say of it.

import { join } from "node:path";
import { writeFiles } from "./scratch";

const DAY_MS = 86_400_000;

export const daysAgo = (days: number) => new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

export const BLOCKED = "The seed order still waits for Robin's card";

const WORK = [
  ["watered the beans", "watered the squash", "watered the seedlings", "watered the herbs"],
  ["pulled bindweed by the fence", "pulled thistles", "pulled nettles near the shed"],
];

function entryOf(age: number) {
  const kind = WORK[Number(age % 3 === 0)];
  const ending = age === 7 ? "I ran out of time." : "All done.";
  return `Robin asked, so I ${kind[age % kind.length]}.\n\n${age <= 6 && age !== 3 ? `${BLOCKED}.\n\n` : ""}${ending}\n`;
}

/** Twelve days up to four days ago, so that a test can add later ones. */
export const GARDEN = {
  "SOUL.md": "# Who I am\n\nI keep the beds watered.\n\nI write a weekly newsletter for the allotment.\n",
  ...Object.fromEntries(Array.from({ length: 12 }, (_, age) => [`memory/${daysAgo(age + 4)}.md`, entryOf(age)])),
};

export const ANSWER = {
  findings: [
    {
      kind: "waiting",
      quotes: [BLOCKED],
      phrases: ["seed order still waits"],
      text: "The seed order waits for your card.",
      needsOperator: true,
      lesson: "Ask Robin directly when an order is blocked.",
    },
  ],
  activities: [
    { name: "Watering", phrases: ["watered"] },
    { name: "Weeding", phrases: ["pulled", "weed*"] },
  ],
  triggers: [{ name: "request", phrases: ["robin asked"] }],
  outcomes: [
    { name: "completed", phrases: ["all done"] },
    { name: "partial", phrases: ["ran out of time"] },
  ],
  aims: [
    { name: "Watered beds", quote: "I keep the beds watered.", phrases: ["water*"], served: true },
    { name: "Newsletter", quote: "I write a weekly newsletter", phrases: ["newsletter"], served: false },
  ],
};

/** A command that gives this answer, and keeps the request in `heard`. */
export function answering(answer: object | string) {
  const folder = writeFiles({ answer: typeof answer === "string" ? answer : JSON.stringify(answer) });
  return { command: `cat > ${folder}/heard; cat ${folder}/answer`, heard: join(folder, "heard") };
}

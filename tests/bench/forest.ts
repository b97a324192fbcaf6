import { quantile, range } from "d3-array";
import { randomLcg } from "d3-random";
import type { TestAgent } from "../support/agent";

const LEAVES = 10_000;
const BATCH = 1000;
const QUESTIONS_PER_RUNG = 200;
const VOCABULARY = 20_000;
const SYLLABLES = "ba ko mu ri ta no vi lu po ga zu fo da ki mo ru".split(" ");

const wordAt = (rank: number) =>
  [...(rank + 256).toString(16)].map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join("");

/** Leaves of three paragraphs each, in invented words whose frequencies follow Zipf's law, as a language's do. */
function seededLeaves(count: number) {
  const random = randomLcg(0.42);
  const word = () => wordAt(Math.floor(VOCABULARY ** random()));
  const paragraph = () => `${range(30).map(word).join(" ")}.`;
  return range(count).map((index) => ({
    slug: `leaf-${index}`,
    kind: index % 100 === 0 ? ("verb" as const) : ("noun" as const),
    branch: `${wordAt(Math.floor(12 * random() ** 1.5))}/${wordAt(20 + Math.floor(15 * random()))}`,
    title: `${wordAt(VOCABULARY + index)} ${word()}`,
    content: range(3).map(paragraph).join("\n\n"),
  }));
}

async function timed<Result>(work: () => Promise<Result>) {
  const began = performance.now();
  return { result: await work(), ms: performance.now() - began };
}

export async function benchForest(agent: TestAgent): Promise<{ name: string; value: string }[]> {
  const leaves = seededLeaves(LEAVES - 1);
  const grafting = await timed(async () => {
    for (const first of range(0, LEAVES, BATCH)) {
      await agent.call("POST …/leaves", { body: { leaves: leaves.slice(first, first + BATCH) } });
    }
  });
  const ask = (question: string) => timed(() => agent.call("POST …/ask", { body: { question } }));
  await ask("1 + 1");
  await agent.call("PUT …/leaves/{slug}", { slug: "arithmetic", body: { kind: "tool" } });
  const first = await ask("1 + 1");

  const random = randomLcg(0.7);
  const someWords = (count: number) => {
    const words = leaves[Math.floor(random() * leaves.length)]?.content.split(/\W+/) ?? [];
    const start = Math.floor(random() * (30 - count));
    return words.slice(start, start + count).join(" ");
  };
  const questions = {
    tool: (index: number) => `What is ${index + 2} * 37 + 2^10?`,
    leaf: (index: number) => `What about ${someWords(2 + (index % 5))}?`,
    miss: () => `What about ${someWords(2)} and ${someWords(2)} with marzipan or nougat?`,
  };
  const figures = [
    { name: "Graft 10,000 leaves of 90 words", value: `${(grafting.ms / 1000).toFixed(1)} s` },
    { name: "First question after an edit", value: `${first.ms.toFixed(0)} ms` },
  ];
  for (const [rung, questionAt] of Object.entries(questions)) {
    const times: number[] = [];
    for (const index of range(QUESTIONS_PER_RUNG)) {
      const { result, ms } = await ask(questionAt(index));
      if (result.rung !== rung) throw new Error(`"${result.question}" was answered by ${result.rung}, not ${rung}.`);
      times.push(ms);
    }
    const value = [0.5, 0.95].map((share) => quantile(times, share)?.toFixed(1)).join(" / ");
    figures.push({ name: `Ask at 10,000 leaves, ${rung} rung (median / p95)`, value: `${value} ms` });
  }
  const listing = await timed(() => agent.call("GET …/forest"));
  return [...figures, { name: "List 10,000 leaves", value: `${listing.ms.toFixed(0)} ms` }];
}

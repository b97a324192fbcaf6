import { median, quantile } from "d3-array";

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Times `work` over several rounds, each after an untimed `prepare`. */
export async function sample(rounds, work, prepare = async (_round) => {}) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    await prepare(round);
    times.push(await timed(() => work(round)));
  }
  return summarise(times);
}

export function summarise(times) {
  return { median: median(times), p95: quantile(times, 0.95) };
}

export const ms = (value) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const seconds = (value) => `${(value / 1000).toFixed(1)} s`;
export const times = (value) => `${value.toFixed(2)}×`;
export const perSecond = (count, elapsed) => `${Math.round((count / elapsed) * 1000).toLocaleString("en")}/s`;
export const spread = ({ median: middle, p95 }) => `median ${ms(middle)}, p95 ${ms(p95)}`;

export function show(name, value) {
  console.log(`  ${name.padEnd(58)} ${value}`);
}

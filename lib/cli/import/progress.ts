import { Presets, SingleBar } from "cli-progress";
import { sum } from "d3-array";
import type { Platform } from "../../importers/pipeline/pass";
import type { ImportPlan, Planning } from "../../importers/plan";

export type Progress = Pick<Platform, "onFile" | "onBytes"> & { stop?(): void };

// Left to itself a bar turns off line wrapping, which Ctrl-C would not turn back on.
const newBar = (format: string): SingleBar =>
  new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);

/** Plans with a bar that moves as each file is looked at. It shows only on a terminal. */
export async function withPlanningBar(plan: (onLook: Planning["onLook"]) => Promise<ImportPlan>): Promise<ImportPlan> {
  if (!process.stderr.isTTY) return plan(undefined);
  const bar = newBar("{bar} {doing}");
  bar.start(1, 0, { doing: "listing files and commits" });
  return plan((done, total) => bar.update(done / total, { doing: `looking at file ${done} of ${total}` })).finally(() =>
    bar.stop(),
  );
}

/** A bar that moves as a plan's files are read. */
export function startProgress({ taken }: ImportPlan): Progress {
  if (!process.stderr.isTTY) return {};
  const bar = newBar("{bar} {percentage}%  file {file} of {files}");
  let [begun, before, upToThis] = [0, 0, 0];
  bar.start(
    sum(taken, ({ file }) => file.size),
    0,
    { file: 1, files: taken.length },
  );
  return {
    onFile({ size }) {
      [begun, before, upToThis] = [Math.min(begun + 1, taken.length), upToThis, upToThis + size];
      bar.update(before, { file: begun });
    },
    onBytes: (_, offset) => bar.update(before + offset),
    stop: () => bar.stop(),
  };
}

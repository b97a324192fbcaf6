import { Presets, SingleBar } from "cli-progress";
import type { Bytes } from "../../importers/log";
import type { FoundLog } from "./find-logs";

/** Runs `work` on files that move a bar as they are read. The bar shows only on a terminal. */
export async function withProgress<Result>(
  files: FoundLog[],
  work: (files: FoundLog[]) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(files);
  const format = "{bar} {percentage}%  file {file} of {files}";
  // Left to itself the bar turns off line wrapping, which Ctrl-C would not turn back on.
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);

  async function* tracked(file: FoundLog, index: number, before: number, start = 0): Bytes {
    let offset = start;
    for await (const chunk of file.open(start)) {
      offset += chunk.length;
      bar.update(before + offset, { file: index + 1 });
      yield chunk;
    }
  }
  let total = 0;
  const watched = files.map((file, index) => {
    const before = total;
    total += file.size;
    return { ...file, open: (start?: number): Bytes => tracked(file, index, before, start) };
  });

  bar.start(total, 0, { file: 1, files: files.length });
  try {
    return await work(watched);
  } finally {
    bar.stop();
  }
}

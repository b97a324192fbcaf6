// What git remembers of a home: its commits, the notes that were deleted, and when undated outputs appeared.
import { tellingPaths } from "../history/about";
import { type Brief, briefsOf, type GitCommit, type Repository, signsOfCommits } from "../history/commits";
import { type Witness, witness } from "../history/format";
import { stampOfName } from "../journal/stamps";
import { fileName, UnreadableLog } from "../log";
import { LOG_NAME, RUN_OUTPUT, SIGN_OF_AN_AGENT, TEXT_FILE } from "./conventions";
import type { FoundFile, Root } from "./folder";

export const PAST_REVISION = 4;

/** Plain data, kept until the next commit. `damage` is why it stops short. */
export type Past = {
  briefs: Brief[];
  deleted: [path: string, blob: string][];
  added: [path: string, at: string][];
  /** Whether it ever held an agent's instructions. */
  hadAgent: boolean;
  damage?: string;
};

/** A repository at a folder of the root, whose name ends in a slash unless it is the root itself. */
export type Kept = { folder: string; repository: Repository };

function isJournal(path: string): boolean {
  return /\.(?:md|txt)$/i.test(path) && LOG_NAME.test(path);
}

export async function pastOf(repository: Repository): Promise<Past> {
  const commits: (Omit<GitCommit, "changes"> & { paths: string[] })[] = [];
  const [deleted, added] = [new Map<string, string>(), new Map<string, string>()];
  let damage: string | undefined;
  let hadAgent = false;
  try {
    for await (const commit of repository.commits()) {
      const { changes, ...about } = commit;
      commits.push({ ...about, paths: structuredClone(tellingPaths(changes)) });
      const moved = new Set(changes.flatMap(({ status, blob }) => (status === "A" ? blob : [])));
      for (const { path, status, blob } of changes) {
        if (status === "A" && RUN_OUTPUT.test(path)) added.set(path, commit.at);
        hadAgent ||= SIGN_OF_AN_AGENT.test(path);
        const isGone = status === "D" && !moved.has(blob) && !deleted.has(path);
        if (isGone && TEXT_FILE.test(path) && (stampOfName(path) || isJournal(path))) deleted.set(path, blob);
      }
    }
  } catch (error) {
    if (!(error instanceof UnreadableLog)) throw error;
    damage = error.message;
  }
  return { briefs: briefsOf(commits), deleted: [...deleted], added: [...added], hadAgent, damage };
}

function fileInGit(root: Root, name: string, stamp: string, read?: () => Promise<Uint8Array | undefined>): FoundFile {
  async function* open(start = 0): ReturnType<FoundFile["open"]> {
    const bytes = await read?.();
    if (!bytes) throw new UnreadableLog("Git no longer has it.");
    yield bytes.subarray(start);
  }
  return { root, name, path: `${root.path}/${name}`, size: 0, stamp, writtenAt: new Date(0), open };
}

/** A deleted note whose name lives on elsewhere was only moved. */
export function deletedFiles(root: Root, { folder, repository }: Kept, past: Past, present: FoundFile[]): FoundFile[] {
  const keyOf = (name: string): string => `${stampOfName(name)?.date} ${fileName(name)}`;
  const names = new Set(past.deleted.length > 0 ? present.map(({ name }) => keyOf(name)) : []);
  return past.deleted
    .filter(([path]) => !names.has(keyOf(path)) && names.add(keyOf(path)))
    .map(([path, blob]) => ({ ...fileInGit(root, folder + path, blob, () => repository.blob(blob)), isDeleted: true }));
}

/** A clone's files are as young as the clone. Then only the day of a file's first commit dates it. */
export function dateOutputs(files: FoundFile[], { folder }: Kept, { added }: Past): void {
  const times = new Map(added.map(([path, at]) => [folder + path, at]));
  for (const file of files) {
    const at = times.get(file.name);
    if (at && Date.parse(at) < +file.writtenAt) file.addedAt = `${at.slice(0, 10)}T00:00:00.000`;
  }
}

export function commitsFile(root: Root, { folder, repository }: Kept): FoundFile {
  return fileInGit(root, `${folder}.git`, repository.head);
}

export function commitsFormat({ briefs }: Past): Witness {
  const tell: Witness["tell"] = async () => ({ signs: signsOfCommits(briefs) });
  return witness({ name: "git", label: "git", revision: PAST_REVISION, rank: "commit", tell });
}

import ignore, { type Ignore } from "ignore";
import { readWholeText } from "../bytes/text";
import { FORMATS } from "../formats";
import { plainName, undefinedIfUnreadable } from "../log";
import { householdOf } from "./agents";
import type { Choices } from "./choices";
import {
  DEPENDENCIES,
  isAnotherProject,
  isAny,
  LOG_FILE,
  NOT_ITS_OWN,
  OWNER,
  RUNS_DATABASE,
  SECRETS,
  SIGN_OF_A_HOME,
  SIGN_OF_A_SELF,
  SIGN_OF_AN_AGENT,
  TEXT_FILE,
  YAML_FILE,
} from "./conventions";
import type { FoundFile, Item, PassedOver, Root } from "./folder";
import type { Kept } from "./past";

export type Walk = {
  files: FoundFile[];
  passedOver: PassedOver[];
  repositories: Kept[];
  /** How many files are of no kind that we read, such as code and images. */
  others: number;
  isHome: boolean;
  /** Whether any file is named as an agent's instructions are. */
  hasAgent: boolean;
};

type Folder = Item & { kind: "folder" };
type IgnoreFile = { folder: string; rules: Ignore };

/** A scheduler's jobs are declared near the top. */
const DEEPEST_YAML = 2;

export function isStoreName(name: string): boolean {
  return FORMATS.some(({ store }) => store?.fileName.test(name));
}

async function rulesIn(items: Item[], folder: string): Promise<IgnoreFile[]> {
  const item = items.find(({ name }) => name === ".gitignore");
  const file = item?.kind === "file" ? await item.open() : "";
  const text = typeof file === "string" ? undefined : await readWholeText(file.open()).catch(undefinedIfUnreadable);
  return text ? [{ folder, rules: ignore({ allowRelativePaths: true, ignorecase: false }).add(text) }] : [];
}

/** As in git, the nearest file that has a word on a path decides. */
function isIgnored(path: string, ignoreFiles: IgnoreFile[]): boolean {
  const verdicts = ignoreFiles.map(({ folder, rules }) => rules.test(path.slice(folder.length)));
  return verdicts.findLast(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
}

/** Why a file or folder is not even opened. A folder's `path` ends in a slash. */
export function whyLeftOut(root: Root, path: string, choices: Choices): Omit<PassedOver, "root" | "name"> | undefined {
  const isFolder = path.endsWith("/");
  const { take, isByName } = choices.for(root, path);
  if (isAny(SECRETS, plainName(path))) return { reason: "may hold secrets" };
  if (isAny(OWNER, plainName(path)) && !(take && isByName)) return { reason: "about the owner" };
  const isAskedFor = isFolder ? choices.reachInto(root, path.slice(0, -1)) : take !== undefined;
  if (take === "skip" && !(isFolder && isAskedFor)) return { reason: "left out by you", canBeTaken: true };
  if (isFolder && !isAskedFor && DEPENDENCIES.test(path.split("/").at(-2) ?? ""))
    return { reason: "dependencies and caches" };
  return undefined;
}

function isOfUse({ kind, isLink, name }: Item, path: string): boolean {
  if (kind === "folder" || isLink || isStoreName(name) || RUNS_DATABASE.test(name)) return true;
  return (
    isAny([LOG_FILE, TEXT_FILE], plainName(name)) || (YAML_FILE.test(name) && path.split("/").length <= DEEPEST_YAML)
  );
}

/** Finds the files under a root that may be of use, by their names alone. */
export async function walk(root: Root, choices: Choices): Promise<Walk> {
  const found: Walk = { files: [], passedOver: [], repositories: [], others: 0, isHome: false, hasAgent: false };
  const { others: agents, hasOwn } = await householdOf(root);
  const pass = (name: string, why: Omit<PassedOver, "root" | "name">): void =>
    void found.passedOver.push({ root, name, isFolder: name.endsWith("/"), ...why });
  const open = async (item: Item & { kind: "file" }, name: string, ignoreFiles: IgnoreFile[]): Promise<void> => {
    const file = await item.open();
    if (typeof file === "string") pass(name, { reason: file });
    else found.files.push(Object.assign(file, { root, name, isIgnored: isIgnored(name, ignoreFiles) }));
  };
  /** A clone inside a home is somebody else's history, unless an agent lives in it. */
  const openRepository = async (parent: Folder, folder: string, names: string[]): Promise<void> => {
    const [hasGit, hasSelf] = [names.includes(".git"), names.some((name) => SIGN_OF_A_SELF.test(name))];
    if (folder === "" ? !hasGit && !hasSelf : !hasGit || !hasSelf) return;
    const leftOut = whyLeftOut(root, `${folder}.git`, choices);
    const repository = leftOut ? undefined : await (parent.repository?.() ?? "needs the command, mindpage import");
    if (typeof repository === "object") found.repositories.push({ folder, repository });
    else if (hasGit && (leftOut || repository)) pass(`${folder}.git`, leftOut ?? { reason: String(repository) });
  };
  const enter = async (parent: Folder, folder: string, above: IgnoreFile[]): Promise<void> => {
    const agent = agents.get(folder);
    if (agent && !choices.reachInto(root, folder.slice(0, -1)))
      return pass(folder, { reason: "another agent's, which is imported on its own", canBeTaken: true, agent });
    const items = await parent.items();
    if (typeof items === "string") return pass(folder, { reason: items });
    const names = items.map(({ name }) => name);
    const isOthers =
      folder !== "" &&
      found.isHome &&
      (isAnotherProject(names) || (NOT_ITS_OWN.test(folder) && isIgnored(folder, above)));
    if (isOthers && !choices.reachInto(root, folder.slice(0, -1)))
      return pass(folder, { reason: "tests, examples or others' code", canBeTaken: true, isUnwanted: true });
    found.isHome ||= names.some((name) => SIGN_OF_A_HOME.test(name));
    found.hasAgent ||= names.some((name) => SIGN_OF_AN_AGENT.test(name));
    if (hasOwn || folder !== "") await openRepository(parent, folder, names);
    const ignoreFiles = [...above, ...(await rulesIn(items, folder))];
    for (const item of items.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = folder + item.name + (item.kind === "folder" ? "/" : "");
      if (item.name === ".git" || FORMATS.some(({ sidecars }) => sidecars?.test(name))) continue;
      const { take = "skip" } = choices.for(root, name);
      if (!isOfUse(item, name) && (take === "skip" || take === "auto")) {
        found.others += 1;
        continue;
      }
      const leftOut = whyLeftOut(root, name, choices);
      if (leftOut) pass(name, leftOut);
      else await (item.kind === "folder" ? enter(item, name, ignoreFiles) : open(item, name, ignoreFiles));
    }
  };
  await (root.kind === "folder" ? enter(root, "", []) : open(root, root.name, []));
  return found;
}

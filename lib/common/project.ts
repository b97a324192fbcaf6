const WORKTREE = /[\\/](?:\.claude[\\/]|\.)worktrees[\\/].*$/;

/** A project is named after the working folder, or after the repository if that is one of its worktrees. */
export function projectOf(folder: string): string {
  return folder.replace(WORKTREE, "").split(/[\\/]/).findLast(Boolean) ?? folder;
}

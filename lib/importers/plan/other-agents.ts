// The further agents that a plan found in its folders. Each is imported on its own.
import { groups } from "d3-array";
import { agentNamed } from "../transcript/format";
import type { ImportPlan } from ".";
import { pathOf } from "./describe";
import { itemAt, type PassedOver, type Root } from "./folder";

/** Each is named after the `first`. */
export function otherAgentsIn({ passedOver }: ImportPlan, first: string): [agent: string, folders: PassedOver[]][] {
  return groups(
    passedOver.filter(({ agent }) => agent),
    ({ agent }) => agentNamed(first, String(agent)),
  );
}

/** A folder that was passed over, as if it had been chosen by itself. */
export async function rootOf(folder: PassedOver): Promise<Root[]> {
  const item = await itemAt(folder.root, folder.name);
  return item ? [{ ...item, path: pathOf(folder), source: `${folder.root.source}/${item.name}` }] : [];
}

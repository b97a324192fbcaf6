// How another feature adds to the one list.

import type { Recent, Trouble } from "../../../mind/findings/trouble/recent";
import type { AgentRow } from "../../db/agents/agents";
import { lessonsInTrouble } from "../lessons/findings";
import { foundByReview } from "../review/counting";
import { findUnreadableSources } from "../sources/unreadable";

/**
 * It only reads. It runs after each `changeAgent`, and hourly, also for an agent with no records. What it returns is
 * ranked, sent and put away like any finding, and has recovered once it is no longer returned.
 */
export type FeatureFinder = (agent: AgentRow, recent: Recent) => Promise<Trouble[]>;

export const FEATURE_FINDERS: FeatureFinder[] = [findUnreadableSources, foundByReview, lessonsInTrouble];

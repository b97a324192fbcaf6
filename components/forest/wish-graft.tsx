"use client";

import type { ReactNode } from "react";
import { useAgent } from "../data/current-agent";
import { useAgentQuery } from "../data/use-agent-query";
import { formatDay } from "../ui/dates";
import { Link } from "../ui/link";

/** The grafted leaf that meets a wish, if one does. */
export function WishGraft({ wishKey }: { wishKey: string }): ReactNode {
  const { href, timeZone } = useAgent();
  const { data } = useAgentQuery("GET /api/v1/agents/{agent}/forest/wishes");
  const met = data?.met.find((wish) => wish.wishKey === wishKey);
  if (!met) return null;
  return (
    <span className="text-[13px] text-muted wrap-anywhere">
      Leaf <Link href={href("/forest", { leaf: met.leaf })}>{met.title}</Link> grafted{" "}
      {formatDay(met.graftedAt, timeZone)}
    </span>
  );
}

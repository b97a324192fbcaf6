import type { ReactNode } from "react";
import { useAgent } from "../data/current-agent";
import { useUrlState } from "../data/use-url-state";
import { Link } from "../ui/link";
import { Empty } from "../ui/states";

export function NoRows({ noun }: { noun: string }): ReactNode {
  const { href } = useAgent();
  const [params] = useUrlState();
  const isFiltered = Object.values(params).some((value) => value && value !== "all");
  if (isFiltered) return <Empty title={`No ${noun} here`}>Try a longer period, or fewer filters.</Empty>;
  return (
    <Empty title={`No ${noun} yet`}>
      <Link href={href("/import")}>Import a log</Link>, or let the agent send them.
    </Empty>
  );
}

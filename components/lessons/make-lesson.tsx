import type { ReactNode } from "react";
import type { Finding } from "@/lib/schema/findings/finding";
import { useAgent } from "../data/current-agent";
import { Link } from "../ui/link";

/** A step on a finding that a lesson could end. */
export function MakeLesson({ finding }: { finding: Finding }): ReactNode {
  const { href } = useAgent();
  return <Link href={href("/notes", { "lesson-from": finding.id })}>Make it a lesson</Link>;
}

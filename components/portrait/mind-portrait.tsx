import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { Overview } from "@/lib/schema/figures/views";
import { useAgent } from "../data/current-agent";
import { useUrlState } from "../data/use-url-state";
import { Link } from "../ui/link";
import { PortraitCard } from "./portrait-card";

const SpokeDialog = dynamic(() => import("./spoke/spoke-dialog").then((module) => module.SpokeDialog));

/** The Mind page's portrait, whose spokes open their evidence. */
export function MindPortrait({ overview }: { overview: Overview }): ReactNode {
  const [{ skill, spoke = skill }, setUrl] = useUrlState();
  const { href } = useAgent();
  const { period, evidence, portrait, lens, lenses } = overview;
  const opened = portrait.spokes.find(({ key }) => key === spoke);
  return (
    <>
      <PortraitCard
        portrait={portrait}
        lens={lens}
        lenses={lenses}
        spokes={portrait.spokes}
        end={period.to}
        over={evidence.label}
        onOpen={({ key }) => setUrl({ spoke: key })}
        more={
          portrait.weeks.length > 1 && (
            <Link
              href={href("/snapshots", { lens, week: period.isWeek ? period.name : undefined })}
              className="link py-1"
            >
              Week by week
            </Link>
          )
        }
      />
      {opened && (
        <SpokeDialog
          spoke={opened}
          overview={overview}
          onClose={() => setUrl({ spoke: undefined, ...(skill && { skill: undefined, lens }) })}
        />
      )}
    </>
  );
}

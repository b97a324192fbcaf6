import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Seeded } from "@/components/data/seeded";
import { NotesView } from "@/components/notes/notes-view";
import { type AgentPageProps, pageScope, seed } from "@/lib/server/http/page";
import { getBriefing } from "@/lib/server/services/gate/briefing";
import { listLessons } from "@/lib/server/services/lessons/lessons";
import { listEchoes } from "@/lib/server/services/notes/echoes";
import { scheduleOf } from "@/lib/server/services/notes/schedule";
import { listPeople, listVersions } from "@/lib/server/services/notes/versions";

export const metadata: Metadata = { title: "Lessons and notes" };

export default async function NotesPage({ params }: AgentPageProps): Promise<ReactNode> {
  const { agent } = await params;
  const scope = await pageScope(agent);
  const seeds = [
    await seed("GET /api/v1/agents/{agent}/lessons", { agent }, () => listLessons(scope)),
    await seed("GET /api/v1/agents/{agent}/self-model/versions", { agent }, (query) =>
      listVersions(scope, null, query),
    ),
    await seed("GET /api/v1/agents/{agent}/self-model/schedule", { agent }, async () => scheduleOf(scope.agent)),
    await seed("GET /api/v1/agents/{agent}/people", { agent }, () => listPeople(scope)),
    await seed("GET /api/v1/agents/{agent}/echoes", { agent }, () => listEchoes(scope)),
    await seed("GET /api/v1/agents/{agent}/briefing", { agent }, (query) => getBriefing(scope, query)),
  ];
  return (
    <Seeded seeds={seeds}>
      <NotesView />
    </Seeded>
  );
}

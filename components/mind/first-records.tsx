import type { ReactNode } from "react";
import { countedRecords } from "@/lib/common/nouns";
import type { Mind } from "@/lib/schema/figures/mind";
import { RECORD_KINDS } from "@/lib/schema/records/outcomes";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { DropZone } from "../imports/drop-zone";
import { useHandOver } from "../imports/use-chosen-files";
import { RowsLink } from "../records/rows-link";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { PageHeader } from "../ui/page-header";
import { Snippet } from "../ui/snippet";

const NOW_IN_SHELL = `'"$(date -u +%FT%TZ)"'`;
const EXAMPLES = {
  sessions: `{"startedAt": "${NOW_IN_SHELL}", "type": "Build", "trigger": "curiosity", "selfTest": true}`,
  attempts: `{"at": "${NOW_IN_SHELL}", "skill": "Testing", "outcome": "ok", "selfTest": true}`,
};

function CurlCommands(): ReactNode {
  const { slug, origin } = useAgent();
  const makeKey = useAgentAction("POST /api/v1/agents/{agent}/keys");
  const key = makeKey.data?.key ?? "$MINDPAGE_TOKEN";
  return (
    <div className="grid gap-3">
      {Object.entries(EXAMPLES).map(([kind, example]) => (
        <Snippet key={kind} label={`the command for ${kind}`}>
          {`curl ${origin}/api/v1/agents/${slug}/${kind} \\\n  -H "Authorization: Bearer ${key}" \\\n  -d '${example}'`}
        </Snippet>
      ))}
      <p className="text-[13px] text-muted">
        With <code>selfTest</code> a record is stored and counts nowhere, so these only try the connection. Leave it out
        of real ones.
      </p>
      {makeKey.data ? (
        <p className="text-[13px] text-muted">The new key is filled in. It is shown only here, and only now.</p>
      ) : (
        <Button
          className="justify-self-start"
          disabled={makeKey.isPending}
          onClick={() => makeKey.mutate({ body: {} })}
        >
          Make a key and fill it in
        </Button>
      )}
    </div>
  );
}

/** Shown until a record counts, so that trying one command does not take the other away, or the key. */
export function FirstRecords({ mind }: { mind: Mind }): ReactNode {
  const { name, origin, command, flags } = useAgent();
  const handOver = useHandOver();
  const arrived = RECORD_KINDS.filter((kind) => mind[kind].excluded > 0);
  return (
    <>
      <PageHeader title={`${name} has no history yet.`}>
        Give it some, and this page fills in as the records arrive.
        {arrived.length > 0 && " Arrived so far, and set aside: "}
        {arrived.map((kind, place) => (
          <span key={kind}>
            <RowsLink of={kind} query={{ show: "excluded" }} count={mind[kind].excluded}>
              {countedRecords(mind[kind].excluded, kind)}
            </RowsLink>
            {place < arrived.length - 1 ? ", " : "."}
          </span>
        ))}
      </PageHeader>
      <div className="grid items-start gap-5 lg:grid-cols-[5fr_4fr]">
        <DropZone onRoots={handOver} />
        <div className="grid min-w-0 gap-5">
          <Card
            title="Or import from a terminal"
            intro="This reads Claude Code’s transcripts. Any other folder or log can take their place."
          >
            <Snippet label="the command to import">{`${command} import ~/.claude/projects ${flags}`}</Snippet>
            <p className="mt-3 text-[13px] text-muted wrap-anywhere">
              To follow a folder as it grows, run <code>{`${command} serve FOLDER ${flags}`}</code>.
            </p>
            <p className="mt-2 text-[13px] text-muted wrap-anywhere">
              On another machine, set <code>MINDPAGE_URL={origin}</code>, and <code>MINDPAGE_TOKEN</code> to the
              operator token.
            </p>
          </Card>
          <Card
            title="Or let it report as it works"
            intro="A session is one stretch of its work, and a call is one use of a tool."
          >
            <details>
              <summary className="link mb-2 w-fit py-0.5">Show the requests</summary>
              <CurlCommands />
            </details>
          </Card>
        </div>
      </div>
    </>
  );
}

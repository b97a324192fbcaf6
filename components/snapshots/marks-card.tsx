import { type ReactNode, useState } from "react";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { formatDay } from "../ui/dates";
import { Input } from "../ui/field";
import { Form } from "../ui/form";
import { Item, ItemList } from "../ui/item-list";
import { Link } from "../ui/link";

const MARKS_SHOWN = 6;
const SOURCES = { manual: "", model: " · from its records", skill: " · from git", commit: " · from git" };

export function MarksCard(): ReactNode {
  const { href } = useAgent();
  const { data } = useAgentQuery("GET /api/v1/agents/{agent}/marks");
  const add = useAgentAction("POST /api/v1/agents/{agent}/marks");
  const remove = useAgentAction("DELETE /api/v1/agents/{agent}/marks/{id}");
  const [showsAll, setShowsAll] = useState(false);
  const marks = data?.marks ?? [];
  // A busy repository must not push the rarer marks out of sight.
  const latestOfGit = marks.filter(({ source }) => source === "skill" || source === "commit").slice(-MARKS_SHOWN);
  const shown = marks.filter(
    (mark) => showsAll || mark.source === "manual" || mark.source === "model" || latestOfGit.includes(mark),
  );
  const more = shown.length < marks.length && (
    <button type="button" className="link" onClick={() => setShowsAll(true)}>
      Show all {marks.length}
    </button>
  );
  return (
    <Card title="Marked dates" aside={more} intro="Mark a change, and compare the four weeks on either side.">
      <ItemList>
        {shown.map(({ id, label, day, source, before, after }) => (
          <Item key={id} title={label} detail={formatDay(day) + SOURCES[source]}>
            <Link href={href("/compare", { before, after })}>Before and after</Link>
            <Button
              small
              tone="quiet"
              aria-label={`Remove ${label}`}
              onClick={() =>
                remove.edit(
                  { id },
                  { said: `Removed “${label}”.`, undo: () => add.mutateAsync({ body: { label, day } }) },
                )
              }
            >
              Remove
            </Button>
          </Item>
        ))}
      </ItemList>
      <Form
        guarded
        className="flex flex-wrap gap-2"
        onSubmit={(value, form) =>
          add.mutate({ body: { label: value("label"), day: value("day") } }, { onSuccess: () => form.reset() })
        }
      >
        <Input name="label" aria-label="What changed" placeholder="New prompt" required className="flex-1 basis-28" />
        <Input name="day" type="date" aria-label="On which date" required />
        <Button type="submit">Mark</Button>
      </Form>
    </Card>
  );
}

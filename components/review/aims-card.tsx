import type { ReactNode } from "react";
import { pathOf } from "@/lib/client/request";
import { captionOfAim, headlineOf } from "@/lib/portrait/review/aims";
import type { Aim, Review } from "@/lib/schema/review/review";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { PAGE_PALETTE } from "../portrait/palette";
import { Button, buttonClass } from "../ui/button";
import { Card } from "../ui/card";
import { Item, ItemList } from "../ui/item-list";
import { Link } from "../ui/link";
import { useSize } from "../ui/use-size";
import { DismissWish } from "../wishes/dismiss-wish";
import { AimsDrawing } from "./aims-drawing";
import { useReview } from "./use-review";

function AimItem({ aim, onDismissed }: { aim: Aim; onDismissed?: () => void }): ReactNode {
  const { href } = useAgent();
  const { key, name, quote, phrases, state, isDirection } = aim;
  const direct = useAgentAction("POST /api/v1/agents/{agent}/review/directions", {
    done: "Its next briefing will suggest it.",
  });
  return (
    <Item
      title={
        <>
          <span className={state === "ghost" ? "font-medium text-wish" : "font-medium"}>{name}</span>{" "}
          <span className="text-[13px] text-muted" title={`Counted by these words: ${phrases.join(", ")}`}>
            · {captionOfAim(aim)}
          </span>
        </>
      }
      detail={
        <>
          <q dir="auto" className="italic">
            {quote.text}
          </q>{" "}
          {quote.path}
        </>
      }
    >
      <div className="flex items-center gap-2 max-sm:basis-full">
        {state === "ghost" &&
          (isDirection ? (
            <Link href={href("/rules")}>See the direction</Link>
          ) : (
            <Button
              small
              aria-label={`Make it a direction: ${name}`}
              onClick={() => direct.mutate({ body: { aim: key } })}
            >
              Make it a direction
            </Button>
          ))}
        <DismissWish wishKey={key} name={`the aim ${name}`} onDone={onDismissed} />
      </div>
    </Item>
  );
}

/** For the dialog of a ghost on the portrait. */
export function AimEvidence({ aimKey, onDismissed }: { aimKey: string; onDismissed: () => void }): ReactNode {
  const { href } = useAgent();
  const aim = useReview().data?.review?.aims.find(({ key }) => key === aimKey);
  return (
    <div>
      <p className="mb-3">
        A review found this aim in its own files. <Link href={href("/review")}>Says against does</Link>
      </p>
      <ItemList>{aim && <AimItem aim={aim} onDismissed={onDismissed} />}</ItemList>
    </div>
  );
}

export function AimsCard({ review }: { review: Review }): ReactNode {
  const { slug } = useAgent();
  const [watch, { width }] = useSize({ width: 900, height: 0 });
  const save = (
    <a
      className={buttonClass({ small: true })}
      download={`${slug}-aims.png`}
      href={pathOf("GET /api/v1/agents/{agent}/review/aims.png", { agent: slug })}
    >
      Save as an image
    </a>
  );
  return (
    <Card
      id="aims"
      title="Says against does"
      aside={save}
      intro={`${headlineOf(review)} A session may serve several. The image holds no quote.`}
    >
      <div ref={watch} className="mx-auto mb-5 max-w-4xl overflow-hidden">
        <AimsDrawing sides={review} width={width} palette={PAGE_PALETTE} />
      </div>
      <ItemList>
        {review.aims.map((aim) => (
          <AimItem key={aim.key} aim={aim} />
        ))}
      </ItemList>
    </Card>
  );
}

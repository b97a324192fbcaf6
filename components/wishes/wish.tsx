import type { ReactNode } from "react";
import { counted } from "@/lib/common/words";
import { wasWishedFirst } from "@/lib/mind/figures/wishes-met";
import { describeInference } from "@/lib/mind/ghosts/words";
import type { WishFigures } from "@/lib/schema/figures/mind";
import { useAgent } from "../data/current-agent";
import { useNames } from "../data/use-names";
import { WishGraft } from "../forest/wish-graft";
import { RowsLink } from "../records/rows-link";
import { EditName } from "../settings/edit-name";
import { formatDay } from "../ui/dates";
import { DismissWish } from "./dismiss-wish";

export function Wish({ wish }: { wish: WishFigures }): ReactNode {
  const { key, label, skillKey, mentions, wishedAt, triedAt, acquiredAt, ghost } = wish;
  const { timeZone } = useAgent();
  const link = useNames("skill").find((skill) => skill.key === skillKey && skillKey !== key);
  const dates = Object.entries({ wished: wishedAt, "first used": triedAt, acquired: acquiredAt })
    .flatMap(([event, at]) => (at ? { event, at } : []))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
    .map(({ event, at }) => `${event} ${formatDay(at, timeZone)}`);
  return (
    <li className="border-t border-line py-3">
      <div className="flex items-start">
        <h3 className="mr-auto font-serif text-xl text-wish italic wrap-anywhere">{label}</h3>
        <EditName kind="wish" nameKey={key} />
        <DismissWish wishKey={key} name={label} />
      </div>
      {link && <p className="text-[13px] wrap-anywhere">Linked to {link.label}</p>}
      <p className="text-[13px] text-muted">
        {!wasWishedFirst(wish) && "It already had this: "}
        {dates.join(" → ")}
      </p>
      <p className="flex flex-wrap gap-x-3 text-[13px] *:py-0.5">
        {mentions > 0 && (
          <RowsLink of="reflections" query={{ wish: key, folded: true }} count={mentions}>
            {counted(mentions, "mention")}
          </RowsLink>
        )}
        {ghost && (
          <RowsLink {...ghost.rows} count={ghost.count}>
            {describeInference(ghost)}
          </RowsLink>
        )}
        {triedAt && !ghost?.workedAt && (
          <RowsLink of="attempts" query={{ [wish.isAbility ? "ability" : "skill"]: skillKey }}>
            Its calls
          </RowsLink>
        )}
        <WishGraft wishKey={key} />
      </p>
    </li>
  );
}

import type { ComponentProps, ReactNode } from "react";
import { countedRecords } from "@/lib/common/nouns";
import type { RecordKind } from "@/lib/schema/records/outcomes";
import { useAgent } from "../data/current-agent";
import { useIsRaw } from "../data/raw";
import { Link } from "../ui/link";

/** What a figure stands for. Without a `count`, it is a way to a list and makes no claim about its length. */
export type Rows = { of: RecordKind; query?: object; count?: number };

type LinkProps = ComponentProps<typeof Link>;

/** A link whose address is made elsewhere. The browser test holds the list that it opens to `data-rows`. */
export function CountedLink({ count, ...props }: LinkProps & { count?: number }): ReactNode {
  return <Link data-rows={count ?? "any"} {...props} />;
}

/** The way from a figure to its records. Among raw figures, it lets in what is set aside, as they do. */
export function RowsLink({ of, query, count, ...props }: Rows & Omit<LinkProps, "href">): ReactNode {
  const { href } = useAgent();
  const show = useIsRaw() ? "all" : undefined;
  const title = count === undefined ? undefined : `Opens ${countedRecords(count, of)}`;
  return <CountedLink href={href(`/${of}`, { show, ...query })} count={count} title={title} {...props} />;
}

import type { UseQueryResult } from "@tanstack/react-query";
import clsx from "clsx";
import type { ReactNode } from "react";
import { describeFailure, hasStatus } from "../data/failure-words";
import { Button } from "./button";

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="mx-auto max-w-md py-8 text-center">
      <p className="font-serif text-xl">{title}</p>
      {children && <div className="mt-1.5 text-[13px] text-muted">{children}</div>}
    </div>
  );
}

/** `doing` says what a long wait is for. */
export function Loading({ className = "h-32", doing }: { className?: string; doing?: string }): ReactNode {
  return (
    <div
      role="status"
      aria-label="Loading"
      className={clsx(
        "grid place-items-center rounded-xl bg-wash text-muted",
        !doing && "motion-safe:animate-pulse",
        className,
      )}
    >
      {doing}
    </div>
  );
}

export function Failure({ error, retry }: { error: Error; retry: () => void }): ReactNode {
  return (
    <div role="alert">
      <Empty title="This did not load">
        <p className="mb-3 wrap-anywhere">{describeFailure(error)}</p>
        {hasStatus(error, 422) && location.search ? (
          <Button onClick={() => location.assign(location.pathname)}>Clear this page’s choices</Button>
        ) : (
          <Button onClick={retry}>Try again</Button>
        )}
      </Empty>
    </div>
  );
}

type LoadedProps<Data> = {
  query: Pick<UseQueryResult<Data>, "data" | "error"> & { refetch: () => unknown };
  /** The size of the placeholder. */
  className?: string;
  doing?: string;
  children: (data: Data) => ReactNode;
};

/** A query's data once it is there, and until then a placeholder or its failure. */
export function Loaded<Data>({
  query: { data, error, refetch },
  className,
  doing,
  children,
}: LoadedProps<Data>): ReactNode {
  if (data !== undefined) return children(data);
  return error ? (
    <Failure error={error} retry={() => void refetch()} />
  ) : (
    <Loading className={className} doing={doing} />
  );
}

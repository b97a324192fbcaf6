import { type MutateOptions, type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import type { RequestOf } from "@/lib/client/request";
import type { Endpoint, ResponseOf } from "@/lib/schema/api";
import { useToast } from "../ui/toasts";
import { countAsSaved, formBeingSubmitted } from "../ui/unsaved";
import { type AgentInputOf, api, describeFailure } from "./api";
import { useAgent } from "./current-agent";

type Edit<E extends Endpoint> = {
  /** The write that takes it back: inputs of the same operation, or any other work. */
  undo: AgentInputOf<E> | AgentInputOf<E>[] | (() => Promise<unknown>);
  /** What was done, where `done` does not say it. */
  said?: string | ((answer: ResponseOf<E>) => string);
  onDone?: () => void;
};

export type AgentAction<E extends Endpoint> = UseMutationResult<ResponseOf<E>, Error, AgentInputOf<E>> & {
  /** A write that replaces or removes something, and so offers an Undo. That outlives the component that asked. */
  edit: (input: AgentInputOf<E>, edit: Edit<E>) => void;
};

/**
 * Writes through an operation of the current agent. It refreshes the page's queries, and says so if it fails.
 * Asking again for the write that is under way does nothing.
 */
export function useAgentAction<E extends Endpoint>(
  endpoint: E,
  { done }: { /** A word of confirmation, for a change that does not show by itself. */ done?: string } = {},
): AgentAction<E> {
  const { slug } = useAgent();
  const queries = useQueryClient();
  const toast = useToast();
  const underWay = useRef<{ asked: string; answer: Promise<ResponseOf<E>>; form?: HTMLFormElement }>(undefined);
  const mutation = useMutation<ResponseOf<E>, Error, AgentInputOf<E>>({
    mutationFn: (input) => api(endpoint, { ...input, agent: slug } as unknown as RequestOf<E>),
    onSuccess: async () => {
      await countAsSaved(underWay.current?.form, queries.invalidateQueries());
      if (done) toast({ text: done });
    },
    onError: (error) => toast({ text: `That did not work. ${describeFailure(error)}`, failed: true }),
  });
  const mutateAsync = (
    input: AgentInputOf<E>,
    options?: MutateOptions<ResponseOf<E>, Error, AgentInputOf<E>>,
  ): Promise<ResponseOf<E>> => {
    const asked = JSON.stringify(input);
    if (underWay.current?.asked === asked) return underWay.current.answer;
    const answer = mutation.mutateAsync(input, options).finally(() => {
      if (underWay.current?.answer === answer) underWay.current = undefined;
    });
    underWay.current = { asked, answer, form: formBeingSubmitted() };
    return answer;
  };
  // `onError` has shown the failure.
  const mutate = (...call: Parameters<typeof mutateAsync>): void => void mutateAsync(...call).catch(() => {});
  const takeBack = async (undo: Edit<E>["undo"]): Promise<void> => {
    if (typeof undo === "function") await undo();
    else for (const input of [undo].flat() as AgentInputOf<E>[]) await mutateAsync(input);
    toast({ text: "Undone." });
  };
  const edit: AgentAction<E>["edit"] = (input, { undo, said = done ?? "Saved.", onDone }) => {
    const offerUndo = (answer: ResponseOf<E>): void => {
      onDone?.();
      toast({ text: typeof said === "string" ? said : said(answer), undo: () => void takeBack(undo).catch(() => {}) });
    };
    mutateAsync(input).then(offerUndo, () => {});
  };
  return { ...mutation, mutate, mutateAsync, edit } as AgentAction<E>;
}

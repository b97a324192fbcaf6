import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import type { RequestOf } from "@/lib/client/request";
import type { Endpoint, ResponseOf } from "@/lib/schema/api";
import { useToast } from "../ui/toasts";
import { type AgentInputOf, api, describeFailure } from "./api";
import { useAgent } from "./current-agent";

/** Writes through an operation of the current agent. It refreshes the page's queries, and says so if it fails. */
export function useAgentAction<E extends Endpoint>(
  endpoint: E,
  { done }: { /** A word of confirmation, for a change that does not show by itself. */ done?: string } = {},
): UseMutationResult<ResponseOf<E>, Error, AgentInputOf<E>> {
  const { slug } = useAgent();
  const queries = useQueryClient();
  const toast = useToast();
  return useMutation<ResponseOf<E>, Error, AgentInputOf<E>>({
    mutationFn: (input) => api(endpoint, { ...input, agent: slug } as unknown as RequestOf<E>),
    onSuccess: async () => {
      await queries.invalidateQueries();
      if (done) toast({ text: done });
    },
    onError: (error) => toast({ text: `That did not work. ${describeFailure(error)}`, failed: true }),
  });
}

import type { Operations } from "./operation";

export const modelOperations = {} satisfies Operations;

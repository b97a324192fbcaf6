import type { Operations } from "./operation";

export const forestOperations = {} satisfies Operations;

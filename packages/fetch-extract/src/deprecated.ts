import * as flow from "@webfetch/flow";

/** @deprecated Import it from `@webfetch/flow`. */
export const readMany: typeof flow.readMany = flow.readMany;
/** @deprecated Import it from `@webfetch/flow`. */
export type ReadManyOptions<T> = flow.ReadManyOptions<T>;
/** @deprecated Import it from `@webfetch/flow`. */
export type ReadOutcome<T> = flow.ReadOutcome<T>;

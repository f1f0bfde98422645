import * as flow from "@webfetch/flow";

/** @deprecated Import it from `@webfetch/flow`. */
export const readMany: typeof flow.readMany = flow.readMany;
/** @deprecated Import it from `@webfetch/flow`. */
export interface ReadManyOptions<T> extends flow.ReadManyOptions<T> {
  isAnswered?: (arrived: T[]) => boolean;
}
/** @deprecated Import it from `@webfetch/flow`. */
export type ReadOutcome<T> = flow.ReadOutcome<T>;

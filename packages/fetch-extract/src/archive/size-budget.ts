import { limitOf } from "../document/size-limit.js";

export const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;

/** Counts bytes against the limit on unpacked size, and throws `too_large` once they pass it. */
export type Spend = (bytes: number) => void;

export function sizeBudget(limit: number): Spend {
  let left = limit;
  return (bytes) => {
    left -= bytes;
    if (left < 0) throw limitOf(limit, "unpacked content", "WEBFETCH_MAX_UNPACKED_MB").refusal();
  };
}

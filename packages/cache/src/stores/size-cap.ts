import { WebfetchError } from "@webfetch/core";

export function checkedSizeCap(maxBytes: number): number {
  if (typeof maxBytes === "number" && maxBytes > 0) return maxBytes;
  throw new WebfetchError("invalid_setting", `The cache's maxBytes is ${String(maxBytes)}.`, {
    hint: "Give a number of bytes above 0.",
  });
}

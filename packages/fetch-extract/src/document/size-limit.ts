import { WebfetchError } from "@webfetch/core";

export const MEGABYTE = 1024 * 1024;

export interface SizeLimit {
  bytes: number;
  /** The error for a document over the limit. */
  refusal(): WebfetchError;
}

export function limitOf(bytes: number, what: string, setting: string): SizeLimit {
  const size = bytes < 1024 ? `${bytes} bytes` : `${Number((bytes / MEGABYTE).toPrecision(3))} MB`;
  return {
    bytes,
    refusal: () =>
      new WebfetchError("too_large", `The document is over the limit of ${size} for ${what}.`, {
        hint: `Try another source, or raise ${setting}.`,
      }),
  };
}

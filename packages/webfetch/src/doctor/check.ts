import { type ErrorCode, WebfetchError } from "@webfetch/core";

/** What was found of one part. Only `failed` means that something configured does not work. */
export interface Finding {
  status: "ok" | "off" | "warning" | "failed";
  detail: string;
  /** The next step. */
  fix?: string;
  code?: ErrorCode;
}

export interface Check extends Finding {
  part: "settings" | "provider" | "site" | "proxy" | "cache" | "models" | "browser";
  /** A provider's or a site's name, or else the part's. */
  name: string;
}

export function failed(thrown: unknown): Finding {
  const { code, message, hint } = WebfetchError.from(thrown);
  return { status: "failed", detail: message, fix: hint, code };
}

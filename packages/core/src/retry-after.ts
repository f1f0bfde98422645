import type { HttpResponse } from "./http.js";

/** The wait a `Retry-After` header asks for, whether in seconds or as a date. */
export function retryAfterMs(headers: HttpResponse["headers"]): number | undefined {
  const value = headers["retry-after"]?.trim() ?? "";
  if (/^\d+(\.\d+)?$/.test(value)) return Math.ceil(Number(value) * 1000);
  const date = /[a-z]/i.test(value) ? Date.parse(value) : Number.NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - Date.now());
}

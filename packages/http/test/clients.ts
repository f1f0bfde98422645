import { onTestFinished } from "vitest";
import { createHttp, type HttpClientOptions, type RequestOptions } from "../src/index.js";

export const { signal } = new AbortController();

/** A resolver that knows only these names, so that no test asks a real one. */
export const resolver = (names: Record<string, string[]>) => async (name: string) =>
  names[name] ?? [];

/** A client that may reach this machine's test servers. */
export function client(options: HttpClientOptions = {}) {
  const http = createHttp({ allowHosts: ["127.0.0.1"], lookup: resolver({}), ...options });
  onTestFinished(() => http.close());
  return http;
}

export function get(url: string, options?: HttpClientOptions, request?: Partial<RequestOptions>) {
  return client(options).request({ url }, { signal, ...request });
}

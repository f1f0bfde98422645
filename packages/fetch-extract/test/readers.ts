import { readFileSync } from "node:fs";
import type { FetchedPage } from "@webfetch/core";
import { mainBlocks, toMarkdown } from "@webfetch/core/page";
import { createHttp, type HttpClientOptions } from "@webfetch/http";
import { onTestFinished } from "vitest";
import { serve } from "#test-support";
import { createReader, type ReaderOptions } from "../src/index.js";

/** A reader that may reach this machine's test servers, and resolves no names. */
export function reader(options: Partial<ReaderOptions> = {}, network: HttpClientOptions = {}) {
  const http = createHttp({ allowHosts: ["127.0.0.1"], lookup: async () => [], ...network });
  const created = createReader({ http, pageTimeoutMs: 40_000, ...options });
  onTestFinished(async () => {
    await created.close();
    await http.close();
  });
  return created;
}

export type Reply =
  string | Uint8Array | { status?: number; headers?: object; body?: string | Uint8Array };

/**
 * Serves `replies` by path. Used as a proxy it stands in for the whole web, and serves them by
 * host and path.
 */
export function site(replies: Record<string, Reply>) {
  return serve(({ url }, response) => {
    const reply = replies[url.pathname] ?? replies[url.host + url.pathname] ?? { status: 404 };
    const isBody = typeof reply === "string" || reply instanceof Uint8Array;
    const { status = 200, headers = {}, body } = isBody ? { body: reply } : reply;
    response.writeHead(status, { ...headers }).end(body);
  });
}

export const markdownOf = ({ page }: FetchedPage) => toMarkdown(mainBlocks(page));

export const article = (fact: string) =>
  `<!doctype html><title>Tides</title><article><h1>Tides</h1><p>${fact} The sea rises and falls twice a day, pulled by the moon and, more weakly, by the sun.</p></article>`;

export const shell = (script: string) =>
  `<!doctype html><title>App</title><body><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div><script>${script}</script></body>`;

export const WALL = `<!doctype html><title>Just a moment...</title><body><h1>Checking your browser before accessing the site</h1><p>Verify you are human. Enable JavaScript and cookies to continue.</p></body>`;

export const libreOfficeFile = (name: string) =>
  readFileSync(new URL(`fixtures/libreoffice/${name}`, import.meta.url));

import type { ServerResponse } from "node:http";
import { serve } from "./servers.js";

type PageHandler = (response: ServerResponse) => unknown;

/** An article of ordinary shape around `body`. */
export function article(title: string, body: string): string {
  return `<!doctype html><html lang="en"><head><title>${title}</title></head><body><main><article><h1>${title}</h1>${body}</article></main></body></html>`;
}

/**
 * A site, and a SearXNG-shaped engine whose hits are all of its pages. `env` points webfetch at both.
 * A page is HTML, or a function that writes the response.
 */
export async function servePages(
  pages: Record<string, string | PageHandler>,
  snippets: Record<string, string> = {},
) {
  const site = await serve(({ url }, response) => {
    const page = pages[url.pathname];
    if (typeof page === "function") return page(response);
    response
      .writeHead(page === undefined ? 404 : 200, { "content-type": "text/html; charset=utf-8" })
      .end(page);
  });
  const engine = await serve((_, response) => {
    const results = Object.keys(pages).map((path) => ({
      url: site.url + path,
      title: `Hit ${path}`,
      content: snippets[path] ?? "",
    }));
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ results, unresponsive_engines: [] }));
  });
  const env = {
    WEBFETCH_PROVIDERS: "searxng",
    SEARXNG_URL: engine.url,
    WEBFETCH_ALLOW_HOSTS: site.host,
  };
  return { site, engine, env };
}

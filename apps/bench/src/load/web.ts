import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { loadPage } from "../recall/questions.js";
import { ordinarySearches } from "../speed/ordinary-searches.js";

export interface Web {
  /** Settings that reach it and nothing else. */
  env: Record<string, string>;
  /** A question that was never asked, whose ten pages have addresses never seen. */
  newQuery(extra?: LargePage): string;
  /** Starts again from the first of the searches, so that two programs get the same ones. */
  rewind(): void;
  delayMs: number;
  close(): void;
}

export interface LargePage {
  bytes: Uint8Array;
  contentType: string;
}

const SITES = 10;

/** A SearXNG-shaped engine and ten sites on loopback, which serve any number of searches at once. */
export async function startWeb(): Promise<Web> {
  const searches = ordinarySearches().map(({ query, results }) => ({
    query,
    pages: results.map((result) => ({ title: result.title, ...loadPage(result) })),
  }));
  const asked: { pages: (LargePage & { title?: string })[] }[] = [];
  let next = 0;

  const answer: RequestListener = (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
    if (pathname === "/search") {
      const number = Number(/\d+$/.exec(searchParams.get("q") ?? "")?.[0]);
      const results = asked[number]?.pages.map(({ title }, at) => ({
        url: `http://${hosts[at]}/${number}/${at}`,
        title,
        content: "",
      }));
      response.writeHead(200, { "content-type": "application/json" });
      return void response.end(JSON.stringify({ results }));
    }
    const [number = 0, at = 0] = pathname.split("/").slice(1).map(Number);
    const page = asked[number]?.pages[at];
    if (!page) return void response.writeHead(404).end();
    setTimeout(
      () => response.writeHead(200, { "content-type": page.contentType }).end(page.bytes),
      web.delayMs,
    );
  };
  const servers = Array.from({ length: SITES }, (_, at) =>
    createServer({ keepAliveTimeout: 120_000 }, answer).listen(0, `127.0.0.${at + 1}`),
  );
  await Promise.all(servers.map((server) => once(server, "listening")));
  const hosts = servers.map((server) => {
    const { address, port } = server.address() as AddressInfo;
    return `${address}:${port}`;
  });

  const web: Web = {
    env: {
      WEBFETCH_PROVIDERS: "searxng",
      SEARXNG_URL: `http://${hosts[0]}`,
      WEBFETCH_PACE: "searxng=1000/s",
      WEBFETCH_ALLOW_HOSTS: hosts.join(","),
      WEBFETCH_MODELS: "off",
    },
    newQuery(extra) {
      const { query, pages } = searches[next++ % searches.length] as (typeof searches)[number];
      return `${query} ${asked.push({ pages: extra ? [...pages.slice(0, -1), extra] : pages }) - 1}`;
    },
    rewind() {
      next = 0;
    },
    delayMs: 0,
    close() {
      for (const server of servers) server.close().closeAllConnections();
    },
  };
  return web;
}

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { loadPage, type Question, type Result } from "./questions.js";

export interface Replay {
  url: string;
  host: string;
  /** Makes this the question that any search is answered for. */
  ask(question: Question): void;
  close(): void;
}

/** A result's own address behind the replay's, so that citing it costs no less than it would. */
export function replayedUrl(origin: string, { url }: Result, position: number): string {
  return `${origin}/${position}/${url.replace(/^https?:\/\//, "").replace(/#.*/, "")}`;
}

/** A SearXNG-shaped server on loopback that gives one question's results, with no snippets, and their pages. */
export async function startReplay(): Promise<Replay> {
  let current: Question | undefined;
  const server = createServer((request, response) => {
    const [, first = ""] = /^\/(\w*)/.exec(request.url ?? "") ?? [];
    const result = current?.results[Number(first)];
    if (first === "search") {
      const results = current?.results.map((each, at) => ({ url: replayedUrl(url, each, at), title: each.title, content: "", score: 1 / (at + 1) }));
      response.writeHead(200, { "content-type": "application/json" });
      response.end(JSON.stringify({ query: current?.query, results, unresponsive_engines: [] }));
    } else if (current && result) {
      const { bytes, contentType } = loadPage(current.set, result.file);
      response.writeHead(200, { "content-type": contentType }).end(bytes);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const url = `http://${host}`;
  return {
    url,
    host,
    ask(question) {
      current = question;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

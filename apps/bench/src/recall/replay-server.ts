import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { loadPage, type Question, type Result } from "./questions.js";

export interface Replay {
  url: string;
  host: string;
  /** Makes this the question that any search is answered for. Its pages take `delayMs` each. */
  ask(question: Question, delayMs?: (position: number) => number): void;
  close(): void;
}

/** A result's own address behind the replay's, so that citing it costs no less than it would. */
export function replayedUrl(origin: string, { url }: Result, position: number): string {
  return `${origin}/${position}/${url.replace(/^https?:\/\//, "").replace(/#.*/, "")}`;
}

/** A SearXNG-shaped server on loopback that gives one question's results, with no snippets, and their pages. */
export async function startReplay(): Promise<Replay> {
  let current: Question | undefined;
  let delayOf = (_position: number): number => 0;
  const server = createServer((request, response) => {
    const [, first = ""] = /^\/(\w*)/.exec(request.url ?? "") ?? [];
    const result = current?.results[Number(first)];
    if (first === "search") {
      const results = current?.results.map((each, at) => ({
        url: replayedUrl(url, each, at),
        title: each.title,
        content: "",
        score: 1 / (at + 1),
      }));
      response.writeHead(200, { "content-type": "application/json" });
      response.end(JSON.stringify({ query: current?.query, results, unresponsive_engines: [] }));
    } else if (result) {
      const due = performance.now() + delayOf(Number(first));
      if (due === Number.POSITIVE_INFINITY) return;
      const { bytes, contentType } = loadPage(result);
      const send = (): void =>
        void response.writeHead(200, { "content-type": contentType }).end(bytes);
      if (due <= performance.now()) send();
      else setTimeout(send, due - performance.now());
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
    ask(question, delayMs = () => 0) {
      delayOf = delayMs;
      current = question;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

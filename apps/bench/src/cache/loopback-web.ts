import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { nameFor } from "./measuring.js";

const PAGES_PER_QUERY = 10;
const PARAGRAPHS = 40;

export interface LoopbackWeb {
  /** `127.0.0.1:PORT` */
  host: string;
  /** The requests so far. */
  counts: { searches: number; pages: number };
  close(): void;
}

export const questionAbout = (town: number): string => `what is the population of ${nameFor(town)}`;

/** What a reply about this town has to contain. */
export const answerAbout = (town: number): string => `The population of ${nameFor(town)} is`;

function pageAbout(name: string, number: number): string {
  const paragraphs = Array.from({ length: PARAGRAPHS }, (_, at) => {
    const [street, trade] = [nameFor(at * 31 + number), nameFor(at * 17 + 500)];
    return `<p>The market on ${street} street opened in ${1700 + at * 7 + number}. Traders brought ${trade} cloth up the river, and sold it beside the old bridge until the railway came. A fair is still held there each spring.</p>`;
  });
  const fact = `<p>The population of ${name} is ${12_000 + number}, by the last census.</p>`;
  return `<html><title>${name} ${number}</title><body><main><h1>${name}</h1>${fact}${paragraphs.join("")}</main></body></html>`;
}

/** A SearXNG-shaped engine that answers after `engineMs`, and ten pages about any made-up town. */
export async function startLoopbackWeb(engineMs: number): Promise<LoopbackWeb> {
  const counts = { searches: 0, pages: 0 };
  const server = createServer(async (request, response) => {
    const url = new URL(request.url ?? "/", `http://${request.headers.host}`);
    const [, name = "", number] = url.pathname.split("/");
    if (name !== "search") {
      counts.pages++;
      return void response
        .setHeader("content-type", "text/html")
        .end(pageAbout(name, Number(number)));
    }
    counts.searches++;
    await sleep(engineMs);
    const town = url.searchParams.get("q")?.replace(/what is the population of | population/, "");
    const results = Array.from({ length: PAGES_PER_QUERY }, (_, at) => ({
      url: `${url.origin}/${town}/${at}`,
      title: town,
      content: "",
    }));
    response.setHeader("content-type", "application/json").end(JSON.stringify({ results }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { host, counts, close: () => server.close().closeAllConnections() };
}

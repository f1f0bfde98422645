import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { HOUR, type Limit, type Reply, SERVICES, type Service } from "./services.js";

/** Long enough that the searches of a burst overlap. */
const LATENCY_MS = 20;
/** Requests that arrive this soon after a refusal were sent before it was heard. */
const IN_FLIGHT_MS = 30_000;

export interface Tally {
  /** When each request was answered or refused, in epoch milliseconds. */
  answered: number[];
  refused: number[];
  /** Requests that came while the service had asked to be left alone. */
  early: number;
}

export interface StandIns {
  origin: string;
  endpoints: Record<string, string>;
  tallies: Record<string, Tally>;
  close(): void;
}

/** How long until every limit has room again; 0 if all have now. */
function waitFor(limits: Limit[], answered: number[], now: number): number {
  const waits = limits.map(({ requests, perMs }) => (answered.at(-requests) ?? 0) + perMs - now);
  return Math.max(0, ...waits);
}

function createStandIn(service: Service, isDown: boolean): [Tally, (url: string) => Reply] {
  const tally: Tally = { answered: [], refused: [], early: 0 };
  let rest = { from: 0, until: 0 };
  const replyTo = (pageUrl: string): Reply => {
    const now = Date.now();
    if (now > rest.from + IN_FLIGHT_MS && now < rest.until) tally.early++;
    const waitMs = waitFor(service.limits, tally.answered, now);
    if (waitMs === 0 && !isDown) {
      tally.answered.push(now);
      return service.results(pageUrl);
    }
    tally.refused.push(now);
    if (isDown) return { status: 503, body: "" };
    if (now >= rest.until) rest = { from: now, until: now + (service.restMs ?? waitMs) };
    return service.refusal(Math.ceil(waitMs / 1000));
  };
  return [tally, replyTo];
}

/** The most of `times` that fall within one hour. */
export function mostInAnHour(times: number[]): number {
  const within = (start: number): number =>
    times.filter((time) => time >= start && time < start + HOUR).length;
  return Math.max(0, ...times.map(within));
}

/** The keyless services on loopback. Each has one hit for a town: its page under `/wiki`. */
export async function startStandIns(down: string[]): Promise<StandIns> {
  const standIns = new Map(
    Object.entries(SERVICES).map(([name, service]) => [
      name,
      createStandIn(service, down.includes(name)),
    ]),
  );
  const server = createServer(async (request, response) => {
    const [, name = "", page] = request.url?.split(/[/?]/) ?? [];
    if (name === "wiki") {
      const html = `<title>${page}</title><p>The population of ${page} is 12,000.</p>`;
      return void response.setHeader("content-type", "text/html").end(html);
    }
    const [, replyTo] = standIns.get(name) ?? [];
    const [, town] = /population[ +]of[ +](\w+)/.exec(request.url + (await text(request))) ?? [];
    const { status = 200, headers, body } = replyTo?.(`${origin}/wiki/${town}`) ?? { status: 404 };
    await sleep(LATENCY_MS);
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    endpoints: Object.fromEntries([...standIns.keys()].map((name) => [name, `${origin}/${name}`])),
    tallies: Object.fromEntries([...standIns].map(([name, [tally]]) => [name, tally])),
    close: () => server.close().closeAllConnections(),
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import { median } from "../averages.js";
import { cpuMs, mainThreadCpuMs, residentMb } from "../speed/processes.js";
import type { Answer, Server } from "./server.js";
import type { LargePage, Web } from "./web.js";

export const PAGE_MS = 300;
const DEADLINE_MS = 20_000;
const PROBE_EVERY_MS = 50;

const p95 = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.95)] ?? Number.NaN;

/** An answer from all the pages. Some pages of the set are walls that no program reads, and those don't count. */
const isWhole = ({ status, body }: Answer): boolean =>
  status === 200 &&
  body.includes("[Fresh") &&
  !/Pages not read:[^.]*(slow|timeout|connection)/.test(body);

/** So many searches, from so many clients that each ask again as soon as they are answered. */
export async function searchAll(
  server: Server,
  web: Web,
  { searches, clients }: { searches: number; clients: number },
): Promise<Answer[]> {
  const answers: Answer[] = [];
  let left = searches;
  const client = async (): Promise<void> => {
    while (left-- > 0) answers.push(await server.search(web.newQuery()));
  };
  await Promise.all(Array.from({ length: clients }, client));
  const failed = answers.find((answer) => !isWhole(answer));
  if (failed) throw new Error(`Unexpected reply: ${failed.status} ${failed.body.slice(0, 400)}`);
  return answers;
}

/** Pings and checks health on a steady beat, so that a stall is counted for as long as it lasts. */
async function probed<T>(
  server: Server,
  work: Promise<T>,
): Promise<{ result: T; ping: number[]; health: number[] }> {
  const [pings, checks]: [Promise<Answer>[], Promise<Answer>[]] = [[], []];
  const timer = setInterval(() => {
    if (pings.length > checks.length) checks.push(server.health());
    else pings.push(server.ping());
  }, PROBE_EVERY_MS);
  const result = await work.finally(() => clearInterval(timer));
  const times = async (answers: Promise<Answer>[]): Promise<number[]> =>
    (await Promise.all(answers)).map(({ status, ms }) => (status === 200 ? ms : Infinity));
  return { result, ping: await times(pings), health: await times(checks) };
}

export async function oneAtATime(
  server: Server,
  web: Web,
  searches: number,
): Promise<{ ms: number; cpuMs: number }> {
  web.delayMs = PAGE_MS;
  const before = cpuMs(server.pid);
  const answers = await searchAll(server, web, { searches, clients: 1 });
  await sleep(PAGE_MS);
  return {
    ms: median(answers.map(({ ms }) => ms)),
    cpuMs: (cpuMs(server.pid) - before) / searches,
  };
}

export async function eightAtOnce(
  server: Server,
  web: Web,
  searches: number,
): Promise<Record<"cpuMs" | "mainShare" | "perSecond" | "ping" | "health", number>> {
  web.delayMs = 0;
  const [all, main, started] = [cpuMs(server.pid), mainThreadCpuMs(server.pid), performance.now()];
  const { ping, health } = await probed(server, searchAll(server, web, { searches, clients: 8 }));
  const seconds = (performance.now() - started) / 1000;
  await sleep(PAGE_MS);
  const used = cpuMs(server.pid) - all;
  return {
    cpuMs: used / searches,
    mainShare: (mainThreadCpuMs(server.pid) - main) / used,
    perSecond: searches / seconds,
    ping: p95(ping),
    health: p95(health),
  };
}

/** 128 clients ask for half a minute, and wait a second after a refusal. */
export async function overload(
  server: Server,
  web: Web,
): Promise<Record<"whole" | "refused" | "other" | "slowest" | "ping" | "health" | "mb", number>> {
  web.delayMs = PAGE_MS;
  const answers: Answer[] = [];
  const until = performance.now() + 30_000;
  let mb = 0;
  const client = async (): Promise<void> => {
    while (performance.now() < until) {
      const answer = await server.search(web.newQuery());
      answers.push(answer);
      mb = Math.max(mb, residentMb(server.pid));
      if (answer.status !== 200) await sleep(1000);
    }
  };
  const { ping, health } = await probed(server, Promise.all(Array.from({ length: 128 }, client)));
  const inTime = answers.filter(({ ms }) => ms <= DEADLINE_MS);
  const whole = inTime.filter(isWhole).length;
  const refused = inTime.filter(({ status }) => status === 429).length;
  return {
    whole,
    refused,
    other: answers.length - whole - refused,
    slowest: Math.max(...answers.map(({ ms }) => ms)),
    ping: p95(ping),
    health: p95(health),
    mb,
  };
}

/** The longest that a ping waits while a page is searched, and searched again with another budget. */
export async function stallFrom(server: Server, web: Web, page: LargePage): Promise<number> {
  web.delayMs = 0;
  const query = web.newQuery(page);
  const twice = server.search(query).then(() => server.search(query, 1500));
  const { ping, health } = await probed(
    server,
    twice.then(() => sleep(1000)),
  );
  return Math.max(...ping, ...health);
}

/** Resident memory, as the median over each fifth of the searches. */
export async function memoryOver(server: Server, web: Web, searches: number): Promise<number[]> {
  web.delayMs = 0;
  const fifths: number[] = [];
  while (fifths.length < 5) {
    const samples: number[] = [];
    const timer = setInterval(() => samples.push(residentMb(server.pid)), 100);
    await searchAll(server, web, { searches: searches / 5, clients: 4 }).finally(() =>
      clearInterval(timer),
    );
    fifths.push(median(samples));
  }
  return fifths;
}

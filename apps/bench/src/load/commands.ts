import type { Command } from "commander";
import { mean } from "../averages.js";
import { repoPath } from "../paths.js";
import { FIRST_RELEASE } from "../peers/first-release.js";
import { firstReleaseCheckout } from "../peers/first-release-checkout.js";
import { markdownTable, publish } from "../report.js";
import { largeJson, longArticle } from "./large-pages.js";
import {
  eightAtOnce,
  memoryOver,
  oneAtATime,
  overload,
  PAGE_MS,
  searchAll,
  stallFrom,
} from "./scenarios.js";
import { type Server, startServer } from "./server.js";
import { startWeb, type Web } from "./web.js";

/** A figure, or one whose ratio to the first release's is the target. */
type Figure = string | { text: string; value: number };

const WARM_UP = 10;
const ROUNDS = 2;
const ms = (value: number): string => `${value.toFixed(0)} ms`;
const meanOf = <K extends string>(rounds: Record<K, number>[], key: K): number =>
  mean(rounds.map((round) => round[key]));

/** The programs take turns on the same searches, so that a slow spell of the machine hits both. */
async function inTurns<T>(
  servers: Server[],
  web: Web,
  rounds: number,
  measure: (server: Server) => Promise<T>,
): Promise<T[][]> {
  const results = servers.map((): T[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, server] of servers.entries()) {
      web.rewind();
      results[at]?.push(await measure(server));
    }
  }
  return results;
}

async function measure(
  servers: Server[],
  web: Web,
  searches: number,
): Promise<[string, Figure[]][]> {
  const each = async <T>(work: (server: Server) => Promise<T>): Promise<T[]> =>
    (await inTurns(servers, web, 1, work)).flat() as T[];
  await each((server) => searchAll(server, web, { searches: WARM_UP, clients: 1 }));
  // First, so that the rest is of servers whose code is compiled.
  const memory = await each((server) => memoryOver(server, web, searches));
  const alone = await inTurns(servers, web, ROUNDS, (server) => oneAtATime(server, web, 20));
  const eight = await inTurns(servers, web, ROUNDS, (server) => eightAtOnce(server, web, 64));
  const crowd = await each((server) => overload(server, web));
  const json = await each((server) => stallFrom(server, web, largeJson()));
  const article = await each((server) => stallFrom(server, web, longArticle()));
  const cpu = (rounds: { cpuMs: number }[]): Figure => ({
    text: ms(meanOf(rounds, "cpuMs")),
    value: meanOf(rounds, "cpuMs"),
  });
  return [
    [
      `A fresh search, as a ratio to its pages' ${PAGE_MS} ms`,
      alone.map((rounds) => (meanOf(rounds, "ms") / PAGE_MS).toFixed(2)),
    ],
    ["CPU a search, one at a time", alone.map(cpu)],
    ["CPU a search, eight at once", eight.map(cpu)],
    [
      "Share of it on the protocol thread",
      eight.map((rounds) => meanOf(rounds, "mainShare").toFixed(2)),
    ],
    [
      "New searches a second, eight at once",
      eight
        .map((rounds) => meanOf(rounds, "perSecond"))
        .map((value) => ({ text: value.toFixed(1), value })),
    ],
    [
      "Ping and `/healthz`, p95, 8 clients",
      eight.map((rounds) => `${ms(meanOf(rounds, "ping"))} and ${ms(meanOf(rounds, "health"))}`),
    ],
    ["The same, 128 clients", crowd.map(({ ping, health }) => `${ms(ping)} and ${ms(health)}`)],
    [
      "128 clients: whole answers, 429s, and late or broken calls",
      crowd.map(({ whole, refused, other }) => `${whole}, ${refused} and ${other}`),
    ],
    ["Their slowest call", crowd.map(({ slowest }) => `${(slowest / 1000).toFixed(1)} s`)],
    ["Longest ping beside an 18 MB JSON page", json.map(ms)],
    ["Longest ping beside a 1.4 MB article", article.map(ms)],
    [
      `Memory in each fifth of ${searches} searches, MB`,
      memory.map((fifths) => fifths.map((mb) => mb.toFixed(0)).join(", ")),
    ],
    ["Most memory with 128 clients", crowd.map(({ mb }) => `${mb.toFixed(0)} MB`)],
  ];
}

function cells([before = "", now = ""]: Figure[]): string[] {
  if (typeof before === "string" || typeof now === "string") return [`${before}`, `${now}`];
  return [before.text, `${now.text} (${(now.value / before.value).toFixed(2)} times)`];
}

export function addLoadCommands(program: Command): void {
  program
    .command("load")
    .description("The team server under load, beside the first release's (Linux)")
    .option("--searches <count>", "how many searches the memory is followed over", Number, 1000)
    .action(async ({ searches }: { searches: number }) => {
      const checkouts = [firstReleaseCheckout(), repoPath()];
      const web = await startWeb();
      const servers = await Promise.all(checkouts.map((each) => startServer(each, web.env)));
      try {
        const rows = (await measure(servers, web, searches)).map(([name, both]) => [
          name,
          ...cells(both),
        ]);
        publish("load", markdownTable(["Measure", `Commit ${FIRST_RELEASE}`, "Now"], rows));
      } finally {
        await Promise.all(servers.map((server) => server.close()));
        web.close();
      }
    });
}

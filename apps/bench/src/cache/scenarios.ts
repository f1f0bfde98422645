import { setTimeout as sleep } from "node:timers/promises";
import { inParallel, nameFor, percentile } from "./measuring.js";
import type { Replica, Reply } from "./processes.js";
import { ask, type Team, withTeam } from "./team.js";

export interface Verdict {
  scenario: string;
  result: string;
  passed: boolean;
}

const BUSY_PAUSE_MS = 250;
/** Resident memory swings with the collector, so flat means within this factor. */
const FLAT = 1.25;

const tally = (replies: Reply[], outcome: Reply["outcome"]): number =>
  replies.filter((reply) => reply.outcome === outcome).length;

export function identicalSearches(): Promise<Verdict> {
  const flags = ["--concurrency", "50"];
  return withTeam(
    { replicas: 3, cache: "redis", engineMs: 300, flags },
    async ({ replicas, web }) => {
      const answers = tally(
        await inParallel(50, 50, (turn) => ask(replicas[turn % 3], 1)),
        "answer",
      );
      return {
        scenario: "50 identical searches at once, three replicas",
        result: `${answers} answers; engine requests: ${web.counts.searches}; page requests: ${web.counts.pages}`,
        passed: answers === 50 && web.counts.searches === 1,
      };
    },
  );
}

/** Of ten searches one is new, one is forced, two are reworded and six are repeats. */
function mixedSearch(replica: Replica | undefined, turn: number): Promise<Reply> {
  const town = turn % 37;
  if (turn % 10 === 0) return ask(replica, 1000 + turn);
  if (turn % 10 === 1) return ask(replica, town, { force_fresh: true });
  return ask(replica, town, turn % 10 < 4 ? { query: `${nameFor(town)} population` } : {});
}

async function residentMb(replicas: Replica[]): Promise<number> {
  const sizes = await Promise.all(
    replicas.map((replica) => replica.metric("process_resident_memory_bytes")),
  );
  return Math.round(Math.max(...sizes) / 1e6);
}

async function cachesAgain({ replicas: [one, other] }: Team): Promise<boolean> {
  await ask(one, 999);
  return (await ask(other, 999)).text.includes("[Cached");
}

export function underFailures(searches: number): Promise<Verdict> {
  const flags = ["--concurrency", "8", "--queue", "6"];
  return withTeam({ replicas: 3, cache: "redis", engineMs: 20, flags }, async (team) => {
    const { replicas, redis } = team;
    const [doomed, survivors] = [replicas[2], replicas.slice(0, 2)];
    let live = replicas;
    let lostElsewhere = 0;
    const memory: number[] = [];
    const at = (share: number): number => Math.floor(searches * share);
    const replies = await inParallel(searches, 32, async (turn) => {
      if (turn === at(0.2))
        await redis
          .stop()
          .then(() => sleep(1500))
          .then(() => redis.start());
      if (turn === at(0.4)) {
        // As a load balancer would, we send it nothing more: only calls already there can fail.
        live = survivors;
        await doomed?.kill();
      }
      if (turn === at(0.6) || turn === searches - 1) memory.push(await residentMb(survivors));
      const replica = live[turn % live.length];
      const reply = await mixedSearch(replica, turn);
      if (reply.outcome === "lost" && replica !== doomed) lostElsewhere++;
      if (reply.outcome === "busy") await sleep(BUSY_PAUSE_MS);
      return reply;
    });
    const [earlier = 0, last = 0] = memory;
    const failed = tally(replies, "error") + lostElsewhere;
    const resumed = await cachesAgain(team);
    return {
      scenario: `${searches.toLocaleString("en-US")} mixed searches, 32 at a time; Redis restarted, one replica of three killed`,
      result: [
        `${tally(replies, "answer")} answers, ${tally(replies, "busy")} told 429, ${tally(replies, "lost") - lostElsewhere} lost with the replica, ${failed} other failures`,
        `largest replica ${earlier} MB at 60% and ${last} MB at the end`,
        resumed ? "caching resumed" : "caching did not resume",
      ].join("; "),
      passed: failed === 0 && resumed && last <= earlier * FLAT,
    };
  });
}

export function oneSqliteFile(): Promise<Verdict> {
  return withTeam({ replicas: 8, cache: "sqlite", engineMs: 20 }, async ({ replicas }) => {
    const replies = await inParallel(400, 16, (turn) => mixedSearch(replicas[turn % 8], turn));
    const warnings = replicas.flatMap((replica) => replica.warnings);
    for (const warning of warnings) console.error(warning);
    return {
      scenario: "400 mixed searches, eight processes on one new SQLite file",
      result: `${tally(replies, "answer")} answers, ${tally(replies, "lost")} lost, ${warnings.length} warnings`,
      passed: tally(replies, "answer") === 400 && warnings.length === 0,
    };
  });
}

export function cachedThroughput(cache: "redis" | "sqlite", searches: number): Promise<Verdict> {
  const towns = 20;
  return withTeam({ replicas: 1, cache, engineMs: 0 }, async ({ replicas, web }) => {
    const replica = replicas[0] as Replica;
    const run = (count: number): Promise<Reply[]> =>
      inParallel(count, 1, (turn) => ask(replica, turn % towns));
    await run(towns * 5);
    const [requestsBefore, cpuBefore] = [
      web.counts.searches + web.counts.pages,
      await replica.metric("process_cpu_seconds_total"),
    ];
    const replies = await run(searches);
    const cpuSeconds = (await replica.metric("process_cpu_seconds_total")) - cpuBefore;
    const [p50, p99] = [0.5, 0.99].map((share) =>
      percentile(
        replies.map(({ ms }) => ms),
        share,
      ).toFixed(1),
    );
    return {
      scenario: `Cached searches of ten 9 KB pages over HTTP, one at a time, ${cache === "redis" ? "Redis" : "SQLite"}`,
      result: `${Math.round(searches / cpuSeconds)} a second per core of the server; p50 ${p50} ms, p99 ${p99} ms`,
      passed:
        tally(replies, "answer") === searches &&
        web.counts.searches + web.counts.pages === requestsBefore,
    };
  });
}

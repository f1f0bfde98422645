import { join } from "node:path";
import { answerAbout, type LoopbackWeb, questionAbout, startLoopbackWeb } from "./loopback-web.js";
import { inTempFolder } from "./measuring.js";
import { RedisServer, Replica } from "./processes.js";

export interface TeamPlan {
  replicas: number;
  cache: "redis" | "sqlite";
  engineMs: number;
  flags?: string[];
}

export interface Team {
  replicas: Replica[];
  redis: RedisServer;
  web: LoopbackWeb;
}

/** Runs a scenario on real servers that share one cache, and stops them whatever happens. */
export function withTeam<T>(plan: TeamPlan, scenario: (team: Team) => Promise<T>): Promise<T> {
  return inTempFolder(async (folder) => {
    const team: Team = {
      replicas: [],
      redis: new RedisServer(),
      web: await startLoopbackWeb(plan.engineMs),
    };
    try {
      if (plan.cache === "redis") await team.redis.start();
      const env = {
        WEBFETCH_HOME: folder,
        WEBFETCH_CACHE: plan.cache === "redis" ? team.redis.url : join(folder, "cache.db"),
        WEBFETCH_PROVIDERS: "searxng",
        SEARXNG_URL: `http://${team.web.host}`,
        WEBFETCH_ALLOW_HOSTS: team.web.host,
        WEBFETCH_MODELS: "off",
      };
      team.replicas = Array.from(
        { length: plan.replicas },
        () => new Replica(env, plan.flags ?? []),
      );
      await Promise.all(team.replicas.map((replica) => replica.ready()));
      return await scenario(team);
    } finally {
      await Promise.all([...team.replicas.map((replica) => replica.kill()), team.redis.stop()]);
      team.web.close();
    }
  });
}

/** Asks about a town. A reply without the town's own fact counts as an error. */
export async function ask(
  replica: Replica | undefined,
  town: number,
  input: Record<string, unknown> = {},
): ReturnType<Replica["search"]> {
  if (!replica) throw new Error("No replica is left.");
  const reply = await replica.search({ query: questionAbout(town), ...input });
  const isWrong = reply.outcome === "answer" && !reply.text.includes(answerAbout(town));
  if (isWrong || reply.outcome === "error") console.error(`Bad reply: ${reply.text.slice(0, 400)}`);
  return isWrong ? { ...reply, outcome: "error" } : reply;
}

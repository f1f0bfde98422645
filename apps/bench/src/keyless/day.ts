import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Pipeline } from "webfetch";
import { answerAbout, questionAbout } from "../cache/loopback-web.js";
import { HOUR } from "./services.js";
import { mostInAnHour, startStandIns, type Tally } from "./stand-ins.js";

const BURST = 5;
/** A hundred bursts fill eight hours. */
const GAP_MS = (8 * HOUR) / 100;
/** Asked in every burst, a service that refuses would be asked 62 times an hour. */
const MOST_REFUSALS_AN_HOUR = 15;

export interface DayPlan {
  searches: number;
  /** The services that answer 503 all day. */
  down?: string[];
}

export interface Day {
  /** Replies that hold the fact that was asked for. */
  answered: number;
  tallies: Record<string, Tally>;
  /** Some service was asked while it should have been resting, or kept being asked in vain. */
  isHammered: boolean;
}

/** Different searches in bursts, with no key. The clock jumps between bursts, and runs within one. */
export async function simulateDay({ searches, down = [] }: DayPlan): Promise<Day> {
  const { origin, endpoints, tallies, close } = await startStandIns(down);
  const home = mkdtempSync(join(tmpdir(), "webfetch-bench-"));
  const allowHosts = ["127.0.0.1"];
  // A provider that has no stand-in ends at this proxy, which relays nothing.
  const env = { HTTPS_PROXY: origin };
  const pipeline = new Pipeline({ env, home, endpoints, allowHosts, models: "off" });
  const isAnswered = (town: number): Promise<boolean> =>
    pipeline.search(questionAbout(town)).then(
      ({ sources }) => JSON.stringify(sources).includes(answerAbout(town)),
      () => false,
    );

  const realNow = Date.now;
  let skippedMs = 0;
  let answered = 0;
  Date.now = () => realNow() + skippedMs;
  try {
    for (let first = 0; first < searches; first += BURST, skippedMs += GAP_MS) {
      const burst = Array.from({ length: BURST }, (_, at) => isAnswered(first + at));
      answered += (await Promise.all(burst)).filter(Boolean).length;
    }
  } finally {
    Date.now = realNow;
    await pipeline.close();
    close();
    rmSync(home, { recursive: true, force: true });
  }
  const isHammered = Object.values(tallies).some(
    ({ early, refused }) => early > 0 || mostInAnHour(refused) > MOST_REFUSALS_AN_HOUR,
  );
  return { answered, tallies, isHammered };
}

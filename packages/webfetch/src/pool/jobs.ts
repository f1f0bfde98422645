import { packJob } from "@webfetch/cache/pack-job";
import type { Page } from "@webfetch/core";
import { parseJob } from "@webfetch/fetch-extract/parse-job";
import { looksAnsweredJob, rankJob, warmUp } from "./rank-job.js";

/** All that a pool's thread does. Each takes and returns what threads can exchange. */
export const JOBS = {
  warmUp,
  parse: parseJob,
  looksAnswered: looksAnsweredJob,
  rank: rankJob,
  pack: ({ page }: { page: Page }) => packJob(page),
};

export type JobName = keyof typeof JOBS;
export type Input<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export function runJob<Name extends JobName>(
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  const job = JOBS[name] as (input: Input<Name>) => Promise<Output<Name>>;
  return job(input);
}

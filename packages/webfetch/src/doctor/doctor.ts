import { type CallContext, withDeadline } from "@webfetch/core";
import { type PipelineOptions, resolveSettings, type Settings } from "../settings/resolve.js";
import { createParts, type Parts } from "../stages/parts.js";
import { type Check, failed } from "./check.js";
import { MACHINE_CHECKS } from "./machine-checks.js";
import { checkProviders } from "./provider-checks.js";
import { createRecorder, type RecordedReply, type Recorder } from "./recorder.js";
import { checkSites } from "./site-checks.js";

export interface DoctorReport {
  /** No check failed. */
  ok: boolean;
  checks: Check[];
  /** What the providers answered, if `keepReplies` was set. */
  replies?: RecordedReply[];
}

type Findings = Omit<DoctorReport, "ok">;

/** A proxy that takes connections may still refuse requests, which only a search shows. */
function withProxyFault(checks: Check[]): Check[] {
  const fault = checks.find(({ part, code }) => part === "provider" && code === "proxy_failed");
  return checks.map((check) =>
    fault && check.part === "proxy" && check.status === "ok"
      ? {
          ...fault,
          part: "proxy",
          name: "proxy",
          detail: "It takes connections, but refused a search.",
        }
      : check,
  );
}

async function runChecks(
  settings: Settings,
  parts: Parts,
  context: CallContext,
  recorder?: Recorder,
): Promise<Check[]> {
  const names = Object.keys(MACHINE_CHECKS) as (keyof typeof MACHINE_CHECKS)[];
  const machine = names.map(async (part) => ({
    part,
    name: part,
    ...(await MACHINE_CHECKS[part](settings, parts, context).catch(failed)),
  }));
  const found = await Promise.all([
    checkProviders(settings, parts, context, recorder),
    ...machine,
    checkSites(settings, parts, context),
  ]);
  return withProxyFault(found.flat());
}

async function examine(options: PipelineOptions, keepReplies: boolean): Promise<Findings> {
  const settings = resolveSettings(options);
  const parts = await createParts(settings);
  const unbounded = { ms: Number.POSITIVE_INFINITY, what: "The checks" };
  const recorder = keepReplies ? createRecorder(settings) : undefined;
  const checks = await withDeadline({ emit: settings.onEvent }, unbounded, (context) =>
    runChecks(settings, parts, context, recorder),
  ).finally(parts.close);
  return recorder ? { checks, replies: recorder.replies() } : { checks };
}

/**
 * Checks what a pipeline with these options would use, by using it: each provider gets one search.
 * Never rejects, and shows no key.
 */
export async function doctor(
  options: PipelineOptions = {},
  { keepReplies = false }: { keepReplies?: boolean } = {},
): Promise<DoctorReport> {
  const found = await examine(options, keepReplies).catch(
    (thrown): Findings => ({
      checks: [{ part: "settings", name: "settings", ...failed(thrown) }],
    }),
  );
  return { ok: found.checks.every(({ status }) => status !== "failed"), ...found };
}

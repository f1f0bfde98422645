import { callTool, type WebfetchEvent } from "webfetch";
import { nextCommand } from "../next-command.js";
import { type CommonFlags, withPipeline } from "../session.js";
import { explain, type Moment } from "../terminal/explain.js";
import { printJson } from "../terminal/output.js";
import { printReply } from "../terminal/reply.js";

interface SearchFlags extends CommonFlags {
  maxTokens?: number;
  includeDomains?: string[];
  excludeDomains?: string[];
  timeRange?: string;
  freshness?: string;
  forceFresh?: boolean;
  fullResults?: boolean;
  explain?: boolean;
}

export async function search(query: string, flags: SearchFlags): Promise<void> {
  const input = {
    query,
    max_tokens: flags.maxTokens,
    include_domains: flags.includeDomains,
    exclude_domains: flags.excludeDomains,
    time_range: flags.timeRange,
    freshness: flags.freshness,
    force_fresh: flags.forceFresh,
    full_results: flags.fullResults,
  };
  const moments: Moment[] = [];
  const started = performance.now();
  const onEvent = (event: WebfetchEvent): void =>
    void moments.push({ event, at: performance.now() - started });
  const { text, result, error } = await withPipeline(flags, (pipeline) =>
    callTool("web_search", input, {
      pipeline,
      onEvent,
      nextCall: nextCommand({ ...flags, maxTokens: undefined }),
    }),
  );
  if (flags.explain && moments.length > 0) console.error(explain(moments));
  if (error) throw error;
  if (flags.json) printJson(result);
  else printReply(text, { query, hasPassages: result.sources.length > 0 });
}

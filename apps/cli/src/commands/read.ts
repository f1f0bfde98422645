import { callTool, type HandlerOptions, type Pipeline } from "webfetch";
import { type LocalInput, readLocalInput } from "../local-input.js";
import { nextCommand } from "../next-command.js";
import { type CommonFlags, withPipeline } from "../session.js";
import { printJson } from "../terminal/output.js";
import { printReply } from "../terminal/reply.js";

interface ReadFlags extends CommonFlags {
  query?: string;
  section?: string;
  offset?: number;
  maxPages?: number;
  maxTokens?: number;
  forceFresh?: boolean;
}

/** The pipeline, but reading bytes that the user handed over. A model's tool can't do that. */
function reading({ bytes, url }: LocalInput, pipeline: Pipeline): HandlerOptions["pipeline"] {
  return {
    read: (_, options) => pipeline.extract(bytes, { ...options, url }),
    search: (...args) => pipeline.search(...args),
    passages: (...args) => pipeline.passages(...args),
    searchPage: (...args) => pipeline.searchPage(...args),
  };
}

export async function read(url: string, flags: ReadFlags): Promise<void> {
  const { query, section, offset } = flags;
  const input = {
    url,
    query,
    section,
    offset,
    max_pages: flags.maxPages,
    max_tokens: flags.maxTokens,
    force_fresh: flags.forceFresh,
  };
  const confined = flags.dir && /^file:/i.test(url);
  const local = confined ? undefined : await readLocalInput(url);
  const { text, result, error } = await withPipeline(flags, (pipeline) =>
    callTool("fetch_url", input, {
      pipeline: local ? reading(local, pipeline) : pipeline,
      nextCall: nextCommand(flags),
    }),
  );
  if (error) throw error;
  const { cached, ageMs, stale, notes, sources, confidence, next } = result;
  const { passages = [], ...source } = sources[0] ?? {};
  if (flags.json && result.pagesRead) printJson(result);
  else if (flags.json)
    printJson({
      ...source,
      cached,
      ageMs,
      stale,
      markdown: passages.join("\n"),
      notes,
      confidence,
      next,
    });
  else printReply(text, { query: query ?? "", hasPassages: passages.length > 0 });
}

import { callTool, type HandlerOptions, type Pipeline } from "webfetch";
import { type LocalInput, readLocalInput } from "../local-input.js";
import { type CommonFlags, withPipeline } from "../session.js";
import { printJson } from "../terminal/output.js";
import { printReply } from "../terminal/reply.js";

interface ReadFlags extends CommonFlags {
  query?: string;
  section?: string;
  offset?: number;
  maxTokens?: number;
  forceFresh?: boolean;
}

function quoted(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32"
    ? `"${word.replaceAll('"', '""')}"`
    : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The next command keeps the flags that decide what can be read, and how much at a time. */
function nextCommand({
  config,
  dir = [],
  offline,
  maxTokens,
}: ReadFlags): HandlerOptions["nextCall"] {
  const flag = (name: string, value?: string | number): string[] =>
    value ? [name, quoted(String(value))] : [];
  return ({ url, section, offset }) =>
    [
      `webfetch read ${quoted(url)}`,
      ...flag("--config", config),
      ...dir.flatMap((folder) => flag("--dir", folder)),
      ...(offline ? ["--offline"] : []),
      ...flag("-n", maxTokens),
      ...flag("--section", section),
      `--offset=${offset}`,
    ].join(" ");
}

/** The pipeline, but reading bytes that the user handed over. A model's tool can't do that. */
function reading({ bytes, url }: LocalInput, pipeline: Pipeline): HandlerOptions["pipeline"] {
  return {
    read: (_, options) => pipeline.extract(bytes, { ...options, url }),
    search: (...args) => pipeline.search(...args),
    passages: (...args) => pipeline.passages(...args),
  };
}

export async function read(url: string, flags: ReadFlags): Promise<void> {
  const { query, section, offset } = flags;
  const input = {
    url,
    query,
    section,
    offset,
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
  const { cached, ageMs, stale, notes, sources } = result;
  const { passages = [], ...source } = sources[0] ?? {};
  if (flags.json)
    printJson({ ...source, cached, ageMs, stale, markdown: passages.join("\n"), notes });
  else printReply(text, { query: query ?? "", hasPassages: passages.length > 0 });
}

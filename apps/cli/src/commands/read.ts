import { callTool, type HandlerOptions, type Picture, type Pipeline } from "webfetch";
import { type LocalInput, readLocalInput } from "../local-input.js";
import { nextCommand } from "../next-command.js";
import { mediaTypeOf, savePicture } from "../save-picture.js";
import { type CommonFlags, withPipeline } from "../session.js";
import { printJson } from "../terminal/output.js";
import { printReply } from "../terminal/reply.js";

interface ReadFlags extends CommonFlags {
  query?: string;
  section?: string;
  offset?: number;
  maxPages?: number;
  image?: string;
  maxTokens?: number;
  forceFresh?: boolean;
}

/** The pipeline, but reading any bytes that the user handed over. A model's tool can't do that. */
function reading(
  local: LocalInput | undefined,
  pipeline: Pipeline,
  mediaType?: Picture["mediaType"],
): HandlerOptions["pipeline"] {
  return {
    read: (url, options) =>
      local
        ? pipeline.extract(local.bytes, { ...options, url: local.url })
        : pipeline.read(url, options),
    picture: (url, options) =>
      pipeline.picture(local?.url ?? url, { ...options, bytes: local?.bytes, mediaType }),
    askSite: local ? undefined : (...args) => pipeline.askSite(...args),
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
    image: flags.image !== undefined,
    max_tokens: flags.maxTokens,
    force_fresh: flags.forceFresh,
  };
  const mediaType = mediaTypeOf(flags.image);
  const confined = flags.dir && /^file:/i.test(url);
  const local = confined ? undefined : await readLocalInput(url);
  const { text, result, image, error } = await withPipeline(flags, (pipeline) =>
    callTool("fetch_url", input, {
      pipeline: reading(local, pipeline, mediaType),
      nextCall: nextCommand(flags),
    }),
  );
  if (error) throw error;
  const { cached, ageMs, stale, notes, sources, confidence, next } = result;
  const { passages = [], ...source } = sources[0] ?? {};
  const saved = image && (await savePicture(image, flags.image));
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
      image: image && { ...image, data: undefined, file: flags.image },
    });
  else
    printReply(saved ? `${text}\n${saved}` : text, {
      query: query ?? "",
      hasPassages: passages.length > 0,
    });
}

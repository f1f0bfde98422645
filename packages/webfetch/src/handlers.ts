import {
  callTool as callOn,
  type ToolOptions,
  type ToolPipeline,
  type ToolReply,
  textOf,
} from "@webfetch/tools";
import { Pipeline } from "./pipeline.js";

/** Without a `pipeline`, one made from the environment is shared by all such calls. */
export type HandlerOptions = Partial<ToolOptions>;

let shared: Pipeline | undefined;

function sharedPipeline(): Pipeline {
  shared ??= new Pipeline();
  return shared;
}

// Made inside the call, so that a bad setting becomes a reply like any other failure.
const onDemand: ToolPipeline = {
  search: (...args) => sharedPipeline().search(...args),
  read: (...args) => sharedPipeline().read(...args),
  askSite: (...args) => sharedPipeline().askSite(...args),
  picture: (...args) => sharedPipeline().picture(...args),
  passages: (...args) => sharedPipeline().passages(...args),
  searchPage: (...args) => sharedPipeline().searchPage(...args),
};

export function withPipeline(options?: HandlerOptions): ToolOptions {
  return { ...options, pipeline: options?.pipeline ?? onDemand };
}

/** Runs `web_search` or `fetch_url` on whatever a model sent. It never rejects. */
export function callTool(
  name: string,
  input: unknown,
  options?: HandlerOptions,
): Promise<ToolReply> {
  return callOn(name, input, withPipeline(options));
}

/** The reply to a `web_search` call, a failure included, as text. It never rejects. */
export async function handleWebSearch(input: unknown, options?: HandlerOptions): Promise<string> {
  return (await callTool("web_search", input, options)).text;
}

/** The reply to a `fetch_url` call, a failure included, as text. It never rejects. */
export async function handleFetchUrl(input: unknown, options?: HandlerOptions): Promise<string> {
  return textOf(await callTool("fetch_url", input, options));
}

import type { McpServerFactory } from "@modelcontextprotocol/server";
import { Pipeline, type PipelineOptions, type WebfetchEvent } from "webfetch";
import type { CommandLine } from "../command-line.js";
import { type ServerOptions, serverFor } from "../create-server.js";
import { chosenTools, withOptionalTools } from "../optional-tools.js";
import { arrivalOf } from "./exchange.js";
import { HttpServer } from "./http-server.js";
import { log } from "./log.js";
import { Metrics } from "./metrics.js";
import { httpSettings } from "./settings.js";

interface Setup {
  env: Record<string, string | undefined>;
  notes: string[];
}

/** Serves a team until `stop` resolves, then drains. Resolves to the pipeline, for closing. */
export async function serveOnHttp(
  flags: CommandLine,
  { env, notes }: Setup,
  stop: Promise<unknown>,
): Promise<Pipeline> {
  const settings = httpSettings(flags, env);
  const metrics = new Metrics();
  const warn = (message: string): void => log("warn", "warning", { message });
  const onEvent = (event: WebfetchEvent): void =>
    event.type === "warning" ? warn(event.message) : metrics.event(event);
  const options: PipelineOptions = {
    env,
    dirs: flags.dir,
    privateQueries: true,
    longLived: true,
    onEvent,
  };
  const pipeline = new Pipeline(options);

  const chosen = chosenTools(flags, env);
  // One caller's word would be served to all the others.
  const tools = chosen.filter((name) => name !== "save_finding");
  if (tools.length < chosen.length) warn("save_finding is not offered over HTTP.");
  for (const note of notes) warn(note);

  const onCall: ServerOptions["onCall"] = ({ tool, input, reply, ms }) => {
    const outcome = reply.error?.code ?? "ok";
    metrics.toolCall(tool, outcome, ms);
    const asked = settings.logQueries ? { input } : {};
    log("info", "tool_call", {
      tool,
      outcome,
      cached: reply.result?.cached,
      ms: Math.round(ms),
      ...asked,
    });
  };
  const factory: McpServerFactory = ({ requestInfo }) =>
    withOptionalTools(serverFor({ pipeline, onCall }, arrivalOf(requestInfo)), tools, options);
  const server = new HttpServer(
    factory,
    { ...settings, callTimeoutMs: pipeline.callTimeoutMs },
    metrics,
  );
  log("info", "listening", { url: await server.listen() });
  // Loads the code and starts the threads before a crowd can. A real call will report any fault.
  pipeline.extract("<p>Ready.</p>", { url: "http://localhost/ready.html" }).catch(() => {});

  await stop;
  log("info", "draining");
  await server.drain();
  log("info", "stopped");
  return pipeline;
}

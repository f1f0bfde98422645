#!/usr/bin/env node
import { loadEnvironment, Pipeline, type PipelineOptions, WebfetchError } from "webfetch";
import { VERSION } from "./about.js";
import { type CommandLine, HELP, readCommandLine } from "./command-line.js";
import { createServer } from "./create-server.js";
import { chosenTools, withOptionalTools } from "./optional-tools.js";
import { serveOnStdio } from "./stdio.js";
import { setV8Flags } from "./v8-flags.js";

type Setup = Awaited<ReturnType<typeof loadEnvironment>>;

/** How long workers, a browser and the cache get to close before the process ends regardless. */
const CLOSING_MS = 1500;

function report(line: string): void {
  console.error(`webfetch-mcp: ${line}`);
}

function interrupted(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
}

function enter(folder: string): void {
  try {
    process.chdir(folder);
  } catch {
    throw new WebfetchError("invalid_argument", `Can't enter the folder ${folder}.`, {
      hint: "Correct --cwd, or run webfetch mcp-config again.",
    });
  }
}

async function serveOneClient(flags: CommandLine, { env, notes }: Setup): Promise<Pipeline> {
  for (const note of notes) report(note);
  const tools = chosenTools(flags, env);
  const options: PipelineOptions = {
    env,
    dirs: flags.dir,
    longLived: true,
    onEvent: (event) => event.type === "warning" && report(event.message),
  };
  const pipeline = new Pipeline(options);
  const serving = serveOnStdio(
    () => withOptionalTools(createServer({ pipeline }), tools, options),
    report,
  );
  await Promise.race([serving, interrupted()]);
  process.stdin.destroy();
  return pipeline;
}

async function serve(flags: CommandLine): Promise<void> {
  setV8Flags();
  // A plugin's forgotten promise must not end the server. The error's message may hold a key.
  process.on("unhandledRejection", (thrown) =>
    report(`Went on after an unhandled ${Object(thrown).name ?? "error"}; check the plugins.`),
  );
  if (flags.cwd) enter(flags.cwd);
  const setup = await loadEnvironment({ config: flags.config });
  const pipeline = flags.http
    ? await (await import("./http/serve-http.js")).serveOnHttp(flags, setup, interrupted())
    : await serveOneClient(flags, setup);
  setTimeout(() => process.exit(), CLOSING_MS).unref();
  await pipeline.close();
}

try {
  const commandLine = readCommandLine();
  if (commandLine.help) console.log(HELP);
  else if (commandLine.version) console.log(VERSION);
  else await serve(commandLine);
} catch (thrown) {
  const { code, message, hint } = WebfetchError.from(thrown);
  report(`${message} ${hint}`);
  process.exitCode = code === "invalid_argument" || code === "invalid_setting" ? 2 : 1;
}

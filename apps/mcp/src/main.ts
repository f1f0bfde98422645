#!/usr/bin/env node
import { loadEnvironment, Pipeline, WebfetchError } from "webfetch";
import { VERSION } from "./about.js";
import { type CommandLine, HELP, readCommandLine } from "./command-line.js";
import { createServer } from "./create-server.js";
import { serveOnStdio } from "./stdio.js";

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

async function serve({ config, dir }: CommandLine): Promise<void> {
  const { env, notes } = await loadEnvironment({ config });
  for (const note of notes) report(note);
  const pipeline = new Pipeline({
    env,
    dirs: dir,
    onEvent: (event) => event.type === "warning" && report(event.message),
  });

  await Promise.race([serveOnStdio(() => createServer({ pipeline }), report), interrupted()]);

  process.stdin.destroy();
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

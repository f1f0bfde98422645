#!/usr/bin/env node
import { CommanderError } from "commander";
import { EXIT, exitCodeFor, printUsageAsJson, reportFailure, reportStray } from "./failure.js";
import { createProgram } from "./program.js";

const LINGER_MS = 1000;

// Whoever closed the pipe, such as `head`, has all they wanted.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) =>
    process.exit(error.code === "EPIPE" ? 0 : EXIT.failure),
  );
}

// A plugin's forgotten promise must not end a search that another provider can answer.
process.on("unhandledRejection", reportStray);

try {
  await createProgram().parseAsync();
} catch (error) {
  const json = process.argv.includes("--json");
  if (error instanceof CommanderError) {
    if (json && error.exitCode !== 0) printUsageAsJson(error.message);
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  } else {
    reportFailure(error, json);
    process.exitCode = exitCodeFor(error);
  }
}

// A plugin may have left a timer or a socket open. Once the output is out, nothing is worth waiting for.
process.stdout.write("", () => setTimeout(() => process.exit(), LINGER_MS).unref());

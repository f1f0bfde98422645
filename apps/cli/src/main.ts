#!/usr/bin/env node
import { CommanderError } from "commander";
import { EXIT } from "./exit-codes.js";
import { createProgram } from "./program.js";

const LINGER_MS = 1000;

// On demand, so that `--help` and `--version` need not load the text helpers.
const failures = (): Promise<typeof import("./failure.js")> => import("./failure.js");

// Whoever closed the pipe, such as `head`, has all they wanted.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) =>
    process.exit(error.code === "EPIPE" ? 0 : EXIT.failure),
  );
}

// A plugin's forgotten promise must not end a search that another provider can answer.
process.on("unhandledRejection", async (thrown) => (await failures()).reportStray(thrown));

try {
  const program = await createProgram(process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  const json = process.argv.includes("--json");
  if (error instanceof CommanderError) {
    if (json && error.exitCode !== 0) (await failures()).printUsageAsJson(error.message);
    process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  } else {
    const { exitCodeFor, reportFailure } = await failures();
    reportFailure(error, json);
    process.exitCode = exitCodeFor(error);
  }
}

// A plugin may have left a timer or a socket open. Once the output is out, nothing is worth waiting for.
process.stdout.write("", () => setTimeout(() => process.exit(), LINGER_MS).unref());

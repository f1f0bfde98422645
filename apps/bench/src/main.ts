#!/usr/bin/env node
import { Command } from "commander";
import { addCacheCommands } from "./cache/commands.js";
import { addExtractionCommands } from "./extraction/commands.js";
import { addKeylessCommands } from "./keyless/commands.js";
import { addLoadCommands } from "./load/commands.js";
import { addPdfCommands } from "./pdf/commands.js";
import { addRankingCommands } from "./ranking/commands.js";
import { addRecallCommands } from "./recall/commands.js";
import { writeToDocs } from "./report.js";
import { addSiteCommands } from "./site/commands.js";
import { addSpeedCommands } from "./speed/commands.js";
import { addStartupCommands } from "./startup/commands.js";
import { addFirstAnswerCommand } from "./startup/first-answer.js";

const program = new Command("npm run bench --")
  .description("Measures webfetch against servers on loopback.")
  .option("--write", "also write the results into docs/")
  .hook("preAction", () => writeToDocs(Boolean(program.opts().write)));

addRecallCommands(program);
addRankingCommands(program);
addSiteCommands(program);
addSpeedCommands(program);
addLoadCommands(program);
addCacheCommands(program);
addKeylessCommands(program);
addExtractionCommands(program);
addPdfCommands(program);
addStartupCommands(program);
addFirstAnswerCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

import { printable } from "@webfetch/core/text";
import { type DoctorReport, doctor as examine } from "webfetch/admin";
import { EXIT } from "../exit-codes.js";
import { type CommonFlags, optionsFor } from "../session.js";
import { printJson, styleFor } from "../terminal/output.js";
import { createProgress } from "../terminal/progress.js";

const COLOURS = { ok: "green", off: "dim", warning: "yellow", failed: "red" } as const;
const STATUS_WIDTH = "warning".length;

function printReport({ checks }: DoctorReport): void {
  const style = styleFor(process.stdout);
  const nameWidth = Math.max(...checks.map(({ name }) => name.length));
  const indent = " ".repeat(STATUS_WIDTH + nameWidth + 4);
  for (const { status, name, detail, fix } of checks) {
    const verdict = style(COLOURS[status], status.padEnd(STATUS_WIDTH));
    console.log(`${verdict}  ${printable(`${name.padEnd(nameWidth)}  ${detail}`)}`);
    if (fix) console.log(indent + printable(fix));
  }
}

export async function doctor(flags: CommonFlags): Promise<void> {
  const options = await optionsFor(flags);
  const progress = createProgress();
  progress.show("Checking");
  const report = await examine({ ...options, onEvent: progress.onEvent });
  progress.clear();
  if (flags.json) printJson(report);
  else printReport(report);
  if (!report.ok) process.exitCode = EXIT.failure;
}

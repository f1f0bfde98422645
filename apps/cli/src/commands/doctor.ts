import { printable } from "@webfetch/core/text";
import { type DoctorReport, doctor as examine } from "webfetch/admin";
import { EXIT } from "../exit-codes.js";
import { saveReport } from "../save-report.js";
import { type CommonFlags, optionsFor } from "../session.js";
import { printJson, printNote, styleFor } from "../terminal/output.js";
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

export async function doctor(flags: CommonFlags & { report?: string }): Promise<void> {
  const options = await optionsFor(flags);
  const progress = createProgress();
  progress.show("Checking");
  const folder = flags.report;
  const { replies, ...report } = await examine(
    { ...options, onEvent: progress.onEvent },
    { keepReplies: folder !== undefined },
  );
  progress.clear();
  if (flags.json) printJson(report);
  else printReport(report);
  if (!report.ok) process.exitCode = EXIT.failure;
  if (folder === undefined) return;
  await saveReport(folder, { ...report, replies });
  printNote(
    `Saved the report in ${folder}. Secrets are masked, but a reply may show your IP address.`,
  );
}

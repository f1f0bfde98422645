import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { WebfetchError } from "webfetch";
import type { DoctorReport } from "webfetch/admin";

const SUMMARY = "report";

/** Saves each reply as `PROVIDER.json`, and the checks with the list of those files as `report.json`. */
export async function saveReport(
  folder: string,
  { replies = [], ...report }: DoctorReport,
): Promise<void> {
  const files = new Map<string, unknown>([[SUMMARY, undefined]]);
  for (const reply of replies) {
    let name = reply.provider;
    for (let count = 2; files.has(name); count++) name = `${reply.provider}-${count}`;
    files.set(name, reply);
  }
  const saved = [...files.keys()].slice(1).map((name) => `${name}.json`);
  files.set(SUMMARY, { date: new Date().toISOString(), ...report, replies: saved.sort() });
  try {
    await mkdir(folder, { recursive: true });
    for (const [name, content] of files) {
      await writeFile(join(folder, `${name}.json`), `${JSON.stringify(content, null, 2)}\n`);
    }
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new WebfetchError("invalid_argument", `Can't save the report in ${folder} (${code}).`, {
      hint: "Give --report a folder that you may write to.",
    });
  }
}

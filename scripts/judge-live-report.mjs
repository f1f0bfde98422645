// Turns the folder that `doctor --report` saved into GitHub annotations and an exit code.
import { readFileSync } from "node:fs";
import { join } from "node:path";

// A runner shares its address with strangers, so these say nothing about our side.
const REFUSALS = ["provider_blocked", "provider_throttled", "provider_quota"];

/** @type {{ checks: { part: string, name: string, status: string, detail: string, code?: string }[] }} */
const { checks } = JSON.parse(readFileSync(join(process.argv[2] ?? ".", "report.json"), "utf8"));
const providers = checks.filter(({ part }) => part === "provider");

// An empty list of hits counts as a fault, because a changed format often looks like one.
for (const { name, detail, code = "" } of providers.filter(({ status }) => status !== "ok")) {
  const isRefusal = REFUSALS.includes(code);
  console.log(`::${isRefusal ? "warning" : "error"} title=${name}::${detail}`);
  if (!isRefusal) process.exitCode = 1;
}
if (!providers.some(({ status }) => status === "ok")) {
  console.log("::error::No provider answered.");
  process.exitCode = 1;
}

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import table from "../../data/manuals.json" with { type: "json" };
import { labelledPages } from "../extraction/labelled-pages.js";
import { dataPath, scratchPath } from "../paths.js";
import type { Result } from "../recall/questions.js";

const MANUALS: Record<string, { package: string; folder: string; url: string }> = table;
/** The site whose pages are those of the extraction set. */
const WEB = "web";

let webUrls: Map<string, string> | undefined;

/** Unpacks a Debian package into the scratch folder, without installing it. */
function unpacked(name: string): string {
  const folder = scratchPath("manuals", name);
  if (existsSync(folder)) return folder;
  mkdirSync(scratchPath("manuals"), { recursive: true });
  const cwd = mkdtempSync(`${folder}-`);
  try {
    execFileSync("apt-get", ["download", "-qq", name], { cwd, stdio: ["ignore", 2, 2] });
    execFileSync("dpkg", ["-x", ...readdirSync(cwd), "files"], { cwd });
    renameSync(join(cwd, "files"), folder);
  } finally {
    rmSync(cwd, { recursive: true });
  }
  return folder;
}

export function manualFolder(site: string): string {
  const manual = MANUALS[site];
  if (!manual) throw new Error(`data/manuals.json has no manual named ${site}.`);
  return join(unpacked(manual.package), manual.folder);
}

/** A page of one of our tasks, under the address that it has on the web. */
export function resultFor(site: string, page: string): Result {
  if (site === WEB) {
    webUrls ??= new Map(labelledPages().map(({ file, url }) => [file, url]));
    const url = webUrls.get(page) || `https://example.org/${page}`;
    return { url, title: "", path: dataPath("extraction/wcxb/pages", page) };
  }
  return { url: MANUALS[site]?.url + page, title: "", path: join(manualFolder(site), page) };
}

import { lstat, mkdtemp, readdir, readFile, readlink, rm, writeFile } from "node:fs/promises";
import { hostname, tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import type { Browser } from "playwright-core";

// The driver's own folders don't say whose they are, and other programs use it too. So each browser
// gets a folder named after our process, which holds its artifacts and names its profile.
const PROFILE_NOTE = "profile";
const PROFILE_FLAG = "--user-data-dir=";
/** Containers may share the folder, but not their process ids. */
const prefix = (): string => `webfetch-browser-${encodeURIComponent(hostname())}-`;

export function createBrowserFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), `${prefix()}${process.pid}-`));
}

export async function noteProfile(folder: string, browser: Browser): Promise<void> {
  const session = await browser.newBrowserCDPSession();
  const { arguments: flags } = await session.send("Browser.getBrowserCommandLine");
  const profile = flags.find((flag) => flag.startsWith(PROFILE_FLAG)) ?? "";
  await writeFile(join(folder, PROFILE_NOTE), basename(profile));
  await session.detach();
}

function isRunning(pid: number, since: number): boolean {
  // A container that restarts gives out the same id again.
  if (pid === process.pid) return since >= performance.timeOrigin - 2000;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

const remove = (name: string): Promise<void> =>
  rm(join(tmpdir(), name), { recursive: true, force: true });

async function sweep(name: string, pid: number): Promise<void> {
  const stats = await lstat(join(tmpdir(), name));
  const isOurs = stats.isDirectory() && stats.uid === (process.getuid?.() ?? stats.uid);
  if (!isOurs || isRunning(pid, stats.mtimeMs)) return;
  const profile = await readFile(join(tmpdir(), name, PROFILE_NOTE), "utf8").catch(() => "");
  if (/^playwright_\w+_profile-\w+$/.test(profile)) {
    // Chromium removes its socket's folder itself, unless it was killed as well.
    const socket = await readlink(join(tmpdir(), profile, "SingletonSocket")).catch(() => "");
    const socketFolder = basename(dirname(socket));
    if (/^\.?(?:org|com)\.[\w.]+$/.test(socketFolder)) await remove(socketFolder);
    await remove(profile);
  }
  await remove(name);
}

/** Removes the temporary folders of browsers whose process was killed. It never rejects. */
export async function sweepBrowserFolders(): Promise<void> {
  const start = prefix();
  for (const name of await readdir(tmpdir()).catch(() => [])) {
    const pid = name.startsWith(start) && /^(\d+)-\w{6}$/.exec(name.slice(start.length))?.[1];
    if (pid) await sweep(name, Number(pid)).catch(() => {});
  }
}

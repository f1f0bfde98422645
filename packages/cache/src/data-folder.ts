import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";

/** Where webfetch keeps its files: `WEBFETCH_HOME`, or the platform's folder for caches. */
export function dataFolder(env: Record<string, string | undefined> = process.env): string {
  if (env.WEBFETCH_HOME) return resolve(env.WEBFETCH_HOME);
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches", "webfetch");
  if (process.platform === "win32") {
    return join(env.LOCALAPPDATA || join(homedir(), "AppData", "Local"), "webfetch", "Cache");
  }
  const named = env.XDG_CACHE_HOME;
  return join(named && isAbsolute(named) ? named : join(homedir(), ".cache"), "webfetch");
}

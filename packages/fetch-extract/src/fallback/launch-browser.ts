import { accessSync, constants, rmSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { WebfetchError } from "@webfetch/core";
import type { Browser, BrowserType, LaunchOptions } from "playwright-core";
import { createBrowserFolder, noteProfile, sweepBrowserFolders } from "./browser-folders.js";

export interface BrowserOptions {
  /** A Chromium, Chrome or Edge program. By default one is looked for on `PATH`. */
  browserPath?: string;
}

export interface BrowserCheck {
  ok: boolean;
  detail: string;
  /** The next step, when it is not ok. */
  fix?: string;
}

const PROGRAMS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
];
/** On macOS and Windows, browsers are not on `PATH`. */
const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

/** Each page gets a guarding proxy of its own. These close every way around it. */
const NO_OTHER_TRAFFIC = [
  // Chromium's own requests go to a proxy that can't be resolved, like every other name.
  "--proxy-server=http://nowhere.invalid",
  "--proxy-bypass-list=<-loopback>",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-domain-reliability",
  "--disable-quic",
  "--no-pings",
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
];
const HIDDEN_VARIABLE = /key|token|secret|passw|_proxy$|^webfetch_/i;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function findBrowser({ browserPath }: BrowserOptions): string {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const onPath = (name: string): string[] => folders.map((folder) => join(folder, name));
  const candidates = browserPath
    ? [browserPath, ...onPath(browserPath)]
    : [...PROGRAMS.flatMap(onPath), ...USUAL_PLACES.filter(isAbsolute)];
  const found = candidates.find(isProgram);
  if (found) return found;
  const message = browserPath
    ? `There is no browser at ${browserPath}.`
    : "No Chromium or Chrome was found.";
  throw new WebfetchError("missing_dependency", message, {
    hint: "Install Chromium, or set WEBFETCH_BROWSER_PATH to its program.",
  });
}

async function loadDriver(): Promise<BrowserType> {
  try {
    return (await import("playwright-core")).chromium;
  } catch (cause) {
    throw new WebfetchError(
      "missing_dependency",
      "The browser driver playwright-core is not installed.",
      {
        hint: "Run npm install playwright-core where webfetch is installed.",
        cause,
      },
    );
  }
}

export async function launchBrowser(
  options: BrowserOptions,
  warn: (message: string) => void,
): Promise<Browser> {
  const executablePath = findBrowser(options);
  const driver = await loadDriver();
  const variables = Object.entries(process.env).filter(([name]) => !HIDDEN_VARIABLE.test(name));
  await sweepBrowserFolders();
  let folder: string | undefined;
  const removeFolder = (): void => {
    process.off("exit", removeFolder);
    if (folder) rmSync(folder, { recursive: true, force: true });
  };
  const settings: LaunchOptions = {
    executablePath,
    // Without the last, Chromium does not tell where its profile is.
    args: [...NO_OTHER_TRAFFIC, "--enable-automation"],
    env: Object.fromEntries(variables),
    timeout: 30_000,
    // Signals are the host program's business. The browser ends when its pipe to us closes.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  };
  try {
    settings.artifactsDir = folder = await createBrowserFolder();
    process.on("exit", removeFolder);
    const browser = await driver
      .launch({ ...settings, chromiumSandbox: true })
      .catch((error: Error) => {
        if (!/sandbox/i.test(error.message)) throw error;
        warn(
          "Chromium's sandbox is not available here (as root, or in a container); pages run without it.",
        );
        return driver.launch(settings);
      });
    browser.on("disconnected", removeFolder);
    await noteProfile(folder, browser).catch(() => {});
    return browser;
  } catch (cause) {
    removeFolder();
    throw new WebfetchError("missing_dependency", `The browser ${executablePath} did not start.`, {
      hint: "Check that it runs, or set WEBFETCH_BROWSER_PATH to another Chromium.",
      cause,
    });
  }
}

/** Starts the browser once, without loading any page, to see whether the fallback would work. */
export async function checkBrowser(options: BrowserOptions = {}): Promise<BrowserCheck> {
  const warnings: string[] = [];
  try {
    const browser = await launchBrowser(options, (message) => warnings.push(message));
    const found = `Chromium ${browser.version()} at ${findBrowser(options)}.`;
    await browser.close();
    return { ok: true, detail: [found, ...warnings].join(" ") };
  } catch (error) {
    const { message, hint } = WebfetchError.from(error);
    return { ok: false, detail: message, fix: hint };
  }
}

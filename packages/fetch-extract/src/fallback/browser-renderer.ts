import { setTimeout as sleep } from "node:timers/promises";
import {
  type CallContext,
  createSlots,
  isWebfetchError,
  untilAborted,
  WebfetchError,
} from "@webfetch/core";
import type { GuardProxy, HttpClient } from "@webfetch/http";
import type { Browser, BrowserContext, Page, Request, Route } from "playwright-core";
import { statusError } from "../reader/status-error.js";
import { sweepBrowserFolders } from "./browser-folders.js";
import type { Fallback, Rendered, Target } from "./fallback.js";
import { type BrowserOptions, launchBrowser } from "./launch-browser.js";

const MAX_TABS = 3;
/** A running browser keeps the process alive, so it doesn't idle for long. */
const IDLE_MS = 3000;
const POLL_MS = 200;
/** A page is done when it has been still for this many polls; an empty one gets longer. */
const STILL_POLLS = { withText: 3, nearlyEmpty: 12 };
const NEARLY_EMPTY = 200;
/** Some pages never stop changing or polling. */
const MAX_SETTLE_MS = 6000;
const UNNEEDED = new Set(["image", "media", "font"]);

/** Waits until no request is open and the amount of text has stopped changing. */
async function settle(page: Page, open: Set<Request>, context: CallContext): Promise<void> {
  const until = Math.min(Date.now() + MAX_SETTLE_MS, context.deadline - 1500);
  let [length, still] = [0, 0];
  while (
    still < STILL_POLLS[length < NEARLY_EMPTY ? "nearlyEmpty" : "withText"] &&
    Date.now() < until
  ) {
    await sleep(POLL_MS, undefined, { signal: context.signal });
    // It fails while the page is navigating.
    const now = await page.evaluate<number>("document.body.innerText.length").catch(() => -1);
    still = now === length && open.size === 0 ? still + 1 : 0;
    length = now;
  }
}

/**
 * A restricted page may need the operator's headers. The browser never sees those: the page's
 * requests to its own origin are made for it.
 */
async function fetchForPage(http: HttpClient, route: Route, signal: AbortSignal): Promise<void> {
  const request = route.request();
  const reply = await http.request({ url: request.url(), headers: request.headers() }, { signal });
  if (new URL(reply.url).origin !== new URL(request.url()).origin) return route.continue();
  const { "content-encoding": _decoded, "content-length": _changed, ...headers } = reply.headers;
  const body = Buffer.from(reply.body);
  await route.fulfill({ status: reply.status, headers: headers as Record<string, string>, body });
}

async function filterRequests(
  tab: BrowserContext,
  http: HttpClient,
  { url, restricted }: Target,
  signal: AbortSignal,
): Promise<void> {
  const handle = (route: Route, request: Request): Promise<void> => {
    if (UNNEEDED.has(request.resourceType())) return route.abort();
    const isOwn =
      request.method() === "GET" && new URL(request.url()).origin === new URL(url).origin;
    return restricted && isOwn ? fetchForPage(http, route, signal) : route.continue();
  };
  await tab.route("**", (route, request) =>
    handle(route, request).catch(() => route.abort().catch(() => {})),
  );
}

async function load(
  page: Page,
  url: string,
  proxy: GuardProxy,
  context: CallContext,
): Promise<string> {
  const open = new Set<Request>();
  const last = { url, status: 200, headers: {} };
  page.on("request", (request) => {
    open.add(request);
    if (request.isNavigationRequest() && request.frame() === page.mainFrame())
      last.url = request.url();
  });
  page.on("requestfinished", (request) => open.delete(request));
  page.on("requestfailed", (request) => open.delete(request));
  page.on("response", (response) => {
    if (response.url() !== last.url || !response.request().isNavigationRequest()) return;
    Object.assign(last, { status: response.status(), headers: response.headers() });
  });
  const loaded = await page.goto(url, { waitUntil: "domcontentloaded", timeout: 0 }).then(
    () => true,
    () => false,
  );
  if (loaded) await settle(page, open, context);
  const error = statusError(last);
  if (error) throw error;
  // Otherwise the browser's own error page would be read as the content.
  if (!loaded || !/^https?:/.test(page.url())) throw proxy.failure(last.url) ?? notLoaded();
  return page.content();
}

function notLoaded(cause?: unknown): WebfetchError {
  return new WebfetchError("unreadable", "The browser could not load the page.", {
    hint: "Try another source.",
    cause,
  });
}

/** Each page has its own cookies and storage, and its own guarding proxy. */
async function renderIn(
  browser: Browser,
  http: HttpClient,
  target: Target,
  context: CallContext,
): Promise<Rendered> {
  const proxy = await http.startProxy();
  const opening = browser.newContext({
    proxy: { server: proxy.url, bypass: "<-loopback>" },
    acceptDownloads: false,
    serviceWorkers: "block",
  });
  try {
    const tab = await untilAborted(opening, context.signal);
    await filterRequests(tab, http, target, context.signal);
    const page = await tab.newPage();
    const text = await untilAborted(load(page, target.url, proxy, context), context.signal);
    return {
      url: page.url(),
      format: "html",
      text,
      restricted: target.restricted || proxy.restricted,
    };
  } catch (error) {
    throw isWebfetchError(error) ? error : notLoaded(error);
  } finally {
    proxy.close();
    opening.then((tab) => tab.close()).catch(() => {});
  }
}

/** One browser for all pages, started on first use and closed when idle. */
export function createBrowserRenderer(http: HttpClient, options: BrowserOptions): Fallback {
  const withTab = createSlots(MAX_TABS);
  let running: Promise<Browser> | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let busy = 0;
  // Also in a run that never needs the browser.
  const swept = sweepBrowserFolders();

  function start({ emit }: CallContext): Promise<Browser> {
    const starting = launchBrowser(options, (message) => emit({ type: "warning", message }));
    const forget = (): void => {
      if (running === starting) running = undefined;
    };
    starting.then((browser) => browser.on("disconnected", forget), forget);
    return starting;
  }

  async function close(): Promise<void> {
    clearTimeout(idleTimer);
    const closing = running;
    running = undefined;
    await closing?.then((browser) => browser.close()).catch(() => {});
    await swept;
  }

  async function render(target: Target, context: CallContext): Promise<Rendered> {
    clearTimeout(idleTimer);
    busy++;
    try {
      running ??= start(context);
      const browser = await untilAborted(running, context.signal).finally(context.pauseClock?.());
      return await renderIn(browser, http, target, context);
    } finally {
      if (--busy === 0) idleTimer = setTimeout(close, IDLE_MS).unref();
    }
  }

  return {
    name: "browser",
    render: (target, context) =>
      withTab("tabs", context.signal, () => render(target, context), context.pauseClock),
    close,
  };
}

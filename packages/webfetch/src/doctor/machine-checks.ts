import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { urlToHttpOptions } from "node:url";
import { type CallContext, WebfetchError, withDeadline } from "@webfetch/core";
import { checkBrowser } from "@webfetch/fetch-extract";
import { configuredProxies } from "@webfetch/http";
import type { Settings } from "../settings/resolve.js";
import type { Parts } from "../stages/parts.js";
import type { Finding } from "./check.js";

export type MachineCheck = (
  settings: Settings,
  parts: Parts,
  context: CallContext,
) => Promise<Finding>;

const CONNECTING_MS = 5000;
const LOADING_MODELS = { ms: 60_000, what: "Loading the models" };
const USING_CACHE = { ms: 15_000, what: "Using the cache" };

async function reach(proxy: URL & { variable: string }): Promise<void> {
  const port = Number(proxy.port) || (proxy.protocol === "https:" ? 443 : 80);
  const socket = connect({ host: urlToHttpOptions(proxy).hostname ?? "", port });
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(CONNECTING_MS) });
  } catch {
    throw new WebfetchError("proxy_failed", `The proxy ${proxy.host} can't be reached.`, {
      hint: `Start it, or correct ${proxy.variable}.`,
    });
  } finally {
    socket.destroy();
  }
}

const proxy: MachineCheck = async ({ env }) => {
  const proxies = configuredProxies(env);
  if (proxies.length === 0) return { status: "off", detail: "Connections are direct." };
  await Promise.all(proxies.map(reach));
  const hosts = new Set(proxies.map(({ host }) => host));
  return { status: "ok", detail: `${[...hosts].join(" and ")} can be reached.` };
};

const cache: MachineCheck = async (_, { store }, context) => {
  if (!store) return { status: "off", detail: "WEBFETCH_CACHE is off." };
  const key = `doctor:${randomUUID()}`;
  const { isKept, location, bytes } = await withDeadline(context, USING_CACHE, async () => {
    await store.set(key, Uint8Array.of(1), { keepMs: 60_000 });
    const stored = await store.get(key);
    await store.delete(key);
    return { isKept: stored !== undefined, ...(await store.info()) };
  });
  const warnings = store.takeWarnings?.() ?? [];
  if (isKept && warnings.length === 0) {
    return { status: "ok", detail: `${(bytes / 1e6).toFixed(1)} MB in ${location}.` };
  }
  return {
    status: "warning",
    detail: warnings.join(" ") || `${location} does not keep what it is given.`,
    fix: "Searches still work. WEBFETCH_CACHE names another file or a Redis server.",
  };
};

const models: MachineCheck = async (settings, parts, context) => {
  if (settings.models === "off") return { status: "off", detail: "WEBFETCH_MODELS is off." };
  const { embedder, reranker, installRuntime } = parts.models.models.status();
  const names = [embedder, reranker].filter(Boolean);
  const loaded = parts.models.loaded();
  if (loaded) {
    await withDeadline(context, LOADING_MODELS, ({ signal }) => loaded.ready(signal));
    return { status: "ok", detail: `Loaded ${names.join(" and ")}.` };
  }
  const lacks = [
    installRuntime && "their runtime is not installed",
    names.length === 0 && "none is downloaded",
  ];
  const steps = [installRuntime, names.length === 0 && "webfetch models pull"];
  return {
    status: settings.models === "on" ? "warning" : "off",
    detail: `Ranking goes without them: ${lacks.filter(Boolean).join(", and ")}.`,
    fix: `To use them, run: ${steps.filter(Boolean).join(" && ")}`,
  };
};

const browser: MachineCheck = async ({ renderer, browserPath }) => {
  if (!renderer.includes("browser")) {
    const fix = "To read pages that need JavaScript, set WEBFETCH_RENDERER=browser.";
    return { status: "off", detail: "No page is rendered on this machine.", fix };
  }
  const { ok, detail, fix } = await checkBrowser({ browserPath });
  return { status: ok ? "ok" : "failed", detail, fix };
};

export const MACHINE_CHECKS = { proxy, cache, models, browser };

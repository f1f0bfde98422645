import type { HostCooldowns } from "@webfetch/core";
import { createReader, type SiteApiOptions } from "@webfetch/fetch-extract";
import { createHttp, type HttpClient } from "@webfetch/http";
import type { Pool } from "../pool/pool.js";
import type { Settings } from "../settings/resolve.js";

const MEGABYTE = 1024 * 1024;

export function httpFor({
  env,
  allowHosts,
  hostHeaders,
  userAgent,
  connectionsPerHost,
  maxRedirects,
  contact,
  endpoints,
}: Settings): HttpClient {
  return createHttp({
    env,
    allowHosts,
    hostHeaders,
    userAgent,
    connectionsPerHost,
    maxRedirects,
    contact,
    wikipediaEndpoint: endpoints.wikipedia,
  });
}

export function siteApiOptions(settings: Settings): SiteApiOptions {
  const { siteApis, githubToken, githubUrl, stackexchangeUrl } = settings;
  return { siteApis, githubToken, githubUrl, stackexchangeUrl };
}

export function readerFor(
  settings: Settings,
  http: HttpClient,
  cooldowns: HostCooldowns,
  apiCooldowns: HostCooldowns,
  pool: Pool,
): ReturnType<typeof createReader> {
  const { extractor, pageTimeoutMs, renderer, browserPath, jinaApiKey, jinaReaderUrl, obeyRobots } =
    settings;
  return createReader({
    http,
    extractor,
    // Most of a long web page is scripts and styles, which are skipped.
    parse: (job, context) => pool.run("parse", job, { ...context, size: job.content.length / 2 }),
    pageTimeoutMs,
    renderer,
    browserPath,
    jinaApiKey,
    jinaReaderUrl,
    obeyRobots,
    cooldowns,
    apiCooldowns,
    ...siteApiOptions(settings),
    formats: settings.formats,
    siteHandlers: settings.siteHandlers,
    maxTextBytes: Math.round(settings.maxTextMb * MEGABYTE),
    maxImageBytes: Math.round(settings.maxImageMb * MEGABYTE),
    maxPdfBytes: Math.round(settings.maxPdfMb * MEGABYTE),
    maxArchiveBytes: Math.round(settings.maxArchiveMb * MEGABYTE),
    maxUnpackedBytes: Math.round(settings.maxUnpackedMb * MEGABYTE),
  });
}

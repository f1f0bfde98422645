import {
  type CachedReadOptions,
  type CallContext,
  type Page,
  type SiteSurvey,
  WebfetchError,
  withDeadline,
} from "@webfetch/core";
import { blockText } from "@webfetch/core/page";
import { repositoryPlace } from "@webfetch/core/text";
import { parseRobots } from "../reader/robots.js";
import { TITLES } from "./site-file-content.js";
import { withEndingsOf } from "./sphinx-search-index.js";

type ReadSiteFile = (
  url: string,
  options: CachedReadOptions,
  context: CallContext,
) => Promise<Page>;

/** Of the time that the call has left. */
const TIME_SHARE = 0.4;
const SITEMAPS_PER_LEVEL = 4;
const SITEMAP_LEVELS = 3;

/** Sitemaps are often split by version, language or part of the site, and named so. */
function likeliestSitemaps(urls: string[], folder: URL): string[] {
  const names = folder.pathname.split("/").filter(Boolean);
  const worth = (url: string): number => {
    const parts = url.slice(folder.origin.length).split(/[/_=?-]|\.xml/);
    return names.filter((name) => parts.includes(name)).length;
  };
  return urls
    .filter((url) => url.startsWith(`${folder.origin}/`))
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, SITEMAPS_PER_LEVEL);
}

async function readMaps(
  folder: URL,
  named: string[],
  read: (url: string) => Promise<Page | undefined>,
): Promise<Page[]> {
  const asked = new Set<string>();
  const at = (...paths: string[]): string[] => paths.map((path) => new URL(path, folder).href);
  async function readAll(urls: string[]): Promise<Page[]> {
    const unread = urls.filter((url) => !asked.has(url) && asked.add(url));
    return (await Promise.all(unread.map(read))).flatMap((page) =>
      page?.blocks.length ? page : [],
    );
  }
  async function sitemaps(urls: string[], levels: number): Promise<Page[]> {
    const pages = await readAll(urls);
    const indexes = pages.filter(({ title }) => title === TITLES.sitemapIndex);
    const listed = indexes.flatMap(({ blocks }) => blocks[0]?.links ?? []).map(({ url }) => url);
    const below = levels > 1 ? await sitemaps(likeliestSitemaps(listed, folder), levels - 1) : [];
    return [...pages.filter((page) => !indexes.includes(page)), ...below];
  }
  async function sphinxMaps(): Promise<Page[]> {
    const pages = await readAll(at("objects.inv", "../objects.inv", "../../objects.inv"));
    const inventory = pages.find(({ title }) => title === TITLES.inventory);
    if (!inventory) return [];
    const indexes = await readAll([new URL("searchindex.js", inventory.url).href]);
    return [inventory, ...indexes.map((index) => withEndingsOf(inventory, index))];
  }
  const usual = at("sitemap.xml", "/sitemap.xml");
  const found = await Promise.all([
    readAll(at("llms.txt", "/llms.txt")),
    sphinxMaps(),
    sitemaps([...likeliestSitemaps(named, folder), ...usual], SITEMAP_LEVELS),
  ]);
  return found.flat();
}

function refuseMap(): never {
  throw new WebfetchError("robots_disallowed", "The map is out of bounds.", {
    hint: "",
    local: true,
  });
}

/**
 * Reads a site's robots.txt, then the maps that may cover `folder`. A map that fails is left out.
 * That of a repository is a page, which `readPage` has from GitHub's API.
 */
export async function surveySite(
  folder: string,
  readFile: ReadSiteFile,
  context: CallContext,
  readPage: ReadSiteFile = readFile,
): Promise<SiteSurvey> {
  const { origin, host } = new URL(folder);
  const since = Date.now();
  const deadline = { since, ms: (context.deadline - since) * TIME_SHARE, what: "It" };
  const read = (url: string, options: CachedReadOptions, reader = readFile): Promise<Page> =>
    withDeadline(context, deadline, (inner) =>
      reader(url, { ...options, freshness: "recent" }, inner),
    );
  const repository = repositoryPlace(folder);
  const listing =
    repository &&
    read(
      `${repository.home}/find/${repository.ref || "HEAD"}`,
      { purpose: "search", beforeHop: refuseMap },
      readPage,
    ).then(
      (page) => [page],
      () => [],
    );

  const robotsUrl = `${origin}/robots.txt`;
  const file = await read(robotsUrl, { purpose: "read" }).catch(WebfetchError.from);
  // By RFC 9309 a failing file allows nothing. One that is missing, or behind a login, allows all.
  if (!("blocks" in file) && (file.retryable || file.code === "not_cached")) {
    const message = `No link was requested, as the robots.txt of ${host} could not be read. ${file.message}`;
    const details = { hint: "Try again later.", retryable: true, local: true };
    const robotsError = new WebfetchError("robots_disallowed", message, details);
    return { allows: () => true, robotsError, maps: (await listing) ?? [] };
  }
  const text = "blocks" in file ? file.blocks.map(blockText).join("\n") : "";
  const { allows, sitemaps } = parseRobots(robotsUrl, text);
  if (listing) return { allows, maps: await listing };
  function beforeHop(url: string): void {
    // The rules allow nothing on another origin.
    if (!allows(url)) refuseMap();
  }
  const maps = await readMaps(new URL(folder), sitemaps, (url) =>
    read(url, { purpose: "search", beforeHop }).catch(() => undefined),
  );
  return { allows, maps };
}

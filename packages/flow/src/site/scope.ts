import type { Page } from "@webfetch/core";
import { linksOf } from "@webfetch/core/page";
import { repositoryPlace } from "@webfetch/core/text";
import { acts } from "./acts.js";
import { locateInRepository, repositoryFolder } from "./repository-scope.js";

const FOLDER_PAGE = /(?:^|\/)index(?:\.(?:x?html?|php))?$/;
const TRACKING = /^(?:utm_\w+|highlight|ref|fbclid|gclid)$/;
const NOT_A_DOCUMENT =
  /\.(?:png|jpe?g|gif|svg|webp|avif|ico|css|m?js|map|woff2?|ttf|zip|t?gz|bz2|xz|zst|7z|tar|jar|whl|deb|rpm|dmg|pkg|exe|msi|iso|epub|mp[34]|webm|mov|inv|rss|atom)$/i;
/** The names of folders that hold a whole manual, or one version or language of it. */
const MANUAL_FOLDER =
  /\/(?:docs?|documentation|manual|guide|wiki|help|v?\d[\d.x]*|latest|stable|current|[a-z]{2}(?:[-_][a-z]{2})?)$/i;

/** The folder that the reading of a site stays in, as an address that ends in a slash. */
export function folderOf(start: Page): string {
  const inRepository = repositoryFolder(start.url);
  if (inRepository) return inRepository;
  const { origin, pathname } = new URL(start.url);
  const [parent, own] = [new URL(".", origin + pathname).href, `${origin}${pathname}/`];
  if (pathname.endsWith("/")) return parent;
  const links = [...linksOf(start)].filter((link) => link.url.startsWith(parent) && !acts(link));
  const pages = [...new Set(links.map(({ url }) => url.replace(/#.*/, "")))];
  const children = pages.filter((url) => url.startsWith(own)).length;
  // A folder may be written without its slash. But a wiki's page has subpages too.
  const isFolder = children > (MANUAL_FOLDER.test(pathname) ? 0 : pages.length / 2);
  return isFolder ? own : parent;
}

/** A document's address without its fragment, and its name in the folder; nothing if it lies outside. */
export function locate(address: string, folder: string): { url: string; id: string } | undefined {
  if (!URL.canParse(address)) return undefined;
  const url = new URL(address);
  // Old links and sitemaps often still have the scheme that the site has left.
  if (url.protocol === "http:" && folder.startsWith("https:")) url.protocol = "https:";
  const page = url.origin + url.pathname;
  // A server may decode an escaped slash, and so climb out.
  if (/(?:\.|%2e){2}%(?:2f|5c)/i.test(page)) return undefined;
  const repository = repositoryPlace(folder);
  const file = repository && repositoryPlace(page);
  if (file)
    return NOT_A_DOCUMENT.test(file.path) ? undefined : locateInRepository(file, repository);
  const path = page.slice(folder.length);
  if (!`${page}/`.startsWith(folder) || NOT_A_DOCUMENT.test(path)) return undefined;
  for (const key of [...url.searchParams.keys()])
    if (TRACKING.test(key)) url.searchParams.delete(key);
  const name = path.replace(/\.md$/, "").replace(FOLDER_PAGE, "").replace(/\/$/, "");
  return { url: page + url.search, id: name + url.search };
}

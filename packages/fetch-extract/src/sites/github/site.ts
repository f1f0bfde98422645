import type { ApiOptions, SiteApi } from "../api/api-handler.js";
import { githubAddress } from "./address.js";
import { GitHubClient } from "./client.js";
import { readContents, readReadme } from "./contents.js";
import { listDocuments } from "./list-documents.js";
import { loadThread } from "./load-thread.js";
import { readRelease, readReleases } from "./releases.js";
import { threadPage } from "./thread-page.js";

/** Text files that are usually read as something else than their lines. */
const RENDERED = /\.(mdx?|markdown|mdown|mkd|[ct]sv|ipynb|xml|rss|atom)$/i;

/** Reads GitHub through its REST API, since its pages are built by scripts and fold comments. */
export function github(options: ApiOptions): SiteApi {
  const client = new GitHubClient(options);
  // With neither setting only public files can be had, which the raw host gives for no quota.
  const prefersRawFiles = !options.githubToken && !options.githubUrl;
  return {
    async read(url, context) {
      const address = githubAddress(url);
      switch (address?.kind) {
        case "issues":
        case "pulls": {
          const asked = {
            url: url.origin + url.pathname,
            name: `${address.repo}#${address.number}`,
          };
          return threadPage(await loadThread(client, address, context), asked, context);
        }
        case "readme":
          return readReadme(client, address.repo, context);
        case "find":
          return listDocuments(client, address, context);
        case "release":
          return readRelease(client, address, context);
        case "releases":
          return readReleases(client, address, context);
        case "file":
        case "folder": {
          const isPlain = url.searchParams.get("plain") === "1" && RENDERED.test(url.pathname);
          if (address.kind === "file" && prefersRawFiles && !isPlain) return undefined;
          return readContents(client, address, isPlain, context);
        }
        default:
          return undefined;
      }
    },
    quota: (call) => client.quota(call),
  };
}

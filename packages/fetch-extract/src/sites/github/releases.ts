import type { Block, Page } from "@webfetch/core";
import * as v from "valibot";
import { paragraph } from "../../document/join-parts.js";
import type { ApiContext } from "../api/api-handler.js";
import { dayOf, linkItem, section } from "../api/page-parts.js";
import type { GitHubClient } from "./client.js";
import { markdownBlocks } from "./markdown-blocks.js";
import { Release } from "./replies.js";

/** As many as the site shows on a page, so that `?page=2` means the same here. */
const PER_PAGE = 10;
/** How many of those pages an address without a number gets. */
const FIRST_PAGES = 3;

function titleOf({ name, tag_name: tag }: Release): string {
  if (!name) return tag;
  return name.includes(tag) ? name : `${name} (${tag})`;
}

const kindOf = ({ draft, prerelease }: Release): string | undefined =>
  draft ? "draft" : prerelease ? "pre-release" : undefined;

async function releaseBlocks(release: Release, url: string, context: ApiContext): Promise<Block[]> {
  const { tag_name, published_at, author, body } = release;
  const published =
    published_at && `published on ${dayOf(published_at)}${author ? ` by ${author.login}` : ""}`;
  const facts = [`Tag ${tag_name}`, kindOf(release), published].filter(Boolean);
  return [paragraph(`${facts.join(", ")}.`), ...(await markdownBlocks(body, url, context))];
}

export async function readRelease(
  client: GitHubClient,
  { repo, tag }: { repo: string; tag?: string },
  context: ApiContext,
): Promise<Page> {
  const which = tag === undefined ? "latest" : encodeURIComponent(tag);
  const path = `repos/${repo}/releases/${tag === undefined ? "" : "tags/"}${which}`;
  const { data: release } = await client.get(path, Release, context);
  const { html_url, tag_name, published_at, assets, author } = release;
  const url = html_url ?? `https://github.com/${repo}/releases/tag/${encodeURIComponent(tag_name)}`;
  const title = `${repo} ${titleOf(release)}`;
  const files = assets.map(({ name, browser_download_url: link }) => linkItem(name, link ?? url));
  const blocks = await releaseBlocks(release, url, context);
  return {
    url,
    title,
    author: author?.login,
    date: published_at ? dayOf(published_at) : undefined,
    status: kindOf(release) ?? (tag === undefined ? "latest release" : undefined),
    blocks: section(title, [...blocks, ...(files.length > 0 ? section("Assets", files) : [])]),
  };
}

/** The newest releases, each under its own heading. */
export async function readReleases(
  client: GitHubClient,
  { repo, page }: { repo: string; page?: number },
  context: ApiContext,
): Promise<Page> {
  const params = { per_page: page ? PER_PAGE : PER_PAGE * FIRST_PAGES, page };
  const { data, next } = await client.get(
    `repos/${repo}/releases`,
    v.array(Release),
    context,
    params,
  );
  const home = `https://github.com/${repo}`;
  const url = `${home}/releases${page ? `?page=${page}` : ""}`;
  const sections: Block[][] = [];
  for (const release of data)
    sections.push(section(titleOf(release), await releaseBlocks(release, url, context)));
  const older = `Older releases: ${home}/releases?page=${(page ?? FIRST_PAGES) + 1}`;
  const none = `No releases are listed here. Versions may be tags: ${home}/tags`;
  const lead = data.length === 0 ? none : next && older;
  const title = `Releases of ${repo}`;
  return {
    url,
    title,
    blocks: section(title, [...(lead ? [paragraph(lead)] : []), ...sections.flat()]),
  };
}

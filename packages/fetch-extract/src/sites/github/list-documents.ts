import type { Page } from "@webfetch/core";
import { paragraph } from "../../document/join-parts.js";
import type { ApiContext } from "../api/api-handler.js";
import { cleanLine, linkItem, section } from "../api/page-parts.js";
import type { GitHubClient } from "./client.js";
import { encodePath, webUrl } from "./contents.js";
import { Tree } from "./replies.js";

const DOCUMENT = /\.(?:mdx?|markdown|rst|adoc|asciidoc)$|(?:^|\/)doc(?:s|umentation)?\/.*\.txt$/i;
/** Other projects' files, and the forms for new issues. */
const NOT_ITS_OWN = /(?:^|\/)(?:node_modules|vendor|third[-_]?party|\w+_TEMPLATE)[/.]/;
const MAX_DOCUMENTS = 20_000;

/** The documents in all of a repository's folders, for one request. */
export async function listDocuments(
  client: GitHubClient,
  { repo, ref }: { repo: string; ref: string },
  context: ApiContext,
): Promise<Page> {
  const path = `repos/${repo}/git/trees/${encodePath(ref)}`;
  const { data } = await client.get(path, Tree, context, { recursive: "1" });
  const documents = data.tree.filter(
    ({ type, path }) => type === "blob" && DOCUMENT.test(path) && !NOT_ITS_OWN.test(path),
  );
  const items = documents
    .slice(0, MAX_DOCUMENTS)
    .map(({ path }) => linkItem(cleanLine(path), webUrl({ repo, ref, path }, "blob")));
  const isCut = data.truncated || documents.length > MAX_DOCUMENTS;
  const scope = `${isCut ? "Some of its documents" : "Its documents"} (${items.length}). Other files are listed by folder, from ${webUrl({ repo, ref, path: "" }, "tree")}`;
  return {
    url: `https://github.com/${repo}/find/${encodePath(ref)}`,
    title: repo,
    blocks: section(repo, [paragraph(scope), ...items]),
  };
}

import { type Block, type Page, WebfetchError } from "@webfetch/core";
import * as v from "valibot";
import { paragraph } from "../../document/join-parts.js";
import type { ApiContext } from "../api/api-handler.js";
import { cleanLine, linkItem, section } from "../api/page-parts.js";
import { type GitHubClient, isNotFound } from "./client.js";
import { Entry } from "./replies.js";

/** A file or a folder. Without a `ref`, it is on the default branch. */
interface Place {
  repo: string;
  ref?: string;
  path: string;
}

const Contents = v.union([v.array(Entry), Entry]);
/** Each guess at where a ref ends costs a request. */
const MAX_REF_SEGMENTS = 5;
/** The API lists no more of a folder. */
const MAX_ENTRIES = 1000;
const README = /^readme(\.(md|markdown|rst|txt|adoc))?$/i;

export const encodePath = (path: string): string =>
  path.split("/").map(encodeURIComponent).join("/");
const titleOf = ({ repo, path }: Place): string => cleanLine(path ? `${repo}/${path}` : repo);
const apiPath = ({ repo, path }: Place): string =>
  `repos/${repo}/contents${path && `/${encodePath(path)}`}`;
export const webUrl = ({ repo, ref = "HEAD", path }: Place, view: "blob" | "tree"): string =>
  `https://github.com/${repo}/${view}/${encodePath(path ? `${ref}/${path}` : ref)}`;
const inside = (folder: Place, { name }: Entry): Place => ({
  ...folder,
  path: folder.path ? `${folder.path}/${name}` : name,
});

async function readFile(
  client: GitHubClient,
  place: Place,
  entry: Entry,
  context: ApiContext,
  isPlain = false,
): Promise<Page> {
  const url = entry.html_url ?? webUrl(place, "blob");
  const title = titleOf(place);
  const { target, submodule_git_url: submodule, content, encoding } = entry;
  if (submodule || entry.type === "symlink") {
    const text = submodule ? `A submodule: ${submodule}` : `A symbolic link to ${target}`;
    return { url, title, blocks: [paragraph(text)] };
  }
  // A file of over 1 MB comes without its content.
  const bytes =
    encoding === "base64" && typeof content === "string"
      ? Buffer.from(content, "base64")
      : await client.rawFile(apiPath(place), { ref: place.ref }, context);
  if (bytes.length === 0) return { url, title, blocks: [paragraph("The file is empty.")] };
  // As plain text, HTML stays source code, and only the name makes a file Markdown.
  const origin = { url: isPlain ? "https://github.com" : url, contentType: "text/plain" };
  const page = await context.extract(client.redact(bytes), origin);
  return { ...page, url: isPlain ? `${url}?plain=1` : url, title };
}

async function readFolder(
  client: GitHubClient,
  place: Place,
  entries: Entry[],
  context: ApiContext,
): Promise<Page> {
  const title = titleOf(place);
  const items = entries
    .toSorted((a, b) => Number(b.type === "dir") - Number(a.type === "dir"))
    .map((entry) => {
      const isFolder = entry.type === "dir";
      const url = entry.html_url ?? webUrl(inside(place, entry), isFolder ? "tree" : "blob");
      return linkItem(cleanLine(entry.name) + (isFolder ? "/" : ""), url);
    });
  const cut =
    entries.length >= MAX_ENTRIES
      ? [paragraph(`Only the first ${MAX_ENTRIES} entries are listed.`)]
      : [];
  const listed = entries.find(({ type, name }) => type === "file" && README.test(name));
  let readme: Block[] = [];
  let notes: string[] | undefined;
  if (listed) {
    try {
      const file = inside(place, listed);
      const { data } = await client.get(apiPath(file), Entry, context, { ref: place.ref });
      readme = section(listed.name, (await readFile(client, file, data, context)).blocks);
    } catch (thrown) {
      if (context.signal.aborted) throw thrown;
      notes = [`${title} lacks its README. ${WebfetchError.from(thrown).message}`];
    }
  }
  return {
    url: webUrl(place, "tree"),
    title,
    notes,
    blocks: section(title, [...cut, ...items, ...readme]),
  };
}

async function readPlace(
  client: GitHubClient,
  place: Place,
  context: ApiContext,
  isPlain?: boolean,
): Promise<Page> {
  const { data } = await client.get(apiPath(place), Contents, context, { ref: place.ref });
  return Array.isArray(data)
    ? readFolder(client, place, data, context)
    : readFile(client, place, data, context, isPlain);
}

/** A file or a folder. Git allows no branch `a` beside `a/b`, so the first ref that has it is the one. */
export async function readContents(
  client: GitHubClient,
  { repo, kind, segments }: { repo: string; kind: "file" | "folder"; segments: string[] },
  isPlain: boolean,
  context: ApiContext,
): Promise<Page> {
  const prefix = /^refs\/(heads|tags)\/./.test(segments.join("/")) ? 2 : 0;
  const longest = Math.min(prefix + MAX_REF_SEGMENTS, segments.length - Number(kind === "file"));
  for (let length = prefix + 1; ; length++) {
    const [ref, path] = [segments.slice(0, length).join("/"), segments.slice(length).join("/")];
    try {
      return await readPlace(client, { repo, ref, path }, context, isPlain);
    } catch (thrown) {
      if (!isNotFound(thrown) || length >= longest) throw thrown;
    }
  }
}

/** A repository's README, or its top folder if it has none. */
export async function readReadme(
  client: GitHubClient,
  repo: string,
  context: ApiContext,
): Promise<Page> {
  const reply = await client
    .get(`repos/${repo}/readme`, Entry, context)
    .catch((thrown: unknown) => {
      if (!isNotFound(thrown)) throw thrown;
    });
  if (!reply) return readPlace(client, { repo, path: "" }, context);
  const { data } = reply;
  const page = await readFile(client, { repo, path: data.path ?? data.name }, data, context);
  // A repository that has moved answers under its new name.
  const [url = `https://github.com/${repo}`, name = repo] =
    /^https:\/\/github\.com\/([^/]+\/[^/]+)/.exec(page.url) ?? [];
  return { ...page, url, title: name };
}

import querystring from "node:querystring";

/** What a `github.com` address names. `repo` is `owner/name`. */
export type GitHubAddress = { repo: string } & (
  | { kind: "readme" }
  | { kind: "issues" | "pulls"; number: number }
  /** `page` counts as the site does. */
  | { kind: "releases"; page?: number }
  /** Without a tag, the latest. */
  | { kind: "release"; tag?: string }
  /** The site's list of all files. */
  | { kind: "find"; ref: string }
  /** A ref may hold slashes, so `segments` has no mark where the path starts. */
  | { kind: "folder" | "file"; segments: string[] }
);

/** The site's own pages, which look like an owner's. */
const NOT_AN_OWNER =
  /^(about|account|advisories|apps|codespaces|collections|contact|copilot|customer-stories|education|enterprises?|events|explore|features|issues|login|marketplace|mcp|models|notifications|organizations|orgs|pricing|pulls|readme|resources|search|security|settings|site|solutions|sponsors|stars|team|topics|trending|user-attachments|users)$/i;
const NAME = /^[\w.-]+$/;
const NUMBER = /^[1-9]\d{0,9}$/;

function releases(repo: string, [first, ...tag]: string[], url: URL): GitHubAddress | undefined {
  if (first === "latest" && tag.length === 0) return { repo, kind: "release" };
  if (first === "tag" && tag.length > 0) return { repo, kind: "release", tag: tag.join("/") };
  if (first || url.searchParams.get("q")) return undefined;
  const page = url.searchParams.get("page") ?? "";
  return { repo, kind: "releases", page: NUMBER.test(page) ? Number(page) : undefined };
}

export function githubAddress(url: URL): GitHubAddress | undefined {
  if (!/^(www\.)?github\.com$/.test(url.host)) return undefined;
  const segments = querystring.unescape(url.pathname).split("/").filter(Boolean);
  // Escaped dots could lead a request, and its token, out of the repository.
  if (segments.some((segment) => /^\.\.?$|\\/.test(segment))) return undefined;
  const [owner = "", fullName = "", kind, ...rest] = segments;
  const name = fullName.replace(/\.git$/, "");
  if (!NAME.test(owner) || !/^(?!\.\.?$)[\w.-]+$/.test(name) || NOT_AN_OWNER.test(owner))
    return undefined;
  const repo = `${owner}/${name}`;
  const [first = ""] = rest;
  switch (kind) {
    case undefined:
      return /^(readme|$)/.test(url.searchParams.get("tab") ?? "")
        ? { repo, kind: "readme" }
        : undefined;
    case "issues":
    case "pull":
      if (rest.length > 1 || !NUMBER.test(first)) return undefined;
      return { repo, kind: kind === "pull" ? "pulls" : kind, number: Number(first) };
    case "releases":
      return releases(repo, rest, url);
    case "find":
      return rest.length > 0 ? { repo, kind, ref: rest.join("/") } : undefined;
    case "tree":
      return rest.length > 0 ? { repo, kind: "folder", segments: rest } : undefined;
    case "blob":
    case "raw":
      return rest.length > 1 ? { repo, kind: "file", segments: rest } : undefined;
    default:
      return undefined;
  }
}

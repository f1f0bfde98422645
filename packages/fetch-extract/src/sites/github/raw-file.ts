import type { SiteHandler } from "@webfetch/core";

const FILE = /^\/([^/]+\/[^/]+)\/(?:blob|raw)\/(.+\/.+)$/;

/** Reads a link to a file as the raw file, which costs no quota. */
export const githubRawFile: SiteHandler = {
  name: "GitHub",
  matches: ({ host, pathname }) => /^(www\.)?github\.com$/.test(host) && FILE.test(pathname),
  // With no fragment, as the stored page serves every range of lines.
  read: ({ protocol, pathname }) => [
    `${protocol}//raw.githubusercontent.com${pathname.replace(FILE, "/$1/$2")}`,
  ],
};

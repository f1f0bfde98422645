import type { SiteHandler } from "@webfetch/core";

const FILE = /^\/([^/]+\/[^/]+)\/(?:blob|raw)\/(.+\/.+)$/;

/** Reads a link to a file as the raw file. */
export const github: SiteHandler = {
  name: "GitHub",
  matches: ({ host, pathname }) => /^(www\.)?github\.com$/.test(host) && FILE.test(pathname),
  read: ({ protocol, pathname, hash }) => [
    `${protocol}//raw.githubusercontent.com${pathname.replace(FILE, "/$1/$2")}${hash}`,
  ],
};

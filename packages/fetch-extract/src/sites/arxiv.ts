import type { SiteHandler } from "@webfetch/core";

const ABSTRACT = /^\/abs\/(\d{4}\.\d{4,5}(?:v\d+)?|[a-z.-]+\/\d{7}(?:v\d+)?)\/?$/i;

/** Reads a link to an abstract as the paper. */
export const arxiv: SiteHandler = {
  name: "arXiv",
  matches: ({ host, pathname }) =>
    /^(www\.|export\.)?arxiv\.org$/.test(host) && ABSTRACT.test(pathname),
  // The HTML edition has exact maths and tables, but not every paper has one.
  read: ({ protocol, host, pathname, hash }) =>
    ["html", "pdf"].map(
      (kind) => `${protocol}//${host}/${kind}/${pathname.replace(ABSTRACT, "$1")}${hash}`,
    ),
};

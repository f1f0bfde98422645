import type { WebfetchError } from "./errors.js";
import type { PageLink } from "./page/links.js";
import type { Page } from "./page/types.js";

/** A question to one site, checked and with its defaults. */
export interface SiteRequest {
  /** The page to start from. */
  url: string;
  query: string;
  /** How many pages may be asked for, the first included. */
  maxPages: number;
  maxTokens: number;
  forceFresh: boolean;
}

/** What a site publishes for the programs that read it. */
export interface SiteSurvey {
  /** Whether robots.txt allows an address. */
  allows(url: string): boolean;
  /** Set if robots.txt could not be read. No link may then be requested. */
  robotsError?: WebfetchError;
  /**
   * Its `llms.txt`, sitemaps and Sphinx files, each as a page of links. The text of a `raw` block
   * with a link is the vocabulary of the linked page.
   */
  maps: Page[];
}

/** A link that may be followed. */
export interface SiteLink extends PageLink {
  /** Its path under the starting folder: the same for every spelling of one page's address. */
  id: string;
}

export interface LinkChoice {
  id: string;
  url: string;
  /** How likely it is that this page, of all known, answers or leads to the answer: 0 to 1. */
  chance: number;
}

/** Learns which pages of a site are likely to answer one query, from the links to them. */
export interface LinkRanker {
  /** Starts on a page that was read, or with no `id` on a map. Hand its links to the result. */
  open(id?: string): (link: SiteLink) => void;
  /** Leaves a page out from now on. */
  drop(id: string): void;
  /** The pages that were linked to, likeliest first. */
  rank(): LinkChoice[];
}

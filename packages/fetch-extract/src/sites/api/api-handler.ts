import type { CallContext, HostCooldowns, Page, SiteContext } from "@webfetch/core";
import type { HttpClient } from "@webfetch/http";
import type { SizeOptions } from "../../reader/size-limits.js";

export interface SiteApiOptions {
  /** Read Stack Exchange and GitHub through their APIs. Default: true. */
  siteApis?: boolean;
  /** Replaces `https://api.stackexchange.com`. It may be a private address. */
  stackexchangeUrl?: string;
  /** Replaces `https://api.github.com`. It may be a private address. */
  githubUrl?: string;
  /** Sent to GitHub's API and nowhere else. What it fetched is `restricted`. */
  githubToken?: string;
  /** Where the APIs' pauses and spent quotas are kept. Default: in this reader. */
  apiCooldowns?: HostCooldowns;
}

export interface ApiOptions extends SiteApiOptions, SizeOptions {
  http: HttpClient;
  pageTimeoutMs?: number;
}

export interface ApiCall extends CallContext {
  onReply?(bytes: number): void;
}

export interface ApiContext extends ApiCall, Pick<SiteContext, "extract"> {}

export interface Quota {
  remaining: number;
  limit: number;
  /** As in "60 requests an hour". */
  period: string;
  /** When it is whole again, in epoch milliseconds, if the API says. */
  renewsAt?: number;
  /** How to get more, if there is a way. */
  advice?: string;
}

export interface SiteApi {
  /** Declines with nothing. A page that lacks a part says so in its `notes`. */
  read(url: URL, context: ApiContext): Promise<Page | undefined>;
  quota(call: ApiCall): Promise<Quota>;
}

/** A built-in site handler with an endpoint of its own. When it fails, the page is read as usual. */
export interface ApiHandler {
  hasToken: boolean;
  matches(url: URL): boolean;
  open(): Promise<SiteApi>;
}

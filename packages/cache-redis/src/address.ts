import { isIP } from "node:net";
import { WebfetchError } from "@webfetch/core";

export interface Address {
  /** Without its credentials. */
  location: string;
  /** For TLS, where a hosted server may route by it. */
  servername?: string;
}

function invalid(hint: string): WebfetchError {
  return new WebfetchError("invalid_setting", "The cache's Redis address is not valid.", { hint });
}

const ENCODE = "In its password, write / as %2F, ? as %3F, # as %23, @ as %40 and % as %25.";

/** Throws `invalid_setting`, and never quotes the address. */
export function parseAddress(text: string): Address {
  // Part of the password would be taken for the host or the database, and be shown.
  if (/^[^/]*\/\/.*[/?#].*@|%(?![\da-f]{2})/is.test(text)) throw invalid(ENCODE);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.host || !/^rediss?:$/.test(url.protocol) || !/^(\/\d*)?$/.test(url.pathname)) {
    throw invalid("Write it as redis://host:6379 or redis://host:6379/2, with rediss:// for TLS.");
  }
  const hasName = url.protocol === "rediss:" && !isIP(url.hostname.replace(/^\[|\]$/g, ""));
  return {
    location: `${url.protocol}//${url.host}${url.pathname}`,
    servername: hasName ? url.hostname : undefined,
  };
}

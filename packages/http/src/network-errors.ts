import { isWebfetchError, WebfetchError } from "@webfetch/core";
import type { ProxyUrl } from "./proxy-choice.js";

// Messages name hosts only: a path or query may hold a key.

const CERTIFICATE = /CERT|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER|INVALID_CA|INVALID_PURPOSE/;
const UNKNOWN_ISSUER = /SELF_SIGNED|UNABLE_TO_|UNTRUSTED/;
/** This machine ran out of something, or its resolver did not answer. */
const LOCAL =
  /^(EMFILE|ENFILE|ENOMEM|ENOBUFS|EADDRNOTAVAIL|EADDRINUSE|EAI_AGAIN|EAI_MEMORY|EBUSY)$/;

export function errorCode(error: unknown): string {
  if (error instanceof AggregateError) {
    // One attempt an address. A missing IPv6 route says less than whatever IPv4 met.
    const codes = error.errors.map(errorCode);
    return codes.find((code) => !/ENETUNREACH|EADDRNOTAVAIL/.test(code)) ?? "ENETUNREACH";
  }
  if (!(error instanceof Error)) return "unknown";
  return "code" in error && typeof error.code === "string" ? error.code : error.name;
}

export function dnsFailure(host: string, cause?: unknown): WebfetchError {
  return new WebfetchError("dns_failure", `The name ${host} could not be resolved.`, {
    hint: "Check the spelling and the network connection. Behind a proxy, set HTTPS_PROXY.",
    local: LOCAL.test(errorCode(cause)),
    cause,
  });
}

export function proxyFailure(proxy: ProxyUrl, what: string, status?: number): WebfetchError {
  const wantsLogin = status === 407;
  return new WebfetchError("proxy_failed", `The proxy ${proxy.host} ${what}.`, {
    hint: wantsLogin
      ? `Put the right user:password@ in ${proxy.variable}.`
      : `Check ${proxy.variable}, or add the host to NO_PROXY.`,
    retryable: !wantsLogin,
    status,
  });
}

export function cutShort(host: string): WebfetchError {
  return new WebfetchError("connection_failed", `The reply from ${host} was cut short.`, {
    hint: "Try again, or try another source.",
  });
}

function badCertificate(host: string, code: string): WebfetchError {
  return new WebfetchError(
    "bad_certificate",
    `The certificate of ${host} is not valid (${code}).`,
    {
      hint: UNKNOWN_ISSUER.test(code)
        ? "If a private authority signed it, point NODE_EXTRA_CA_CERTS at that authority's PEM file."
        : "The site must fix its certificate. Try another source.",
    },
  );
}

/** Names what went wrong on the way to `url`. */
export function networkError(cause: unknown, { host }: URL): WebfetchError {
  if (isWebfetchError(cause)) return cause;
  const code = errorCode(cause);
  if (CERTIFICATE.test(code)) return badCertificate(host, code);
  switch (code) {
    case "ECONNREFUSED":
      return new WebfetchError("connection_refused", `${host} refused the connection.`, {
        hint: "Check the port, and that the server is running.",
        cause,
      });
    case "ENETUNREACH":
    case "ENETDOWN":
      return new WebfetchError("no_network", `There is no network route to ${host}.`, {
        hint: "Check the network connection. Behind a proxy, set HTTPS_PROXY.",
        cause,
      });
    case "UND_ERR_HEADERS_OVERFLOW":
      return new WebfetchError("too_large", `${host} sent more headers than can be read.`, {
        hint: "Try another source.",
      });
    case "UND_ERR_INVALID_ARG":
      return new WebfetchError("invalid_setting", `A header for ${host} can't be sent.`, {
        hint: "Look for a line break or an odd character in API keys, WEBFETCH_HOST_HEADERS and WEBFETCH_USER_AGENT.",
      });
    default:
      return new WebfetchError("connection_failed", `The connection to ${host} failed (${code}).`, {
        hint: code.startsWith("ERR_SSL")
          ? "The server may not speak HTTPS on that port. Try http://, or another source."
          : "Try again, or try another source.",
        local: LOCAL.test(code),
      });
  }
}

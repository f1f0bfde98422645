import { isIP } from "node:net";
import { WebfetchError } from "@webfetch/core";
import {
  type Address,
  bareHost,
  isPrivate,
  isVpnStandIn,
  parseAddress,
  parseRange,
  VPN_RANGE,
} from "./addresses.js";
import { parseHostPattern } from "./host-pattern.js";

/** Throws unless `url` may be reached at every one of `addresses`. Says whether any is private. */
export type AddressGuard = (url: URL, addresses: readonly string[]) => boolean;

type Permit = (url: URL, address: Address) => boolean;

function parsePermit(entry: string): Permit {
  const inRange = parseRange(entry.trim());
  if (inRange) return (_url, address) => inRange(address);
  const pattern = parseHostPattern(entry);
  if (pattern) return pattern;
  throw new WebfetchError("invalid_setting", `WEBFETCH_ALLOW_HOSTS can't use "${entry}".`, {
    hint: "List names, host:port pairs or CIDR ranges, as in wiki.corp,localhost:3000,10.0.0.0/8.",
  });
}

function refusal(url: URL, address: Address): WebfetchError {
  if (isVpnStandIn(address) && !isIP(bareHost(url))) {
    const message = `${url.host} resolves to ${address}, a private address of the kind that some VPNs give for every name.`;
    return new WebfetchError("private_address", message, {
      hint: `If a VPN hands out these stand-in addresses, set WEBFETCH_ALLOW_HOSTS=${VPN_RANGE}, or set HTTPS_PROXY and HTTP_PROXY to its proxy.`,
    });
  }
  const hint = `If you trust it, set WEBFETCH_ALLOW_HOSTS=${url.host}.`;
  return new WebfetchError("private_address", `${url.host} is at a private address.`, { hint });
}

export function createAddressGuard(allowHosts: readonly string[]): AddressGuard {
  const permits = allowHosts.filter((entry) => entry.trim()).map(parsePermit);
  return (url, addresses) => {
    const privateOnes = addresses.map(parseAddress).filter(isPrivate);
    const refused = privateOnes.find((address) => !permits.some((permit) => permit(url, address)));
    if (refused) throw refusal(url, refused);
    return privateOnes.length > 0;
  };
}

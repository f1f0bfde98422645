import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

export type Address = ipaddr.IPv4 | ipaddr.IPv6;

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");

/** An IPv6 address that stands for an IPv4 one is returned as that one. */
export function parseAddress(text: string): Address {
  // The URL parser spells `::1.2.3.4` in hex; the library would take it for a mapped address.
  const zoneless = text.replace(/%.*/, "");
  const address = ipaddr.parse(
    text.includes(":") ? bareHost(new URL(`http://[${zoneless}]`)) : zoneless,
  );
  if (!(address instanceof ipaddr.IPv6)) return address;
  const wrapsIpv4 = address.isIPv4MappedAddress() || address.match(NAT64);
  return wrapsIpv4 ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

/** Anything but an ordinary internet address: loopback, LAN, link-local, tunnels, reserved. */
export function isPrivate(address: Address): boolean {
  if (address instanceof ipaddr.IPv6 && !address.match(GLOBAL_IPV6)) return true;
  return address.range() !== "unicast";
}

/** Some VPNs answer every name from this range, and route by it. */
export const VPN_RANGE = "198.18.0.0/15";
const inVpnRange = parseRange(VPN_RANGE);

export const isVpnStandIn = (address: Address): boolean => inVpnRange?.(address) === true;

/** A test for membership of a CIDR range, or `undefined` if `text` is not one. */
export function parseRange(text: string): ((address: Address) => boolean) | undefined {
  if (!ipaddr.isValidCIDR(text)) return undefined;
  const [base, bits] = ipaddr.parseCIDR(text);
  return (address) => address.kind() === base.kind() && address.match(base, bits);
}

/** The host as a resolver or socket wants it: no brackets, no final dot. */
export function bareHost(url: URL): string {
  return url.hostname.replace(/^\[|[\].]$/g, "");
}

export const isLocalhost = (host: string): boolean => /(^|\.)localhost$/.test(host);

/** Whether the host, as written, is this machine. Servers often print their address as 0.0.0.0. */
export function isThisMachine(url: URL): boolean {
  const host = bareHost(url);
  return isIP(host)
    ? /^(loopback|unspecified)$/.test(parseAddress(host).range())
    : isLocalhost(host);
}

export function portOf(url: URL): number {
  return Number(url.port) || (url.protocol === "https:" ? 443 : 80);
}

import { isIPv4, type Socket } from "node:net";
import { unescape as percentDecode } from "node:querystring";
import { untilAborted } from "@webfetch/core";
import { bareHost, portOf } from "./addresses.js";
import { proxyFailure } from "./network-errors.js";
import { type ProxyUrl, takesAddresses } from "./proxy-choice.js";
import type { Route } from "./router.js";

const LOGIN_REFUSED = /authentication/i;
const PROXY_LOGIN = 407;

/** Has the SOCKS server at the other end of `socket` connect it to the route's server. */
export async function socksHandshake(
  socket: Socket,
  proxy: ProxyUrl,
  { url, addresses }: Route,
  signal: AbortSignal,
): Promise<Socket> {
  const { SocksClient } = await import("socks");
  const checked = takesAddresses(proxy) ? (addresses.find(isIPv4) ?? addresses[0]) : undefined;
  try {
    const connecting = SocksClient.createConnection({
      command: "connect",
      existing_socket: socket,
      destination: { host: checked ?? bareHost(url), port: portOf(url) },
      proxy: {
        type: proxy.protocol.startsWith("socks4") ? 4 : 5,
        host: bareHost(proxy),
        port: portOf(proxy),
        userId: percentDecode(proxy.username),
        password: percentDecode(proxy.password),
      },
    });
    await untilAborted(connecting, signal);
    return socket;
  } catch (error) {
    socket.destroy();
    // The library's error holds the password, so only its message is kept.
    const { message } = error as Error;
    throw LOGIN_REFUSED.test(message)
      ? proxyFailure(proxy, "asks for a login", PROXY_LOGIN)
      : proxyFailure(proxy, `did not connect to ${url.host} (${message})`);
  }
}

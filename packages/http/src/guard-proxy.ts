import { once, setMaxListeners } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import type { WebfetchError } from "@webfetch/core";
import { dialRaw, requestTarget } from "./dial.js";
import { networkError } from "./network-errors.js";
import { MAX_HEADER_BYTES, repairNextReply } from "./repair-reply.js";
import type { Route, Router } from "./router.js";

/** An HTTP proxy on loopback that connects only where the address guard allows. */
export interface GuardProxy {
  url: string;
  /** Whether anything has come from a private address that the settings allow. */
  readonly restricted: boolean;
  /** Why the last connection to `url`'s origin failed, if it did. */
  failure(url: string): WebfetchError | undefined;
  /** Also cuts the connections that are open. */
  close(): void;
}

const ignore = (): void => {};

function relayHeaders({ headers }: IncomingMessage, route: Route): IncomingMessage["headers"] {
  const kept = Object.entries(headers).filter(([name]) => !name.startsWith("proxy-"));
  const added = { host: route.url.host, connection: "close", ...requestTarget(route).headers };
  return { ...Object.fromEntries(kept), ...added };
}

export async function startGuardProxy(router: Router): Promise<GuardProxy> {
  const closing = new AbortController();
  const { signal } = closing;
  setMaxListeners(0, signal);
  const sockets = new Set<Socket>();
  const failures = new Map<string, WebfetchError>();
  let restricted = false;

  function track(socket: Socket): Socket {
    sockets.add(socket);
    return socket.on("error", ignore).on("close", () => sockets.delete(socket));
  }

  async function open(url: URL): Promise<[Route, Socket]> {
    try {
      const route = await router(url, false, signal);
      restricted ||= route.isPrivate;
      return [route, track(await dialRaw(route, signal))];
    } catch (error) {
      failures.set(url.origin, networkError(error, url));
      throw error;
    }
  }

  async function tunnel({ url }: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
    const [, server] = await open(new URL(`https://${url}`));
    client.write("HTTP/1.1 200 Connection established\r\n\r\n");
    server.write(head);
    pipeline(client, server, client, ignore);
  }

  async function relay(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!incoming.url?.startsWith("http://")) throw new TypeError("Not a proxy request.");
    const [route, server] = await open(new URL(incoming.url));
    repairNextReply(server);
    const outgoing = request({
      method: incoming.method,
      path: requestTarget(route).path,
      headers: relayHeaders(incoming, route),
      maxHeaderSize: MAX_HEADER_BYTES,
      createConnection: () => server,
    });
    pipeline(incoming, outgoing.on("error", ignore), ignore);
    const [reply] = (await once(outgoing, "response")) as [IncomingMessage];
    pipeline(reply, response.writeHead(reply.statusCode ?? 502, reply.rawHeaders), ignore);
  }

  // A refusal is a closed connection: an error page could be taken for the site's own content.
  const listener = createServer((incoming, response) => {
    relay(incoming, response).catch(() => response.destroy());
  });
  listener.on("connection", track).on("connect", (incoming, client, head) => {
    tunnel(incoming, client, head).catch(() => client.destroy());
  });
  await once(listener.listen(0, "127.0.0.1").unref(), "listening");

  return {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    get restricted() {
      return restricted;
    },
    failure: (url) => failures.get(new URL(url).origin),
    close() {
      closing.abort();
      listener.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

import type { Socket } from "node:net";
import { createSlots, type PauseClock, untilAborted } from "@webfetch/core";
import { LRUCache } from "lru-cache";
import type { Client, Dispatcher } from "undici";
import { dial, requestTarget } from "./dial.js";
import { cutShort, errorCode } from "./network-errors.js";
import { MAX_HEADER_BYTES, repairNextReply } from "./repair-reply.js";
import type { Route } from "./router.js";

export interface Outgoing {
  method: "GET" | "POST";
  headers: Record<string, string>;
  body?: string;
}

export type Incoming = Dispatcher.ResponseData;

export interface Connections {
  /** One request and its reply. The connection is held until `consume` is done with the body. */
  exchange<T>(
    route: Route,
    outgoing: Outgoing,
    signal: AbortSignal,
    consume: (incoming: Incoming) => Promise<T>,
    pauseClock?: PauseClock,
  ): Promise<T>;
  close(): Promise<void>;
}

interface Connection {
  key: string;
  client: Client;
  socket?: Socket;
  /** Dials for the request that holds the connection now, so that its abort ends the attempt. */
  dial: () => ReturnType<typeof dial>;
}

const MAX_IDLE = 64;
const HUNG_UP = /^(UND_ERR_SOCKET|ECONNRESET|EPIPE)$/;

/** A socket opened without the guard, or to a private address, serves only requests of its kind. */
const keyOf = ({ url, trusted, isPrivate }: Route): string =>
  `${url.origin} ${trusted} ${isPrivate}`;

/** A body with no length or framing ends when its socket does, and undici takes a reset for that. */
function wasReset({ socket }: Connection, { headers }: Incoming): boolean {
  const isFramed =
    headers["content-length"] ?? headers["transfer-encoding"] ?? headers["content-encoding"];
  return !isFramed && !headers.location && errorCode(socket?.errored) === "ECONNRESET";
}

/**
 * Keep-alive connections. undici's own pools can't do this job: they resolve names themselves, and
 * an aborted request leaves their connection attempt running.
 */
export function createConnections(perHost: number): Connections {
  const withSlot = createSlots(perHost);
  const open = new Set<Connection>();
  const idle = new LRUCache<Connection, Connection>({
    max: MAX_IDLE,
    disposeAfter: (connection, _, reason) => reason === "evict" && discard(connection),
  });

  function discard(connection: Connection): Promise<void> {
    open.delete(connection);
    idle.delete(connection);
    return connection.client.destroy();
  }

  async function create(route: Route, dialer: Connection["dial"]): Promise<Connection> {
    const { Client } = await import("undici");
    const client = new Client(route.url.origin, {
      connect: (_options, done) =>
        void connection.dial().then(
          (socket) => {
            connection.socket = socket;
            repairNextReply(socket);
            done(null, socket);
          },
          (error: Error) => done(error, null),
        ),
      maxHeaderSize: MAX_HEADER_BYTES,
      // The caller's signal is the only clock.
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    const connection: Connection = { key: keyOf(route), client, dial: dialer };
    client.on("disconnect", () => idle.has(connection) && discard(connection));
    open.add(connection);
    return connection;
  }

  function takeIdle(route: Route): Connection | undefined {
    const key = keyOf(route);
    const connection = idle.find((candidate) => candidate.key === key);
    if (connection) idle.delete(connection);
    return connection;
  }

  function keepAlive(connection: Connection): void {
    if (!connection.client.stats.connected) return void discard(connection);
    idle.set(connection, connection);
  }

  async function send(
    route: Route,
    outgoing: Outgoing,
    signal: AbortSignal,
  ): Promise<[Connection, Incoming]> {
    const dialer = (): ReturnType<typeof dial> => dial(route, signal);
    const reused = takeIdle(route);
    const connection = reused ?? (await create(route, dialer));
    connection.dial = dialer;
    if (connection.socket) repairNextReply(connection.socket);
    const { path, headers } = requestTarget(route);
    const options = { ...outgoing, path, headers: { ...outgoing.headers, ...headers } };
    try {
      signal.throwIfAborted();
      return [connection, await untilAborted(connection.client.request(options), signal)];
    } catch (error) {
      void discard(connection);
      // A server may close an idle connection just as it is used again.
      if (reused && HUNG_UP.test(errorCode(error))) return send(route, outgoing, signal);
      throw error;
    }
  }

  return {
    exchange: (route, outgoing, signal, consume, pauseClock) =>
      withSlot(
        route.url.host,
        signal,
        async () => {
          const [connection, incoming] = await send(route, outgoing, signal);
          incoming.body.on("error", () => {});
          try {
            const result = await untilAborted(consume(incoming), signal);
            if (wasReset(connection, incoming)) throw cutShort(route.url.host);
            return result;
          } finally {
            if (incoming.body.readableEnded) keepAlive(connection);
            else void discard(connection);
          }
        },
        pauseClock,
      ),
    close: async () => void (await Promise.all([...open].map(discard))),
  };
}

import { setTimeout as sleep } from "node:timers/promises";
import { WebfetchError } from "@webfetch/core";
import type { Redis } from "ioredis";
import { parseAddress } from "./address.js";

/**
 * How long the server may stay silent while a command waits. Counted in ticks and not by the
 * clock, so that a stall of this process is not blamed on the server.
 */
const SILENCE = { ticks: 20, tickMs: 100 };
/** After a failure calls are refused for this long, so that searches don't each wait for it. */
const COOLDOWN_MS = 1000;
/** During an outage, how long a call waits to see whether the server is back. */
const PROBE_MS = 200;

/** One connection, made on first use and made again on the first use after it is lost. */
export class Connection {
  /** The address without its credentials. */
  readonly location: string;
  readonly #url: string;
  readonly #servername?: string;
  readonly #running = new Set<Promise<unknown>>();
  #client?: Promise<Redis>;
  #outage?: { error: WebfetchError; retryAt: number };

  constructor(url: string) {
    const { location, servername } = parseAddress(url);
    this.#url = url;
    this.location = location;
    this.#servername = servername;
  }

  async run<T>(commands: (client: Redis) => Promise<T>): Promise<T> {
    if (this.#outage && performance.now() < this.#outage.retryAt) throw this.#outage.error;
    this.#client ??= this.#connect();
    const connecting = this.#client;
    if (this.#outage) await this.#probe(connecting);
    const work = connecting.then((client) => watched(client, commands(client)));
    this.#running.add(work);
    try {
      return await work;
    } catch (error) {
      throw this.#failure(error);
    } finally {
      this.#running.delete(work);
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.#running);
    const connecting = this.#client;
    this.#client = undefined;
    const client = await connecting?.catch(() => undefined);
    client?.removeAllListeners("end").disconnect();
  }

  /** A server that hangs takes seconds to fail, which no search should wait for twice. */
  async #probe(connecting: Promise<Redis>): Promise<void> {
    await Promise.race([connecting.catch(() => {}), sleep(PROBE_MS, undefined, { ref: false })]);
    if (!this.#outage) return;
    this.#outage.retryAt = performance.now() + COOLDOWN_MS;
    throw this.#outage.error;
  }

  async #connect(): Promise<Redis> {
    const { Redis } = await import("ioredis");
    const client = new Redis(this.#url, {
      ...(this.#servername && { tls: { servername: this.#servername } }),
      lazyConnect: true,
      connectTimeout: 0,
      // Its own retries would keep timers running and commands waiting through an outage.
      retryStrategy: null,
      enableOfflineQueue: false,
    });
    let reason: unknown = new Error("the connection was closed");
    let isRefused = false;
    client.on("error", (error) => {
      reason = error;
      // The client would carry on in database 0.
      if (Object(error).command?.name === "select") isRefused = true;
    });
    client.once("end", () => {
      this.#client = undefined;
      this.#outage = { error: this.#failure(reason), retryAt: performance.now() + COOLDOWN_MS };
    });
    await watched(client, client.connect()).catch(() => Promise.reject(reason));
    if (isRefused) {
      client.disconnect();
      throw reason;
    }
    this.#outage = undefined;
    // An idle cache never keeps the process alive. While a command waits, its watch does.
    client.stream.unref();
    return client;
  }

  /** Without a `cause`: the client's errors carry the command that failed, which may be AUTH. */
  #failure(error: unknown): WebfetchError {
    const said = error instanceof Error ? error.message || error.name : String(error);
    // A server quotes the arguments of a command that it doesn't know.
    const reason = said.replace(/,? with args beginning with.*| script: \w+, on @.*/s, "");
    return new WebfetchError("cache_failed", `Redis at ${this.location}: ${reason}`, {
      hint: "Check that it is running and takes writes, and the address, database and password in WEBFETCH_CACHE.",
    });
  }
}

/** Drops the connection, which rejects `work`, if the server falls silent first. */
function watched<T>(client: Redis, work: Promise<T>): Promise<T> {
  let [ticks, bytesRead] = [0, 0];
  const watch = setInterval(() => {
    const { stream } = client;
    ticks = stream?.bytesRead > bytesRead ? 1 : ticks + 1;
    bytesRead = stream?.bytesRead ?? 0;
    if (ticks >= SILENCE.ticks) stream?.destroy(new Error("it did not answer in time"));
  }, SILENCE.tickMs);
  return work.finally(() => clearInterval(watch));
}

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { HttpFields, HttpRequest, HttpResponse } from "../http.js";

/** What the stand-in engine answers. A body that is not a string is sent as JSON. */
export interface EngineReply {
  /** Defaults to 200. */
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
}

export interface Engine {
  url: string;
  /** Resolves when the first request arrives. */
  asked: Promise<unknown>;
  /** Everything the provider has sent, as text. */
  heard: string[];
  /** A plain client for this server alone, since core does not depend on the real one. */
  request(request: HttpRequest, signal: AbortSignal): Promise<HttpResponse>;
  close(): void;
}

function pairs(fields: HttpFields = {}): [string, string][] {
  return Object.entries(fields).flatMap(([name, values]) =>
    [values ?? []].flat().map((value): [string, string] => [name, String(value)]),
  );
}

async function send(request: HttpRequest, signal: AbortSignal): Promise<HttpResponse> {
  const url = Object.assign(new URL(request.url), { username: "", password: "" });
  for (const pair of pairs(request.params)) url.searchParams.append(...pair);
  const body = request.form
    ? new URLSearchParams(pairs(request.form))
    : JSON.stringify(request.json);
  const method = request.method ?? (body ? "POST" : "GET");
  const reply = await fetch(url, {
    method,
    body,
    signal,
    headers: pairs(request.headers),
    redirect: "manual",
  });
  const text = await reply.text();
  return {
    url: url.href,
    status: reply.status,
    headers: Object.fromEntries(reply.headers),
    body: Buffer.from(text),
    restricted: false,
    text: () => text,
    json: () => JSON.parse(text),
  };
}

/** A loopback server that gives every request the same reply, or none. */
export async function startEngine(reply: EngineReply | "hang"): Promise<Engine> {
  const heard: string[] = [];
  const server = createServer(({ url = "", rawHeaders }, response) => {
    heard.push(url, ...rawHeaders);
    if (reply === "hang") return;
    const { status = 200, headers, body = "" } = reply;
    const isText = typeof body === "string";
    response.writeHead(status, {
      "content-type": isText ? "text/html" : "application/json",
      ...headers,
    });
    response.end(isText ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: `http://${host}/`,
    asked: once(server, "request"),
    heard,
    async request(request, signal) {
      assert.equal(new URL(request.url).host, host, "create() must use the endpoint it is given");
      heard.push(JSON.stringify(request));
      return send(request, signal);
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

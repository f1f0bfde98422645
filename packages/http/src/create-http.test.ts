import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { closedPort, serve } from "#test-support";
import { client, get, signal } from "../test/clients.js";

describe("requests", () => {
  it("sends the given headers unchanged and in order, then the defaults", async () => {
    let names: string[] = [];
    const server = await serve((_, response) => {
      names = response.req.rawHeaders.filter((_, index) => index % 2 === 0);
      response.end("{}");
    });
    const headers = { "X-B": "1", "User-Agent": "mine", "X-A": "2", "X-Gone": undefined };
    await client().request({ url: server.url, headers }, { signal });
    expect(names).toEqual(["host", "connection", "X-B", "User-Agent", "X-A", "accept-encoding"]);
  });

  it("encodes parameters, forms and JSON", async () => {
    const server = await serve(({ body }, response) => response.end(body));
    const http = client();
    const params = { q: "a b", tag: ["x", "y"], none: undefined };
    const reply = await http.request(
      { url: `${server.url}/?k=1`, params, json: { n: 1 } },
      { signal },
    );
    expect(reply.json()).toEqual({ n: 1 });
    expect(server.requests[0]).toMatchObject({
      method: "POST",
      headers: { "content-type": "application/json" },
    });
    expect(server.requests[0]?.url.search).toBe("?k=1&q=a+b&tag=x&tag=y");
    expect((await http.request({ url: server.url, form: { q: "é" } }, { signal })).text()).toBe(
      "q=%C3%A9",
    );
  });

  it("sends a URL's credentials as basic authentication and never shows them", async () => {
    const server = await serve((_, response) => response.end());
    const reply = await get(`http://ann:p%40ss@${server.host}/`);
    expect(server.requests[0]?.headers.authorization).toBe(`Basic ${btoa("ann:p@ss")}`);
    expect(reply.url).toBe(`${server.url}/`);
    const error = await get(`http://ann:secret@127.0.0.1:${await closedPort()}/?key=secret`).catch(
      (e) => e,
    );
    expect(error.code).toBe("connection_refused");
    expect(JSON.stringify(error)).not.toContain("secret");
  });

  it("names a header that can't be sent without quoting it", async () => {
    const server = await serve((_, response) => response.end());
    const request = { url: server.url, headers: { "x-key": "secret\nline" } };
    const error = await client()
      .request(request, { signal })
      .catch((e) => e);
    expect(error.code).toBe("invalid_setting");
    expect(JSON.stringify(error)).not.toContain("secret");
  });

  it("accepts 40 KB of headers", async () => {
    const server = await serve((_, response) =>
      response.setHeader("x-big", "a".repeat(40_000)).end("ok"),
    );
    expect((await get(server.url)).text()).toBe("ok");
  });

  it("names a name that does not resolve", async () => {
    await expect(get("http://nowhere.test/")).rejects.toMatchObject({ code: "dns_failure" });
  });
});

describe("bodies", () => {
  const text = "All work and no play. ".repeat(500);

  it.each([
    ["gzip", gzipSync(text)],
    ["GZIP", gzipSync(text).subarray(0, -8)],
    ["deflate", deflateSync(text)],
    ["deflate", deflateRawSync(text)],
    ["br", brotliCompressSync(text)],
    ["gzip, br", brotliCompressSync(gzipSync(text))],
    ["gzip", Buffer.from(text)],
    ["utf-8", Buffer.from(text)],
  ])("decodes a body labelled %s", async (encoding, body) => {
    const server = await serve((_, response) =>
      response.setHeader("content-encoding", encoding).end(body),
    );
    expect((await get(server.url)).text()).toBe(text);
  });

  it.each(["gzip", "br"])("names a damaged %s body", async (encoding) => {
    const damaged = Buffer.concat([gzipSync(text).subarray(0, 10), Buffer.alloc(50, 0xff)]);
    const server = await serve((_, response) =>
      response.setHeader("content-encoding", encoding).end(damaged),
    );
    await expect(get(server.url)).rejects.toMatchObject({ code: "unreadable" });
  });

  it("refuses a body that expands past the limit before it has ended", async () => {
    const server = await serve((_, response) =>
      response.setHeader("content-encoding", "gzip").write(gzipSync(Buffer.alloc(3_000_000))),
    );
    await expect(get(server.url, {}, { maxBytes: 1024 * 1024 })).rejects.toMatchObject({
      code: "too_large",
      message: expect.stringContaining("1 MB"),
    });
  });

  it("refuses an announced size at once", async () => {
    const server = await serve((_, response) =>
      response.setHeader("content-length", 1e9).flushHeaders(),
    );
    await expect(get(server.url)).rejects.toMatchObject({ code: "too_large" });
  });

  it("never passes off half a body as the whole", async () => {
    const server = await serve((_, response) =>
      response.setHeader("content-length", 100).write("half", () => response.destroy()),
    );
    await expect(get(server.url)).rejects.toMatchObject({ code: "connection_failed" });
  });

  it("reports progress", async () => {
    const server = await serve((_, response) => response.end(Buffer.alloc(300_000)));
    const seen: unknown[] = [];
    await get(server.url, {}, { onProgress: (...progress) => seen.push(progress) });
    expect(seen.length).toBeGreaterThan(2);
    expect(seen.at(-1)).toEqual([300_000, 300_000]);
  });

  it("closes the socket when a dripping body is aborted", async () => {
    const controller = new AbortController();
    let closed: Promise<unknown> | undefined;
    const server = await serve((_, response) => {
      closed = once(response, "close");
      response.write("a", () => setTimeout(() => controller.abort(), 20));
    });
    await expect(get(server.url, {}, { signal: controller.signal })).rejects.toMatchObject({
      code: "aborted",
    });
    await closed;
  });

  it("gives up on a resolver that never answers", async () => {
    const reply = get(
      "http://slow.test/",
      { lookup: () => new Promise(() => {}) },
      { signal: AbortSignal.timeout(20) },
    );
    await expect(reply).rejects.toMatchObject({ code: "timeout" });
  });
});

describe("connections", () => {
  it("caps them by host and uses them again", async () => {
    const sockets = new Set();
    const server = await serve(async (_, response) => {
      sockets.add(response.socket);
      await sleep(10);
      response.end("ok");
    });
    const http = client({ connectionsPerHost: 2 });
    const ask = (options = { signal }) => http.request({ url: server.url }, options);
    const leaver = new AbortController();
    const replies = [
      ask(),
      ask(),
      ask({ signal: leaver.signal }).catch((e) => e),
      ask(),
      ask(),
      ask(),
    ];
    setImmediate(() => leaver.abort());
    const outcomes = (await Promise.all(replies)).map((reply) => reply.code ?? reply.status);
    expect(outcomes).toEqual([200, 200, "aborted", 200, 200, 200]);
    expect(sockets.size).toBe(2);
  });

  it("tries again when the server has dropped an idle one", async () => {
    const used = new Set();
    const server = await serve((_, response) => {
      if (used.has(response.socket)) return response.destroy();
      used.add(response.socket);
      return response.end("ok");
    });
    const http = client();
    await http.request({ url: server.url }, { signal });
    expect((await http.request({ url: server.url }, { signal })).text()).toBe("ok");
  });
});

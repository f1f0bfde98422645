import { describe, expect, it } from "vitest";
import { serve } from "#test-support";
import { client, get, signal } from "../test/clients.js";

/** Redirects to the `to` parameter, with the status in `status`. */
const redirector = () =>
  serve(({ url }, response) => {
    const location = url.searchParams.get("to");
    if (location) response.writeHead(Number(url.searchParams.get("status") ?? 302), { location });
    response.end("end");
  });

describe("redirects", () => {
  it("are followed ten times and no more", async () => {
    const server = await serve(({ url }, response) => {
      const left = Number(url.pathname.slice(1));
      response.writeHead(left ? 301 : 200, { location: `/${left - 1}` }).end();
    });
    expect((await get(`${server.url}/10#part`)).url).toBe(`${server.url}/0#part`);
    await expect(get(`${server.url}/11`)).rejects.toMatchObject({
      code: "too_many_redirects",
      hint: expect.stringContaining("WEBFETCH_MAX_REDIRECTS"),
    });
  });

  it("are named when they loop", async () => {
    const server = await serve(({ url }, response) =>
      response.writeHead(302, { location: url.pathname === "/a" ? "/b" : "/a" }).end(),
    );
    await expect(get(`${server.url}/a`)).rejects.toMatchObject({ code: "redirect_loop" });
  });

  it("carry the cookie they just set, for that chain only", async () => {
    const server = await serve(({ headers }, response) => {
      if (!headers.cookie)
        response.writeHead(302, {
          location: "/",
          "set-cookie": ["a=1; HttpOnly", "b=2; Domain=other.test", "c=3; Secure"],
        });
      response.end("in");
    });
    const http = client();
    expect((await http.request({ url: server.url }, { signal })).text()).toBe("in");
    await http.request({ url: server.url }, { signal });
    expect(server.requests.map(({ headers }) => headers.cookie)).toEqual([
      undefined,
      "a=1",
      undefined,
      "a=1",
    ]);
  });

  it("heed a cookie's path and expiry, and pass over one that is nonsense", async () => {
    const past = "Expires=Thu, 01 Jan 2015 00:00:00 GMT";
    const replies = {
      "/": {
        location: "/shop/100%",
        "set-cookie": ["a=1; Path=/shop", "b=2; Path=/admin", "c=3", ";"],
      },
      "/shop/100%": { location: "/shop/end", "set-cookie": `c=; Path=/; ${past}` },
    };
    const server = await serve(({ url }, response) =>
      response.writeHead(replies[url.pathname] ? 302 : 200, replies[url.pathname]).end(),
    );
    await get(server.url);
    expect(server.requests.map(({ headers }) => headers.cookie)).toEqual([
      undefined,
      "a=1; c=3",
      "a=1",
    ]);
  });

  it("read a raw UTF-8 location, and do not wait for their own body", async () => {
    const server = await serve(({ url }, response) => {
      if (url.pathname !== "/") return response.end();
      return response
        .writeHead(302, { location: Buffer.from("/é").toString("latin1") })
        .write(Buffer.from("endless"));
    });
    expect(decodeURI((await get(server.url)).url)).toBe(`${server.url}/é`);
  });

  it("repeat a POST only for 307 and 308", async () => {
    const server = await redirector();
    for (const status of [303, 307])
      await client().request(
        { url: `${server.url}/?to=/end&status=${status}`, json: 1 },
        { signal },
      );
    expect(server.requests.map(({ method, body }) => method + body)).toEqual([
      "POST1",
      "GET",
      "POST1",
      "POST1",
    ]);
  });

  it("are refused from an allowed host to another private one, or to a file", async () => {
    const [allowed, other] = [await redirector(), await redirector()];
    const follow = (to: string) => get(`${allowed.url}/?to=${to}`, { allowHosts: [allowed.host] });
    await expect(follow(other.url)).rejects.toMatchObject({ code: "private_address" });
    await expect(follow(import.meta.url)).rejects.toMatchObject({ code: "invalid_url" });
    expect(other.requests).toEqual([]);
  });
});

describe("secrets", () => {
  it("stay on their origin", async () => {
    const [home, other] = [await redirector(), await redirector()];
    const http = client({ hostHeaders: { "127.0.0.1": { Cookie: "login=1", "X-Team": "a" } } });
    const url = `http://ann:pw@${home.host}/?to=${encodeURIComponent(`/?to=${other.url}`)}`;
    await http.request({ url, headers: { "x-api-key": "dummy", accept: "text/html" } }, { signal });
    const secrets = {
      cookie: "login=1",
      "x-team": "a",
      "x-api-key": "dummy",
      authorization: expect.any(String),
    };
    expect(home.requests).toMatchObject([{ headers: secrets }, { headers: secrets }]);
    expect(Object.keys(other.requests[0]?.headers ?? {})).toEqual([
      "host",
      "connection",
      "accept",
      "user-agent",
      "accept-encoding",
    ]);
  });

  it("make a reply restricted, and a public page is not", async () => {
    const proxy = await redirector();
    const options = {
      proxy: { http: proxy.url },
      hostHeaders: { "members.test": { cookie: "a=1" } },
    };
    const urls = [
      "http://open.test/",
      "http://members.test/?to=http://open.test/",
      "http://ann:pw@open.test/",
    ];
    const replies = await Promise.all(urls.map((url) => get(url, options)));
    expect(replies.map(({ restricted }) => restricted)).toEqual([false, true, true]);
  });
});

describe("a trusted request", () => {
  it("gets no operator headers and stops at its origin", async () => {
    const [endpoint, other] = [await redirector(), await redirector()];
    const options = { hostHeaders: { [endpoint.host]: { cookie: "a=1" } } };
    expect((await get(`${endpoint.url}/?to=/same`, options, { trusted: true })).status).toBe(200);
    expect((await get(`${endpoint.url}/?to=${other.url}`, options, { trusted: true })).status).toBe(
      302,
    );
    expect(endpoint.requests.filter(({ headers }) => headers.cookie)).toEqual([]);
    expect(other.requests).toEqual([]);
  });

  it("may be told to go further, under the guard", async () => {
    const [endpoint, other] = [await redirector(), await redirector()];
    const follow = (allowHosts: string[]) =>
      get(
        `${endpoint.url}/?to=${other.url}`,
        { allowHosts },
        { trusted: true, followCrossOrigin: true },
      );
    await expect(follow([])).rejects.toMatchObject({ code: "private_address" });
    expect((await follow([other.host])).text()).toBe("end");
  });
});

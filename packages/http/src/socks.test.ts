import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream";
import { expect, it } from "vitest";
import { closedPort, findProgram, needs, serve } from "#test-support";
import { client, get, resolver, signal } from "../test/clients.js";
import { listen, startMicrosocks } from "../test/servers.js";

const lookup = resolver({
  "site.test": ["::1", "127.0.0.1"],
  "wiki.test": ["127.0.0.1"],
  "vpn.test": ["198.18.0.5"],
});
const through = (ALL_PROXY) => ({ env: { ALL_PROXY }, lookup, allowHosts: ["site.test"] });
const site = () =>
  serve(({ url }, response) =>
    url.pathname === "/away"
      ? response.writeHead(302, { location: `http://wiki.test:${url.port}/secret` }).end()
      : response.end("page".repeat(50_000)),
  );

needs("microsocks", findProgram("microsocks"))("a real SOCKS server", () => {
  it("carries requests with its login, which the site never sees", async () => {
    const [server, proxy] = [await site(), await startMicrosocks("-u", "ann", "-P", "p@ss")];
    const http = client(through(`socks5://ann:p%40ss@${proxy}`));
    for (const trusted of [false, false, true]) {
      const reply = await http.request(
        { url: `http://site.test:${server.port}/a` },
        { signal, trusted },
      );
      expect(reply.body).toHaveLength(200_000);
    }
    expect(server.requests[0].headers).not.toHaveProperty("proxy-authorization");
  });

  it.each(["", "ann:wrong-word@"])("is named when it refuses the login %j", async (login) => {
    const [server, proxy] = [await site(), await startMicrosocks("-u", "ann", "-P", "p@ss")];
    const error = await get(
      `http://site.test:${server.port}/`,
      through(`socks5://${login}${proxy}`),
    ).catch((e) => e);
    expect(error).toMatchObject({
      code: "proxy_failed",
      hint: "Put the right user:password@ in ALL_PROXY.",
    });
    expect(JSON.stringify(error)).not.toContain("wrong-word");
  });

  it("says why it could not connect", async () => {
    const options = through(`socks5://${await startMicrosocks()}`);
    await expect(get(`http://site.test:${await closedPort()}/`, options)).rejects.toMatchObject({
      code: "proxy_failed",
      message: expect.stringMatching(/site\.test.*refused/i),
    });
  });

  it("does not get round the address guard, by a redirect either", async () => {
    const [server, options] = [await site(), through(`socks5://${await startMicrosocks()}`)];
    for (const [host, path] of [
      ["127.0.0.1", ""],
      ["wiki.test", ""],
      ["site.test", "away"],
    ]) {
      await expect(get(`http://${host}:${server.port}/${path}`, options)).rejects.toMatchObject({
        code: "private_address",
      });
    }
    expect(server.requests.map(({ url }) => url.pathname)).toEqual(["/away"]);
  });

  it("serves the browser's proxy too", async () => {
    const server = await site();
    const guard = await client(through(`socks5://${await startMicrosocks()}`)).startProxy();
    const reply = await get(`http://site.test:${server.port}/`, {
      proxy: { http: guard.url },
    }).finally(guard.close);
    expect(reply.body).toHaveLength(200_000);
  });
});

/** Notes the request for a connection, and connects to one loopback port whatever was asked. */
async function recordingProxy(port) {
  const asked = [];
  const server = createServer(async (socket) => {
    let [request] = await once(socket, "data");
    if (request[0] === 5) {
      socket.write(Buffer.of(5, 0));
      [request] = await once(socket, "data");
    }
    asked.push(request.toString("latin1"));
    socket.write(
      request[0] === 5
        ? Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0)
        : Buffer.of(0, 90, 0, 0, 0, 0, 0, 0),
    );
    pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
  });
  return { host: `127.0.0.1:${await listen(server)}`, asked };
}

it.each([
  ["socks5", "site.test", "\x7f\0\0\x01"],
  ["socks4", "site.test", "\x7f\0\0\x01"],
  ["socks5h", "site.test", "site.test"],
  ["SOCKS", "site.test", "site.test"],
  ["socks4a", "site.test", "site.test"],
  ["socks5", "unknown.test", "unknown.test"],
  ["socks5", "vpn.test", "vpn.test"],
])("a %s proxy is told of %s as %j", async (scheme, host, told) => {
  const proxy = await recordingProxy((await site()).port);
  expect((await get(`http://${host}/`, through(`${scheme}://${proxy.host}/`))).status).toBe(200);
  expect(proxy.asked).toEqual([expect.stringContaining(told)]);
});

it("hangs up on a silent proxy when the call is aborted", async () => {
  const [controller, server] = [new AbortController(), createServer()];
  const options = through(`socks5h://127.0.0.1:${await listen(server)}`);
  const reply = get("http://site.test/", options, { signal: controller.signal }).catch((e) => e);
  const [socket] = await once(server, "connection");
  await once(socket, "data");
  controller.abort();
  await once(socket, "close");
  expect(await reply).toMatchObject({ code: "aborted" });
});

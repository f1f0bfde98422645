import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { connect, createServer as createTcpServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import {
  closedPort,
  findProgram,
  needs,
  repoPath,
  runNode,
  serve,
  tempFolder,
} from "#test-support";
import { get, resolver } from "../test/clients.js";
import { listen, startMicrosocks } from "../test/servers.js";

/** A proxy that answers every CONNECT with `status`, and tunnels to one loopback port. */
async function tunnelProxy(status: number, port?: number) {
  const asked: unknown[] = [];
  const server = createServer().on("connect", ({ url, headers }, client) => {
    asked.push([url, headers["proxy-authorization"]]);
    client.write(`HTTP/1.1 ${status} Whatever\r\n\r\n`);
    if (port) pipeline(client, connect(port, "127.0.0.1"), client, () => {});
    else client.end();
  });
  return { host: `127.0.0.1:${await listen(server)}`, asked };
}

describe("a proxy", () => {
  const relay = () => serve((_, response) => response.end("relayed"));

  it.each(["HTTP_PROXY", "http_proxy"])(
    "is taken from %s, needs no allowance, and gets its login",
    async (name) => {
      const proxy = await relay();
      const reply = await get("http://far.test/a?b", {
        allowHosts: [],
        env: { [name]: ` ann:p%40ss@${proxy.host} ` },
      });
      expect(reply.text()).toBe("relayed");
      expect(proxy.requests[0]?.url.href).toBe("http://far.test/a?b");
      expect(proxy.requests[0]?.headers).toMatchObject({
        host: "far.test",
        "proxy-authorization": `Basic ${btoa("ann:p@ss")}`,
      });
    },
  );

  it.each([
    ["*", "direct"],
    ["other.test, .near.test", "direct"],
    ["NEAR.test", "direct"],
    ["ear.test", "relayed"],
    ["near.test:1", "relayed"],
  ])("with NO_PROXY=%s leaves the request %s", async (NO_PROXY, expected) => {
    const [proxy, server] = [await relay(), await serve((_, response) => response.end("direct"))];
    const options = {
      allowHosts: ["*.test"],
      lookup: resolver({ "www.near.test": ["127.0.0.1"] }),
      env: { HTTP_PROXY: proxy.url, NO_PROXY },
    };
    expect((await get(`http://www.near.test:${server.port}/`, options)).text()).toBe(expected);
  });

  it("is not asked for what is private here", async () => {
    const proxy = await relay();
    const options = {
      allowHosts: [],
      proxy: { http: proxy.url },
      lookup: resolver({ "wiki.test": ["127.0.0.1"] }),
    };
    for (const host of ["127.0.0.1", "localhost", "wiki.test"]) {
      await expect(get(`http://${host}:${proxy.port}/`, options)).rejects.toMatchObject({
        code: "private_address",
      });
    }
    expect(proxy.requests).toEqual([]);
  });

  it("works where the local resolver never answers", async () => {
    const options = {
      proxy: { http: (await relay()).url },
      lookup: () => new Promise<string[]>(() => {}),
    };
    expect((await get("http://far.test/", options)).text()).toBe("relayed");
  });

  it("is named when it fails, without its password", async () => {
    const hosts = [
      `127.0.0.1:${await closedPort()}`,
      (await tunnelProxy(407)).host,
      (await tunnelProxy(502)).host,
    ];
    for (const host of hosts) {
      const error = await get("https://far.test/", {
        proxy: { https: `http://ann:secret@${host}` },
      }).catch((e) => e);
      expect(error).toMatchObject({ code: "proxy_failed", message: expect.stringContaining(host) });
      expect(JSON.stringify(error)).not.toContain("secret");
    }
    await expect(
      get("http://far.test/", { env: { all_proxy: "ftp://proxy.test" } }),
    ).rejects.toMatchObject({
      code: "invalid_setting",
      message: expect.stringContaining("ALL_PROXY"),
    });
  });

  it("is ALL_PROXY for a scheme that has none of its own", async () => {
    const [all, own] = [await tunnelProxy(502), await relay()];
    const env = { ALL_PROXY: all.host, HTTP_PROXY: own.url };
    expect((await get("http://far.test/", { env })).text()).toBe("relayed");
    await expect(get("https://far.test/", { env })).rejects.toMatchObject({
      hint: expect.stringContaining("ALL_PROXY"),
    });
    expect(all.asked).toEqual([["far.test:443", undefined]]);
    expect((await get("http://far.test/", { env: { ALL_PROXY: own.url } })).text()).toBe("relayed");
  });

  it.each(["127.0.0.1", "localhost", "searx.localhost", "[::ffff:127.0.0.1]"])(
    "is passed by for an endpoint or an allowed page at %s",
    async (host) => {
      const [proxy, server] = [await relay(), await serve((_, response) => response.end("direct"))];
      const [url, env] = [`http://${host}:${server.port}/`, { HTTP_PROXY: proxy.url }];
      expect((await get(url, { env, allowHosts: [] }, { trusted: true })).text()).toBe("direct");
      expect((await get(url, { env, allowHosts: [host] })).text()).toBe("direct");
      expect(proxy.requests).toEqual([]);
    },
  );

  it("is asked for a name that a VPN gave stand-in addresses, but not for such an address", async () => {
    const proxy = await relay();
    const options = {
      allowHosts: [],
      proxy: { http: proxy.url },
      lookup: resolver({
        "far.test": ["198.18.0.5", "fc00::5"],
        "mixed.test": ["198.19.0.5", "127.0.0.1"],
        "near.test": ["fc00::5"],
      }),
    };
    expect(await get("http://far.test/", options)).toMatchObject({
      status: 200,
      restricted: false,
    });
    for (const host of ["198.18.0.5", "mixed.test", "near.test"]) {
      await expect(get(`http://${host}/`, options)).rejects.toMatchObject({
        code: "private_address",
      });
    }
    expect(proxy.requests).toHaveLength(1);
  });
});

it("closes a connection that is aborted during its handshake", async () => {
  const controller = new AbortController();
  const server = createTcpServer();
  const reply = get(
    `https://127.0.0.1:${await listen(server)}/`,
    {},
    { signal: controller.signal },
  ).catch((e) => e);
  const [socket] = await once(server, "connection");
  await once(socket, "data");
  controller.abort();
  await once(socket, "close");
  expect(await reply).toMatchObject({ code: "aborted" });
});

needs("openssl", findProgram("openssl"))("TLS", () => {
  async function secureServer() {
    const cwd = tempFolder();
    const command =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=wiki.test -addext subjectAltName=DNS:wiki.test -keyout key.pem -out cert.pem";
    execFileSync("openssl", command.split(" "), { cwd, stdio: "ignore" });
    const [key, cert] = ["key.pem", "cert.pem"].map((name) => readFileSync(join(cwd, name)));
    const port = await listen(
      createSecureServer({ key, cert }, (_, response) => response.end("secure")),
    );
    return { port, authority: join(cwd, "cert.pem") };
  }

  /** Node reads its list of authorities at start-up, so this takes a process of its own. */
  async function readBothNames(port, env) {
    const script = `
      import { createHttp } from "${pathToFileURL(repoPath("packages/http/dist/index.js"))}";
      for (const proxy of [{}, undefined]) for (const name of ["wiki", "other"]) {
        const http = createHttp({ proxy, allowHosts: ["*.test"], lookup: async () => ["127.0.0.1"] });
        const reply = http.request({ url: "https://" + name + ".test:${port}/" }, new AbortController());
        console.log(await reply.then(({ text }) => text(), ({ code }) => code));
      }`;
    return (await runNode(["--input-type=module", "-e", script], { env })).stdout;
  }

  it("refuses an unknown authority and names the setting for it", async () => {
    const { port } = await secureServer();
    await expect(get(`https://127.0.0.1:${port}/`)).rejects.toMatchObject({
      code: "bad_certificate",
      hint: expect.stringContaining("NODE_EXTRA_CA_CERTS"),
    });
  });

  it("accepts a private authority for the right name only, directly and through a tunnel", async () => {
    const { port, authority } = await secureServer();
    const proxy = await tunnelProxy(200, port);
    const env = { NODE_EXTRA_CA_CERTS: authority, https_proxy: `http://ann:pw@${proxy.host}` };
    expect(await readBothNames(port, env)).toBe("secure\nbad_certificate\n".repeat(2));
    expect(proxy.asked[0]).toEqual([`wiki.test:${port}`, `Basic ${btoa("ann:pw")}`]);
  });

  needs("microsocks", findProgram("microsocks"))("through SOCKS", () => {
    it("checks the certificate against the name, though the proxy is given an address", async () => {
      const { port, authority } = await secureServer();
      const env = {
        NODE_EXTRA_CA_CERTS: authority,
        ALL_PROXY: `socks5://${await startMicrosocks()}`,
      };
      expect(await readBothNames(port, env)).toBe("secure\nbad_certificate\n".repeat(2));
    });
  });
});

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { type AddressInfo, connect, createServer as createTcpServer, type Server } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { pathToFileURL } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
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

async function listen(server: Server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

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
      get("http://far.test/", { proxy: { http: "socks5://proxy.test" } }),
    ).rejects.toMatchObject({ code: "invalid_setting" });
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
    const script = `
      import { createHttp } from "${pathToFileURL(repoPath("packages/http/dist/index.js"))}";
      for (const proxy of [{}, undefined]) for (const name of ["wiki", "other"]) {
        const http = createHttp({ proxy, allowHosts: ["*.test"], lookup: async () => ["127.0.0.1"] });
        const reply = http.request({ url: "https://" + name + ".test:${port}/" }, new AbortController());
        console.log(await reply.then(({ text }) => text(), ({ code }) => code));
      }`;
    const env = { NODE_EXTRA_CA_CERTS: authority, https_proxy: `http://ann:pw@${proxy.host}` };
    const { stdout } = await runNode(["--input-type=module", "-e", script], { env });
    expect(stdout).toBe("secure\nbad_certificate\n".repeat(2));
    expect(proxy.asked[0]).toEqual([`wiki.test:${port}`, `Basic ${btoa("ann:pw")}`]);
  });
});

import { describe, expect, it, vi } from "vitest";
import { serve } from "#test-support";
import { client, get, resolver, signal } from "../test/clients.js";
import { createAddressGuard } from "./address-guard.js";
import { createHttp } from "./index.js";

/** The guard only judges. Nothing in this group opens a connection. */
describe("judging addresses", () => {
  const judge = (addresses: string[], allowHosts: string[] = [], url = "https://wiki.test/") =>
    createAddressGuard(allowHosts)(new URL(url), addresses);

  it.each([
    ...[
      "127.0.0.2",
      "0.0.0.0",
      "10.1.2.3",
      "172.16.0.1",
      "192.168.0.1",
      "169.254.1.1",
      "100.64.0.1",
      "224.0.0.1",
      "255.255.255.255",
    ],
    ...["::", "::1", "fe80::1%eth0", "fd00::1", "fec0::1", "ff02::1"],
    ...[
      "::ffff:10.0.0.1",
      "::ffff:7f00:1",
      "::10.0.0.1",
      "::ffff:0:10.0.0.1",
      "64:ff9b::10.0.0.1",
      "64:ff9b:1::1",
      "2002:a00:1::",
      "2001::1",
    ],
  ])("refuses %s", (address) => {
    expect(() => judge([address])).toThrow(expect.objectContaining({ code: "private_address" }));
  });

  it.each(["172.32.0.1", "2a00::1", "::ffff:172.32.0.1", "64:ff9b::172.32.0.1"])(
    "passes %s",
    (address) => {
      expect(judge([address])).toBe(false);
    },
  );

  it("refuses a name if any of its addresses is private, and names the setting that allows just it", () => {
    const hint = expect.stringContaining("WEBFETCH_ALLOW_HOSTS=wiki.test:8443.");
    expect(() => judge(["172.32.0.1", "10.0.0.1"], [], "https://wiki.test:8443/")).toThrow(
      expect.objectContaining({ hint }),
    );
  });

  it("names the range for a VPN's answers, which allows nothing else", () => {
    const hint = expect.stringContaining("WEBFETCH_ALLOW_HOSTS=198.18.0.0/15");
    expect(() => judge(["198.19.0.7"])).toThrow(
      expect.objectContaining({ hint, message: expect.stringMatching(/198\.19\.0\.7.*VPN/) }),
    );
    expect(judge(["198.19.0.7"], ["198.18.0.0/15"])).toBe(true);
    expect(() => judge(["10.0.0.1"], ["198.18.0.0/15"])).toThrow();
  });

  it.each([
    "wiki.test",
    " WIKI.test. ",
    "wiki.test:443",
    "https://wiki.test/",
    "https://wiki.test/page/1",
    "*.test",
    "10.0.0.0/8",
  ])("allows by the entry %j", (entry) => expect(judge(["10.0.0.1"], [entry])).toBe(true));

  it.each(["wiki.test:80", "test", "iki.test", "*.wiki.test", "10.0.1.0/24", "fd00::/8"])(
    "does not allow by %j",
    (entry) => {
      expect(() => judge(["10.0.0.1"], [entry])).toThrow(
        expect.objectContaining({ code: "private_address" }),
      );
    },
  );

  it.each(["*", "10.0.0.0/99", "two words", "a:b"])("names the bad entry %j", (entry) => {
    expect(() => createHttp({ allowHosts: [entry] })).toThrow(
      expect.objectContaining({ code: "invalid_setting" }),
    );
  });
});

describe("requests", () => {
  it("never reach a private server, however its address is spelled", async () => {
    const server = await serve((_, response) => response.end());
    const options = { allowHosts: [], lookup: resolver({ "public.test": ["127.0.0.1"] }) };
    for (const host of [
      "127.0.0.1",
      "localhost.",
      "a.localhost",
      "127.1",
      "2130706433",
      "0x7f.0.0.1",
      "[::ffff:127.0.0.1]",
      "public.test",
    ]) {
      await expect(get(`http://${host}:${server.port}/`, options)).rejects.toMatchObject({
        code: "private_address",
      });
    }
    expect(server.requests).toEqual([]);
  });

  it("connect to the address that was checked, with no second lookup", async () => {
    const server = await serve((_, response) => response.end());
    const lookup = vi.fn(resolver({ "wiki.test": ["127.0.0.1"] }));
    const reply = await get(`http://wiki.test:${server.port}/`, {
      allowHosts: ["wiki.test"],
      lookup,
    });
    expect(reply.restricted).toBe(true);
    expect(server.requests[0]?.headers.host).toBe(`wiki.test:${server.port}`);
    expect(lookup).toHaveBeenCalledOnce();
  });

  it("gain nothing from a trusted request to the same server", async () => {
    const server = await serve((_, response) => response.end());
    const http = client({ allowHosts: [] });
    expect((await http.request({ url: server.url }, { signal, trusted: true })).status).toBe(200);
    await expect(http.request({ url: server.url }, { signal })).rejects.toMatchObject({
      code: "private_address",
    });
  });
});

import { expect, it, vi } from "vitest";
import { serve } from "#test-support";
import { client, signal } from "../test/clients.js";

const contact = "me@example.org";

/** Every request goes to this server, as the proxy, so no real site is asked. */
async function behindProxy(handle, options) {
  const proxy = await serve(handle);
  const http = client({ env: { HTTP_PROXY: proxy.url }, ...options });
  return {
    requests: proxy.requests,
    get: (url) => http.request({ url }, { signal }),
    agents: () => proxy.requests.map(({ headers }) => headers["user-agent"]),
  };
}

it.each([
  ["de.m.wikipedia.org", { contact }, "webfetch/1.0 (me@example.org)"],
  ["upload.wikimedia.org", { contact: "José" }, "webfetch/1.0 (Jos%C3%A9)"],
  ["en.wiktionary.org", { contact, userAgent: "mine/2" }, "mine/2 (me@example.org)"],
  ["en.wikipedia.org", { userAgent: "mine/2" }, "mine/2"],
  ["en.wikipedia.org", {}, "webfetch/1.0 (self-run search tool for LLM agents)"],
  ["notwikipedia.org", { contact }, "Mozilla/5.0 (compatible; webfetch)"],
  ["wikipedia.org.far.test", { contact }, "Mozilla/5.0 (compatible; webfetch)"],
])("introduces itself to %s, given %j, as %s", async (host, options, agent) => {
  const { get, agents } = await behindProxy((_, response) => response.end(), options);
  await get(`http://${host}/wiki/Heron`);
  expect(agents()).toEqual([agent]);
});

it("gives the contact to Wikimedia's hops of a redirect, and to no other", async () => {
  const locations = ["http://en.wikipedia.org/wiki/A", "http://far.test/end"];
  const { get, agents } = await behindProxy(
    (_, response) => {
      const location = locations.shift();
      response.writeHead(location ? 302 : 200, location && { location }).end();
    },
    { contact },
  );
  await get("http://far.test/start");
  expect(agents().map((agent) => agent.includes(contact))).toEqual([false, true, false]);
});

it("has three requests under way at most, over all its sites, and holds up no other", async () => {
  const held = [];
  let isHolding = true;
  const { get, requests } = await behindProxy(({ url }, response) =>
    isHolding && url.hostname !== "far.test" ? held.push(response) : response.end(),
  );
  const all = Promise.all(
    ["en", "de", "fr", "it", "es"].map((site) => get(`http://${site}.wikipedia.org/`)),
  );
  await vi.waitUntil(() => held.length >= 3, 30_000);
  await get("http://far.test/");
  expect(requests).toHaveLength(4);
  isHolding = false;
  for (const response of held) response.end();
  expect(await all).toHaveLength(5);
});

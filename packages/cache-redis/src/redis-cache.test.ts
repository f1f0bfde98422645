import { once } from "node:events";
import { createServer } from "node:tls";
import { inspect } from "node:util";
import { storeContract } from "@webfetch/core/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import {
  callContext,
  closedPort,
  findProgram,
  needs,
  repoPath,
  runNode,
  startRedis,
} from "#test-support";
import { gate, hitList, setUp } from "../../cache/test/fakes.js";
import { RedisCache } from "./index.js";

function open(options) {
  const store = new RedisCache(options);
  onTestFinished(() => store.close());
  return store;
}

it("refuses an address that is not Redis's, without repeating it", () => {
  expect(() => new RedisCache("http://:hunter2@a.test")).toThrow(
    /^The cache's Redis address is not valid.$/,
  );
});

it.each([
  ":hun@ter/2x@a.test",
  "me:12/hunter@a.test",
  ":hun?ter@a.test",
  ":hunter%@a.test",
  ":hunter@a.test/one",
])("refuses redis://%s, and shows no part of the password", (rest) => {
  const make = () => new RedisCache(`redis://${rest}`);
  expect(make).toThrow(/^The cache's Redis address is not valid.$/);
});

it("tells a TLS server which name it wants", async () => {
  const SNICallback = vi.fn((_, done) => done(new Error("No certificate.")));
  const server = createServer({ SNICallback }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  await expect(open(`rediss://localhost:${server.address().port}`).info()).rejects.toThrow();
  expect(SNICallback.mock.calls[0][0]).toBe("localhost");
});

it("names a server that is not there", async () => {
  const url = `redis://127.0.0.1:${await closedPort()}`;
  await expect(open(url).get("a")).rejects.toThrow(/127.0.0.1.*ECONNREFUSED/);
});

needs("redis-server", findProgram("redis-server"))("RedisCache", () => {
  for (const { name, run } of storeContract(async () => new RedisCache((await startRedis()).url))) {
    it(name, run);
  }

  it("lets replicas share work, hits, similar queries, pages and pace", async () => {
    const { url } = await startRedis();
    const first = setUp({ store: open(url) });
    const { searcher, reader } = first;
    const replicas = [first, ...[1, 2].map(() => setUp({ store: open(url), searcher, reader }))];
    const answer = gate();
    searcher.search.mockReturnValueOnce(answer.opened);
    setTimeout(() => answer.open(hitList("https://a.test/")), 300);
    await Promise.all(replicas.map(({ search }) => search("diet of owls")));
    await Promise.all(replicas.map(({ read }) => read("https://a.test/")));
    expect(await replicas[2].search("owl diet")).toMatchObject({ from: "similar" });
    expect([searcher.search.mock.calls.length, reader.read.mock.calls.length]).toEqual([1, 1]);
    const step = ({ store }) =>
      store.updatePace("engine", ({ turns = 0 }) => ({ turns: turns + 1 }));
    const states = await Promise.all([...replicas, ...replicas, ...replicas].map(step));
    expect(states.map(({ turns }) => turns).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  it("takes over the search of a replica that died", async () => {
    const { url } = await startRedis();
    const dead = setUp({ store: open(url) });
    dead.searcher.search.mockReturnValue(new Promise(() => {}));
    void dead.search("owls");
    await vi.waitFor(() => expect(dead.searcher.search).toHaveBeenCalled());
    dead.store.claim = async () => true;
    const context = callContext({ deadline: Date.now() + 600_000 });
    expect(await setUp({ store: open(url) }).search("owls", {}, context)).toMatchObject({
      from: "provider",
    });
  });

  it.each([
    ["is stopped", (redis) => redis.stop(), (redis) => redis.start()],
    ["freezes", (redis) => redis.signal("SIGSTOP"), (redis) => redis.signal("SIGCONT")],
  ])(
    "answers with one warning while the server %s, and caches again after",
    async (_, fail, mend) => {
      const redis = await startRedis();
      const { search } = setUp({ store: open(redis.url) });
      await search("owls");
      await fail(redis);
      const context = callContext();
      for (const query of ["owls", "larks"]) {
        expect(await search(query, {}, context)).toMatchObject({ from: "provider" });
      }
      expect(context.events).toHaveLength(1);
      await mend(redis);
      const isCached = async () => expect(await search("wrens")).toMatchObject({ from: "cache" });
      await vi.waitFor(isCached, { timeout: 15_000, interval: 200 });
      await fail(redis);
      await search("rooks", {}, context);
      expect(context.events).toHaveLength(2);
      await mend(redis);
    },
  );

  it("does not take a stall of its own process for an outage", async () => {
    const store = open((await startRedis()).url);
    await store.increment({ a: 1 });
    const counting = store.counters();
    await new Promise(setImmediate);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500);
    expect([await counting, await store.counters()]).toEqual([{ a: 1 }, { a: 1 }]);
  });

  it("signs in, and never shows the password", async () => {
    const { url } = await startRedis("--requirepass", "right-secret");
    const withPassword = (password) => open(url.replace("//", `//:${password}@`));
    expect(await withPassword("right-secret").info()).toMatchObject({ location: url });
    const error = await withPassword("wrong-secret")
      .get("a")
      .catch((thrown) => thrown);
    expect(error.message).toContain("WRONGPASS");
    expect(inspect(error, { depth: 9 })).not.toContain("secret");
  });

  it("names a database that the server lacks, and uses no other", async () => {
    const { url } = await startRedis();
    const write = (number) => open(`${url}/${number}`).increment({ a: 1 });
    await expect(write(99)).rejects.toThrow(/\/99: .*out of range/);
    await write(3);
    expect([await open(url).counters(), await open(`${url}/3`).counters()]).toEqual([{}, { a: 1 }]);
  });

  it.each([
    ["OOM", ["--maxmemory", "1"]],
    ["NOREPLICAS", ["--min-replicas-to-write", "1"]],
  ])("reports each write that is refused with %s, and warns once", async (reason, settings) => {
    const store = open((await startRedis(...settings)).url);
    await expect(store.set("a", Uint8Array.of(1), { keepMs: 60_000 })).rejects.toThrow(reason);
    const onEvent = vi.fn();
    const { search } = setUp({ store, onEvent });
    const context = callContext();
    for (const query of ["owls", "larks"]) await search(query, {}, context);
    expect(context.events).toEqual([{ type: "warning", message: expect.stringContaining(reason) }]);
    expect(onEvent).toHaveBeenCalledWith({ type: "cache_error", access: "write" });
  });

  it("signs in with a password that has an @, or an encoded /", async () => {
    const { url } = await startRedis("--requirepass", "a@b/c");
    expect(await open(url.replace("//", "//:a@b%2Fc@")).info()).toMatchObject({ location: url });
  });

  it("clears only under its own prefix", async () => {
    const { url } = await startRedis();
    const [ours, theirs] = [open(url), open({ url, prefix: "other:" })];
    await theirs.set("a", Uint8Array.of(1), { keepMs: 60_000 });
    expect(await ours.clear()).toBe(0);
    expect(await theirs.get("a")).toBeDefined();
  });

  it("does not keep an idle process alive", async () => {
    const { url } = await startRedis();
    const program = `const { RedisCache } = await import(${JSON.stringify(repoPath("packages/cache-redis/dist/index.js"))});
      const store = new RedisCache("${url}");
      await store.increment({ a: 1 });
      console.log(await store.counters());`;
    expect(await runNode(["--input-type=module", "-e", program])).toMatchObject({
      code: 0,
      stdout: "{ a: 1 }\n",
    });
  });
});

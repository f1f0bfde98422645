// Wrote fixtures/cache-78302d8.db, which never changes:
//   node write-released-cache.mjs BUILT_CHECKOUT_OF_THAT_COMMIT FILE
import { once } from "node:events";
import { createServer } from "node:http";

const [checkout, path] = process.argv.slice(2);
const { Pipeline } = await import(`${checkout}/packages/webfetch/dist/index.js`);
const { openCache } = await import(`${checkout}/packages/webfetch/dist/admin.js`);
Date.now = () => Date.parse("2026-01-01");

const site = "http://127.0.0.1:47831";
const pages = {
  "/owl": "<h1>Barn owls</h1><p>The diet of barn owls is mostly voles.</p><pre>hoot()</pre>",
  "/@wren": "<h1>Wrens</h1><p>Wrens sing loudly for their size.</p>",
  "/payroll": "<h1>Payroll</h1><p>The warden's salary is forty crowns.</p>",
};
const results = [{ url: `${site}/owl`, title: "Barn owls", content: "" }];
const server = createServer(({ url }, response) => {
  const [type, body] = pages[url]
    ? ["text/html", pages[url]]
    : ["application/json", JSON.stringify({ results })];
  response.writeHead(200, { "content-type": type, etag: '"1"' }).end(body);
});
await once(server.listen(47831, "127.0.0.1"), "listening");
const env = {
  WEBFETCH_CACHE: path,
  WEBFETCH_PROVIDERS: "searxng",
  WEBFETCH_MODELS: "off",
  SEARXNG_URL: site,
  WEBFETCH_ALLOW_HOSTS: "127.0.0.1",
};
const pipeline = new Pipeline({ env });
await pipeline.search("diet of barn owls");
await pipeline.search("diet of barn owls");
await pipeline.read(`${site}/@wren`);
const payroll = `${site.replace("//", "//alice:open-sesame@")}/payroll`;
await pipeline.read(payroll);
await pipeline.read(payroll, { forceFresh: true });
await pipeline.close();
await openCache({ env }).saveFinding({ query: "diet of barn owls", text: "They also eat shrews." });
server.close();

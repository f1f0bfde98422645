import { expect, it } from "vitest";
import { extract } from "../index.js";

const url = "https://a.test/news/feed";
const ENTRY =
  "## Locks & gates (2025-03-04 09:30 UTC)\n\nhttps://a.test/news/1\n\nShut if the tide is < 2 m.";

it.each([
  [
    "RSS 2.0",
    `<?xml version="1.0"?><!-- made by hand --><rss><channel><title>Harbour</title><item><title>Locks &amp;amp; gates</title><guid>https://a.test/news/1</guid><pubDate>Tue, 04 Mar 2025 09:30:00 GMT</pubDate><description>Shut…</description><content:encoded><![CDATA[<p>Shut if the tide is &lt; 2 m.</p>]]></content:encoded></item></channel></rss>`,
  ],
  [
    "RSS 1.0",
    `<rdf:RDF xmlns="http://purl.org/rss/1.0/"><channel><title>Harbour</title></channel><item><title>Locks & gates</title><link>1</link><dc:date>2025-03-04T09:30Z</dc:date><description>Shut if the tide is &lt; 2 m.</description></item></rdf:RDF>`,
  ],
  [
    "Atom",
    `<feed xmlns="http://www.w3.org/2005/Atom"><title>Harbour</title><entry><title>Locks &amp; gates</title><link rel="edit" href="/edit"/><link href="1"/><updated>2025-03-04T09:30:00+00:00</updated><content type="xhtml"><div><p>Shut if the tide is &lt; 2 m.</p></div></content></entry></feed>`,
  ],
])("reads %s, whatever its label, and keeps the raw text", async (_, text) => {
  for (const contentType of ["application/xml", "text/html", undefined]) {
    expect(await extract(text, { url, contentType })).toMatchObject({
      title: "Harbour",
      date: "2025-03-04",
      markdown: ENTRY,
      text,
    });
  }
});

it("keeps an entry's own headings under it", async () => {
  const text =
    "<rss><channel><item><title>v2</title><description>&lt;h1>Fixes&lt;/h1>&lt;p>None.&lt;/p></description></item></channel></rss>";
  expect((await extract(text)).blocks.at(-1)).toMatchObject({
    text: "None.",
    path: ["v2", "Fixes"],
  });
});

it("leaves other XML as it is", async () => {
  const text = '<?xml version="1.0"?>\n<config><feed>oats</feed></config>';
  expect((await extract(text, { url: "a.xml" })).markdown).toBe(text);
});

import { expect, it } from "vitest";
import { ARTICLE, PAGE_URL } from "../../test/html-pages.js";
import { calendarDate } from "./dates.js";
import { readHtml } from "./read-html.js";

const read = (head, body = ARTICLE) => readHtml(`${head}${body}`, { url: PAGE_URL });
const jsonLd = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

it("reads meta tags", async () => {
  const { page } = await read(`<html lang="en_GB"><title>Pumps &amp; pipes | Waterworks</title>
    <meta property="og:site_name" content="Waterworks"><meta name="Author" content="By Ada Reed">
    <meta property="article:published_time" content="2024-03-09T23:30:00-08:00">`);
  expect(page).toMatchObject({
    title: "Pumps & pipes",
    author: "Ada Reed",
    date: "2024-03-09",
    language: "en-GB",
  });
});

it("reads JSON-LD, following references and passing over a broken script", async () => {
  const article = {
    "@type": ["NewsArticle"],
    headline: "Dry wells",
    datePublished: "2023-01-02",
    inLanguage: "de",
    author: [{ "@id": "#a" }, "Bo Lund"],
  };
  const graph = jsonLd({
    "@graph": [{ "@type": "Person", "@id": "#a", name: "Ada Reed" }, article],
  });
  const { page } = await read(`<script type="application/ld+json">{oops</script>${graph}`);
  expect(page).toMatchObject({
    title: "Dry wells",
    author: "Ada Reed, Bo Lund",
    date: "2023-01-02",
    language: "de",
  });
});

it("falls back on the page itself, and invents nothing", async () => {
  const dated = await read("", `<time datetime="2020-05-06">May</time>${ARTICLE}`);
  expect(dated.page).toMatchObject({ title: "Priming a garden pump", date: "2020-05-06" });
  const { page } = await read("", "<svg><title>Icon</title></svg><p>Hello there.</p>");
  expect({ ...page, blocks: [] }).toEqual({ url: PAGE_URL, title: "", blocks: [] });
});

it("reads a printed byline, but not a date that the text merely mentions", async () => {
  const signed = await read("", "<h1>Wells</h1><p>By Ada Reed | Published March 9, 2024</p>");
  expect(signed.page).toMatchObject({ author: "Ada Reed", date: "2024-03-09" });
  const { page } = await read("", "<h1>Wells</h1><p>By law, wells close on March 9, 2031.</p>");
  expect([page.author, page.date]).toEqual([undefined, undefined]);
});

it.each([
  ["2024/3/9", "2024-03-09"],
  ["20240309", "2024-03-09"],
  ["2024年3月9日", "2024-03-09"],
  ["March 9th, 2024", "2024-03-09"],
  ["Sat, 09 Mar 2024 10:00:00 GMT", "2024-03-09"],
  ["9.3.2024", "2024-03-09"],
  ["2024-02-30", undefined],
  ["2024-11", undefined],
  ["0001-01-01T00:00:00", undefined],
  ["1709942400", undefined],
  ["yesterday", undefined],
])("reads the date %s", (text, date) => expect(calendarDate(text)).toBe(date));

it.each([
  [`<meta http-equiv="Refresh" content="0; URL='../new'">`, "https://example.org/new"],
  ['<meta http-equiv="refresh" content="30; url=/new">', undefined],
  ['<meta http-equiv="refresh" content="0; url=pumps.html#top">', undefined],
  ['<noscript><meta http-equiv="refresh" content="0; url=/no-js"></noscript>', undefined],
])("finds the refresh in %s", async (head, url) => {
  expect((await read(head)).refreshUrl).toBe(url);
});

it.each([
  ["//<![CDATA[\n", "\n//]]>"],
  ["/* <![CDATA[ */", "/* ]]> */"],
  ["<!--", ";-->"],
])("reads JSON-LD wrapped in %j", async (open, close) => {
  const data = JSON.stringify([{ "@type": "WebSite" }, { "@type": "Article", author: "Ada Reed" }]);
  const { page } = await read(`<script type="application/ld+json">${open}${data}${close}</script>`);
  expect(page.author).toBe("Ada Reed");
});

const ogTitle = (title) => `<meta property="og:title" content="${title}">`;

it.each([
  `<title>Priming a garden pump – Waterworks</title>${ogTitle("Waterworks")}`,
  `<title>Waterworks | Priming a Garden Pump</title>${ogTitle("Waterworks")}`,
  `<title>Priming a garden pump - Wiki</title>${jsonLd({ "@type": "Article", headline: "way of filling a machine with water" })}`,
])("takes the title on which the heading and the title tag agree: %s", async (head) => {
  expect((await read(head)).page.title).toBe("Priming a garden pump");
});

it("keeps the declared title where the heading is the site's name", async () => {
  const head = `<title>Waterworks | How to prime a pump</title>${ogTitle("How to prime a pump")}`;
  const { page } = await read(head, ARTICLE.replace("Priming a garden pump", "Waterworks"));
  expect(page.title).toBe("How to prime a pump");
});

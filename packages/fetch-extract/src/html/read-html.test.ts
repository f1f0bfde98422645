import { existsSync, readFileSync } from "node:fs";
import { blockText, mainBlocks, toText } from "@webfetch/core/page";
import { describe, expect, it } from "vitest";
import { needs } from "#test-support";
import { ARTICLE, inSite, linkList, mainMarkdownOf, PARAGRAPHS } from "../../test/html-pages.js";
import { readHtml } from "./read-html.js";

const SIDEBAR = `<div class="sidebar"><h2>Popular guides</h2>${linkList("Choosing a hose", "Ten pond ideas", "Fixing a tap")}<p>Call 555-0142 to order.</p></div>`;

function expectInOrder(text, parts) {
  expect(parts.filter((part) => !text.includes(part))).toEqual([]);
  const places = parts.map((part) => text.indexOf(part));
  expect(places).toEqual(places.toSorted((a, b) => a - b));
}

describe.each(["model", "readability"] as const)("the %s extractor", (extractor) => {
  const html = inSite(`${SIDEBAR}<article>${ARTICLE}</article>`);

  it("keeps the article and nothing else", async () => {
    const markdown = await mainMarkdownOf(html, { extractor });
    expect(markdown).toBe(["# Priming a garden pump", ...PARAGRAPHS].join("\n\n"));
  });

  it("leaves the rest in the page, marked, and out of the article's paths", async () => {
    const { page } = await readHtml(html, { extractor });
    const find = (start) => page.blocks.find((block) => blockText(block).startsWith(start));
    expect(find("Call 555")).toMatchObject({ boilerplate: true, path: ["Popular guides"] });
    expect(find("To prime").path).toEqual(["Priming a garden pump"]);
  });

  it("survives 100,000 nested elements", async () => {
    const nested = `${"<div><span>".repeat(50_000)}${PARAGRAPHS[0]}`;
    expect(await mainMarkdownOf(nested, { extractor })).toBe(PARAGRAPHS[0]);
  });
});

it("keeps all of a small page", async () => {
  const html =
    "<h1>P1</h1><p>In stock.</p><ul><li>9 kg</ul><pre>p1 --start</pre><p><a href='/m'>Manual</a></p>";
  expect(await mainMarkdownOf(html)).toBe(
    "# P1\n\nIn stock.\n\n- 9 kg\n\n```\np1 --start\n```\n\n[Manual](https://example.org/m)",
  );
});

it("finds the article behind a longer consent dialog", async () => {
  const notice =
    "<p>We and our 842 partners store cookies on your device and process personal data, such as identifiers, to select advertising and to measure how it performs.</p>";
  const html = `<div role="dialog" aria-modal="true"><h2>Your choices</h2>${notice.repeat(20)}<button>Accept</button></div><div aria-hidden="true">${ARTICLE}</div>`;
  const markdown = await mainMarkdownOf(html);
  expectInOrder(markdown, PARAGRAPHS);
  expect(markdown).not.toContain("partners");
});

describe("threads", () => {
  const [first, second, ...others] = PARAGRAPHS.map((text) => `${text} ${text.toLowerCase()}`);
  const posts = [first, second, "Same here.", ...others, "Fixed in 2.4, thanks!"];
  const thread = (write) =>
    inSite(
      `<main><h1>Pump loses pressure</h1>${posts.map(write).join("")}</main>${SIDEBAR}`,
      "<title>Pump loses pressure</title>",
    );

  it.each([
    [
      "a question and its answers",
      (text, at) =>
        `<div class="${at ? "answer" : "question"}"><div class="votes">${at}</div><div class="post-text"><p>${text}</p></div><a href="/u">user${at}</a></div>`,
    ],
    [
      "an issue and its comments",
      (text, at) =>
        `<div class="timeline-comment"><div class="comment-header"><a href="/u">user${at}</a> commented</div><div class="comment-body"><p>${text}</p></div></div>`,
    ],
    [
      "a forum",
      (text, at) =>
        `<article class="message"><div class="user"><a href="/u">user${at}</a> Posts: 12</div><div class="message-body">${text}</div><a href="/r">Reply</a></article>`,
    ],
    [
      "a forum laid out in a table",
      (text, at) =>
        `<table><tr><td><b>user${at}</b></td><td class="postbody">${text}</td></tr></table>`,
    ],
  ])("keeps every post of %s, in order", async (_, write) => {
    expectInOrder(await mainMarkdownOf(thread(write)), posts);
  });
});

it.each([
  [
    "a table",
    '<aside><p class="price">$149.00</p><table><tr><th>Flow<td>3,300 l/h<tr><th>Mass<td>9 kg</table></aside>',
  ],
  [
    "a list",
    '<div class="sidebar"><div>$149.00</div><h3>Specifications</h3><ul><li>Flow: 3,300 l/h<li>Mass: 9 kg</ul></div>',
  ],
  [
    "terms",
    '<aside class="buy-box"><b>$149.00</b><button>Add to cart</button><dl><dt>Flow<dd>3,300 l/h<dt>Mass<dd>9 kg</dl></aside>',
  ],
])("keeps a product's price and %s of specifications from a side box", async (_, box) => {
  const markdown = await mainMarkdownOf(inSite(`<main>${ARTICLE}</main>${box}`));
  expectInOrder(markdown, ["$149.00", "3,300 l/h", "9 kg"]);
});

it.each([
  ["a list of links", linkList("Seal kit", "Wiring diagram"), "Wiring diagram"],
  [
    "a figure",
    '<figure><img src="p.png" alt="Plug"><figcaption>The lower plug</figcaption></figure>',
    "The lower plug",
  ],
  [
    "a folded tab",
    '<button role="tab">Winter</button><div role="tabpanel" hidden>Drain it</div>',
    "Drain it",
  ],
])("keeps %s inside an article and at its end", async (_, part, words) => {
  const markdown = await mainMarkdownOf(
    inSite(`<article>${ARTICLE}${part}${ARTICLE}${part}</article>`),
  );
  expect(markdown.split(words)).toHaveLength(3);
});

it("keeps the price of every listed product", async () => {
  const names = Array.from(
    { length: 24 },
    (_, at) => `Garden pump with a steel casing, model ${at}`,
  );
  const cards = names.map(
    (name, at) => `<div class="product"><h3><a href="/${at}">${name}</a></h3><p>$149.00</p></div>`,
  );
  const markdown = await mainMarkdownOf(
    inSite(`<main><h1>Pumps</h1><div>${cards.join("")}</div></main>`),
  );
  expect(markdown.match(/model \d+\]\(\S+\)\n\n\$149\.00/g)).toHaveLength(24);
});

it("asks Readability when the model keeps almost nothing", async () => {
  const model = { lexicons: { names: new Map(), text: new Map() }, score: () => [] };
  const markdown = await mainMarkdownOf(inSite(`<article>${ARTICLE.repeat(2)}</article>`), {
    model,
  });
  expectInOrder(markdown, PARAGRAPHS);
  expect(markdown).not.toContain("Privacy policy");
});

it.each([
  [
    "Russian",
    "Перед запуском насос нужно заполнить водой, иначе уплотнение перегреется. Закройте вентиль, выверните пробку и лейте воду, пока не перестанут идти пузыри.",
    ["Главная", "Магазин", "Форум", "Контакты"],
  ],
  [
    "Japanese",
    "ポンプは始動する前に水で満たす必要があります。空のまま動かすと、シールが過熱して壊れます。栓を外し、泡が出なくなるまで水を注いでください。",
    ["ホーム", "製品", "掲示板", "会社概要"],
  ],
  [
    "Thai",
    "ก่อนเปิดเครื่องสูบน้ำต้องเติมน้ำให้เต็มเสียก่อน มิฉะนั้นซีลจะร้อนจนเสียหาย ให้ปิดวาล์วแล้วเปิดจุกและเทน้ำลงไปจนกว่าฟองอากาศจะหมด",
    ["หน้าแรก", "สินค้า", "กระดาน", "ติดต่อ"],
  ],
])("separates content from menus in old, plain HTML in %s", async (_, sentence, labels) => {
  const paragraphs = Array.from({ length: 12 }, (_, at) => `${at + 1} ${sentence}`);
  const menu = labels.map((label) => `<A HREF="/x">${label}</A>`).join("<BR><BR>");
  const html = `<TABLE><TR><TD>${menu}<TD><FONT SIZE=2>${paragraphs.join("<P>")}</FONT></TABLE><HR><CENTER>${menu}</CENTER>`;
  expect(await mainMarkdownOf(html)).toBe(paragraphs.join("\n\n"));
});

const MANUALS = [
  "/usr/share/doc/python3/html/library/os.html",
  "/usr/share/doc/postgresql-doc-15/html/functions-string.html",
];

needs("python3-doc and postgresql-doc-15", MANUALS.every(existsSync))("long manuals", () => {
  it.each(MANUALS)("keeps the body of %s", async (path) => {
    const { page } = await readHtml(readFileSync(path, "utf8"));
    const main = mainBlocks(page);
    expect(toText(main).length / toText(page.blocks).length).toBeGreaterThan(0.9);
    expect(page.blocks.filter(({ type, boilerplate }) => type === "code" && boilerplate)).toEqual(
      [],
    );
    expect(toText(main)).not.toContain("Report a Bug");
  });
});

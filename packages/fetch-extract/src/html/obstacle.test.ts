import { describe, expect, it } from "vitest";
import { ARTICLE, inSite, mainMarkdownOf, PARAGRAPHS } from "../../test/html-pages.js";
import { readHtml } from "./read-html.js";

const APP = '<script src="/app.js"></script>';
const SHELL = `<title>Pumps</title><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div>${APP}`;
const BANNER =
  '<div role="dialog"><p>We use cookies to measure visits.</p><button>Accept all</button></div>';
const obstacleOf = async (html) => (await readHtml(html)).obstacle;

it.each([
  [
    "a browser check",
    `<title>Just a moment...</title><noscript>Enable JavaScript and cookies to continue</noscript>${APP}`,
  ],
  ["a challenge with no words", "<title>example.org</title><script>window._cf_chl_opt={}</script>"],
  [
    "a captcha in a site's frame",
    inSite("<h1>One more step</h1><p>Please verify you are a human to continue.</p>"),
  ],
  ["a bare widget", '<form><div class="g-recaptcha"></div></form>'],
  ["a refusal", "<title>Access Denied</title><h1>Access Denied</h1><p>Reference #18.2f</p>"],
  ["a check in German", "<p>Bestätigen Sie, dass Sie ein Mensch sind.</p>"],
  [
    "a consent wall",
    "<h1>We value your privacy</h1><p>We and our partners use cookies to show ads.</p><form><button>Accept all</button><button>Reject all</button></form>",
  ],
  [
    "a consent wall with a list",
    "<title>Before you continue</title><p>We use cookies and data to</p><ul><li>Deliver and maintain our services</ul><input type=submit value=OK>",
  ],
])("takes %s for a wall", async (_, html) => expect(await obstacleOf(html)).toBe("blocked"));

it.each([
  ["an empty mount point", SHELL],
  ["a frame around one", inSite(`<div id="app">Loading…</div>${APP}`)],
  [
    "a forum's splash screen, saved without its scripts",
    '<title>Pump talk</title><section id="d-splash"><div class="dots"></div></section><section id="main"></section>',
  ],
  [
    "a forum with no topic in its data",
    `<noscript><footer><p>Best viewed with JavaScript enabled</p></footer></noscript><div hidden data-preloaded='${JSON.stringify({ site: JSON.stringify({ categories: [{ description: PARAGRAPHS.join(" ") }] }) })}'></div>${APP}`,
  ],
  ["one with a cookie banner", SHELL + BANNER],
  [
    "one with only settings for data",
    `${SHELL}<script type="application/json">${JSON.stringify({ i18n: { body: PARAGRAPHS[0] } })}</script>`,
  ],
  [
    "one that describes only its site",
    `${SHELL}<script type="application/ld+json">${JSON.stringify({ "@type": "WebSite", description: PARAGRAPHS[0] })}</script>`,
  ],
])("takes %s for a shell", async (_, html) =>
  expect(await obstacleOf(html)).toBe("needs_javascript"),
);

it.each([
  [
    "an article about captchas",
    `<title>Just a moment...</title><h1>Verify you are human</h1>${ARTICLE}${ARTICLE}`,
  ],
  [
    "a note that quotes one",
    '<h1>Captchas</h1><p>A page that says "verify you are human" is a bot check.</p>',
  ],
  ["a short page with a script", `<h1>Status</h1><p>All pumps are running.</p>${APP}`],
  [
    "a short page whose comments need scripts",
    `<p>The shop opens at nine on weekdays.</p><noscript>Please enable JavaScript to view the comments.</noscript>${APP}`,
  ],
  ["a short page with a cookie banner", `<h1>Hours</h1><p>Open from nine to five.</p>${BANNER}`],
  [
    "a short page with a bot sensor",
    '<p>Open from nine to five.</p><script src="/cdn-cgi/challenge-platform/scripts/jsd/main.js"></script>',
  ],
  [
    "a contact form with a captcha",
    '<h1>Contact</h1><form><textarea></textarea><div class="g-recaptcha"></div></form>',
  ],
  ["a folder listing", `<h1>Index of /</h1><a href="a">a.txt</a>${APP}`],
  [
    "a note about JavaScript",
    `<h1>Setup</h1><p>The editor requires JavaScript and a recent browser.</p>${APP}`,
  ],
  ["an empty page", ""],
])("lets %s through", async (_, html) => expect(await obstacleOf(html)).toBeUndefined());

describe("a shell that carries its content", () => {
  const post = { title: "Priming", body: `<p>${PARAGRAPHS[0]}</p><p>${PARAGRAPHS[1]}</p>` };
  const script = (attributes, data) =>
    `<script ${attributes}>${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;

  it.each([
    [
      "JSON-LD",
      script('type="application/ld+json"', {
        "@type": "Article",
        articleBody: PARAGRAPHS.slice(0, 2).join("\n"),
      }),
    ],
    [
      "page data",
      script('id="__NEXT_DATA__" type="application/json"', { props: { pageProps: { post } } }),
    ],
    ["assigned state", `<script>window.__STATE__ = ${JSON.stringify({ post })};</script>`],
  ])("is read from %s", async (_, data) => {
    expect(await obstacleOf(SHELL + data)).toBeUndefined();
    const markdown = await mainMarkdownOf(SHELL + data);
    expect(markdown).toContain(`${PARAGRAPHS[0]}\n\n${PARAGRAPHS[1]}`);
    expect(markdown).not.toContain("JavaScript");
  });

  it("gives a product's price", async () => {
    const product = {
      "@type": "Product",
      description: PARAGRAPHS[0],
      offers: { price: 149.5, priceCurrency: "EUR" },
    };
    expect(await mainMarkdownOf(SHELL + script('type="application/ld+json"', product))).toContain(
      "149.5 EUR",
    );
  });
});

it.each([
  "<h1>Before you continue</h1>",
  "<h1>Installing</h1><h2>Before you continue</h2>",
  "<h1>How to tell if you have been blocked</h1>",
  "<h1>Help</h1><p>Sites ask you to verify you are human when traffic is odd.</p>",
])("takes a guide that opens %s for a guide", async (opening) => {
  const guide = `<main>${opening}<p>${PARAGRAPHS[0]}</p><p>${PARAGRAPHS[1]}</p></main>`;
  expect(await obstacleOf(inSite(guide + BANNER))).toBeUndefined();
});

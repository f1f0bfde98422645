import { mainBlocks, postLabel, toMarkdown } from "@webfetch/core/page";
import { describe, expect, it } from "vitest";
import { readDocument } from "../document.js";
import { readHtml } from "../read-html.js";
import { markPosts } from "./mark-posts.js";

const ASKED = "My pump hums but moves no water, although the tank is full and the valve is open.";
const GUESS = "Perhaps the impeller is worn out. Mine was after six summers of hard water.";
const SOLVED = "There is air in the housing. Open the bleed screw until water runs out of it.";
const REMARK = "On the older model that screw is hidden under the type plate.";
const ARTICLE = `<h1>Pumps</h1>${`<p>${"A pump must be primed before its first use in spring. ".repeat(8)}</p>`.repeat(3)}`;

const jsonLd = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
const user = (name) => `<a href="/users/${name}">${name}</a>`;
const forumPost = (id, name, text, more = "") =>
  `<div class="post ${more}" id="p${id}">
    <div class="user-info">${user(name)} <time datetime="2001-01-01">Joined 2001</time></div>
    <time datetime="2024-05-0${id}">in May</time><div class="text"><p>${text}</p></div></div>`;
const comment = (name, text, replies = "") =>
  `<li class="comment"><div>${name && user(name)} <time datetime="2024-05-09">May</time></div>
    <p>${text}</p><ul>${replies}</ul></li>`;

/** The label of the post that holds each text, or undefined. */
async function labels(html, texts, url = "https://example.org/t/1") {
  const { blocks } = (await readHtml(html, { url })).page;
  return texts.map((text) => {
    const block = blocks.find((block) => "text" in block && block.text.includes(text));
    if (!block) throw new Error(`No block says: ${text}`);
    return block.post && postLabel(block.post);
  });
}

describe("repeated structure", () => {
  const thread = `<h1>Pump hums</h1>${forumPost(1, "ann", ASKED)}${forumPost(2, "bob", GUESS)}
    ${forumPost(3, "cy", SOLVED, "post--solution")}<footer>Rules of this board</footer>`;

  it("finds each post's bounds, author, date and accepted mark", async () => {
    expect(await labels(thread, ["Pump hums", ASKED, GUESS, SOLVED, "Rules"])).toEqual([
      undefined,
      "[post 1 by ann, 2024-05-01]",
      "[post 2 by bob, 2024-05-02]",
      "[post 3 by cy, 2024-05-03, accepted answer]",
      undefined,
    ]);
  });

  it("has no opening post on a later page, and follows printed numbers", async () => {
    const url = "https://example.org/t/1/page-2";
    expect(await labels(thread, [ASKED], url)).toEqual(["[post 2 by ann, 2024-05-01]"]);
    let number = 20;
    const numbered = thread.replaceAll(
      "in May</time>",
      (end) => `${end}<a href="#">#${++number}</a>`,
    );
    expect(await labels(numbered, [GUESS], url)).toEqual(["[post 22 by bob, 2024-05-02]"]);
  });

  it("takes no author from a quotation, and no mark from a badge that every post has", async () => {
    const post = (name, text) =>
      `<div class="message"><blockquote>${user("quoted")} wrote</blockquote><p>${text}</p>
        ${user(name)}<span class="accepted-answer">Accepted</span></div>`;
    const html = post("ann", ASKED) + post("bob", GUESS) + post("cy", SOLVED);
    expect(await labels(html, [GUESS, SOLVED])).toEqual(["[post 2 by bob]", "[post 3 by cy]"]);
  });

  it("finds rows that only their ids tie together, with the scores shown", async () => {
    const row = (id, name, text) =>
      `<div id="${id}"><div>${user(name)} <span class="score">${id} points</span></div><p>${text}</p></div>`;
    const html = row(7, "ann", ASKED) + row(8, "bob", GUESS) + row(9, "cy", SOLVED);
    expect(await labels(html, [SOLVED])).toEqual(["[post 3 by cy, score 9]"]);
  });

  it("tells an issue from its comments by its id", async () => {
    const box = (id, name, text) =>
      `<div class="comment" id="${id}"><div>${user(name)}</div><p>${text}</p></div>`;
    const comments = box("issuecomment-7", "bob", GUESS) + box("issuecomment-8", "cy", SOLVED);
    expect(await labels(box("issue-5", "ann", ASKED) + comments, [ASKED])).toEqual([
      "[post 1 by ann]",
    ]);
    expect(await labels(comments, [GUESS])).toEqual(["[post 2 by bob]"]);
  });

  it("numbers comments under an article from 2, nested and unsigned ones too", async () => {
    const comments = comment("ann", ASKED, comment("", GUESS)) + comment("cy", SOLVED);
    const html = `<article>${ARTICLE}</article><ol class="comments">${comments}</ol>`;
    expect(await labels(html, ["primed", ASKED, GUESS, SOLVED])).toEqual([
      undefined,
      "[post 2 by ann, 2024-05-09]",
      "[post 3, 2024-05-09]",
      "[post 4 by cy, 2024-05-09]",
    ]);
  });

  it("keeps the body of a reply that was passed over, and not what surrounds it", () => {
    const document = readDocument(thread, undefined);
    const textOf = ({ block }) => block.text;
    const main = new Set(document.drafts.filter((draft) => [ASKED, GUESS].includes(textOf(draft))));
    markPosts(document, main);
    expect([...main].map(textOf)).toEqual([ASKED, GUESS, SOLVED]);
  });
});

describe("microdata", () => {
  const facts = (name, score, text) =>
    `<div itemprop="upvoteCount">${score}</div><div itemprop="text"><p>${text}</p></div>
    <div>edited by ${user("editor")}</div>
    <div itemprop="author" itemtype="https://schema.org/Person"><meta itemprop="name" content="${name}"></div>`;
  const page = (remarks) =>
    `<div itemtype="https://schema.org/Question"><h1>Pump hums</h1>${facts("ann", 3, ASKED)}
      <div itemprop="acceptedAnswer" itemtype="https://schema.org/Answer">${facts("cy", "1,042", SOLVED)}${remarks}</div>
      <div itemprop="suggestedAnswer" itemtype="https://schema.org/Answer">${facts("bob", -1, GUESS)}</div>
      <p>Sign in to answer this question yourself.</p></div>`;

  it("reads a question that wraps its answers", async () => {
    expect(await labels(page(""), [ASKED, SOLVED, GUESS, "Sign in"])).toEqual([
      "[post 1 by ann, score 3]",
      "[post 2 by cy, accepted answer, score 1042]",
      "[post 3 by bob, score -1]",
      undefined,
    ]);
  });

  it.each([
    [`<ul>${comment("dee", REMARK)}</ul>`, "[post 3 by dee, 2024-05-09]"],
    [`<div class="comments"><p>${REMARK}</p></div>`, "[post 3]"],
  ])("gives a comment none of its answer's marks", async (remarks, label) => {
    expect(await labels(page(remarks), [SOLVED, REMARK])).toEqual([
      "[post 2 by cy, accepted answer, score 1042]",
      label,
    ]);
  });
});

describe("JSON-LD", () => {
  const accepted = { text: `<p>${SOLVED}</p>`, author: { name: "cy" }, upvoteCount: 12 };
  const data = jsonLd({
    "@type": "QAPage",
    mainEntity: {
      "@type": "Question",
      text: ASKED,
      author: { name: "ann" },
      acceptedAnswer: accepted,
      suggestedAnswer: [{ text: GUESS, author: "bob" }],
    },
  });

  it("adds its facts to the post with the same text", async () => {
    const html =
      forumPost(1, "ann", ASKED) + forumPost(2, "bob", GUESS) + forumPost(3, "cy", SOLVED);
    expect(await labels(data + html, [GUESS, SOLVED])).toEqual([
      "[post 2 by bob, 2024-05-02]",
      "[post 3 by cy, 2024-05-03, accepted answer, score 12]",
    ]);
  });

  it("finds posts that the markup does not name", async () => {
    const html = [ASKED, GUESS, SOLVED].map((text) => `<div><p>${text}</p></div>`).join("");
    expect(await labels(data + html, [ASKED, GUESS, SOLVED])).toEqual([
      "[post 1 by ann]",
      "[post 2 by bob]",
      "[post 3 by cy, accepted answer, score 12]",
    ]);
  });

  it("marks the posts of a page that scripts would fill", async () => {
    const { page } = await readHtml(`${data}<div id="root"></div><script src="app.js"></script>`);
    expect(toMarkdown(mainBlocks(page))).toBe(
      `[post 1 by ann]\n\n${ASKED}\n\n[post 2 by cy, accepted answer, score 12]\n\n${SOLVED}\n\n[post 3 by bob]\n\n${GUESS}`,
    );
  });
});

describe("what is no thread", () => {
  const three = (item) => [ASKED, GUESS, SOLVED].map((text, at) => item(text, at + 1)).join("");
  const faq = [ASKED, GUESS, SOLVED].map((text) => ({
    "@type": "Question",
    acceptedAnswer: { text },
  }));

  it.each(
    Object.entries({
      "a list of articles": three(
        (text, n) => `<article class="post" id="post-${n}"><h2><a href="/a/${n}">Story ${n}</a></h2>
          ${user(`writer${n}`)} <time datetime="2024-05-0${n}">May</time><p>${text}</p></article>`,
      ),
      "a list of links with bylines": three(
        (text, n) => `<div class="post"><p><a href="/a/${n}">${text}</a></p>
          <p>Written by ${user(`writer${n}`)} on September 2${n}, 2024</p></div>`,
      ),
      "an FAQ":
        jsonLd({ "@type": "FAQPage", mainEntity: faq }) +
        three(
          (text, n) => `<div itemtype="https://schema.org/Question"><h3>Question ${n}</h3>
          <div class="answer" itemprop="acceptedAnswer" itemtype="https://schema.org/Answer"><div><p>${text}</p></div></div></div>`,
        ),
      "a changelog": three(
        (text, n) => `<section id="v${n}"><h2><a href="#v${n}">1.${n}</a></h2>
          <time datetime="2024-05-0${n}">May</time><p>${text} Thanks to ${user(`dev${n}`)}.</p></section>`,
      ),
      "entries of a manual": three(
        (text, n) =>
          `<dl class="message" id="error${n}"><dt>E${n} <a href="#error${n}">¶</a></dt><dd><p>${text}</p></dd></dl>`,
      ),
      "a grid of products": three(
        (text, n) =>
          `<li id="item-${n}"><h3><a href="/p/${n}">Pump ${n}</a></h3>${user(`seller${n}`)}<p>${text}</p></li>`,
      ),
      reviews: three((text, n) => comment(`buyer${n}`, text).replace("comment", "comment review")),
    }),
  )("leaves %s unmarked", async (_, html) => {
    expect(await labels(html, [ASKED, GUESS, SOLVED])).toEqual([undefined, undefined, undefined]);
  });
});

it("marks replies nested twenty thousand deep", () => {
  const reply = `<div class="comment"><div>${user("ann")}</div><p>${REMARK}</p>`;
  const document = readDocument(reply.repeat(20_000), undefined);
  markPosts(document, new Set(document.drafts));
  expect(document.drafts.at(-1)?.block.post).toEqual({ number: 20_001, author: "ann" });
});

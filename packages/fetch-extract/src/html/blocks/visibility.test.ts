import { toText } from "@webfetch/core/page";
import { describe, expect, it } from "vitest";
import { ARTICLE, blocksOf } from "../../../test/html-pages.js";

const textOf = (html) => toText(blocksOf(html));

describe("text hidden inline", () => {
  it.each([
    "display  :\n\tnone",
    "DISPLAY:/* x */NONE",
    "displ\\61 y:n\\one",
    "display:none!important;display:block",
    `background:url(data:image/png;base64,${"A".repeat(3000)});display:none`,
    "content-visibility:hidden",
    "opacity:0",
    "opacity:.0",
    "opacity:0%",
    "opacity:0.01;text-transform:uppercase;transition:none",
    "filter:opacity(0)",
    "font-size:0",
    "font-size:0.0vw",
    "font-size:1px",
    "font:bold 0/0 a",
    "color:transparent",
    "color:rgba(0, 0, 0, 0)",
    "color:hsl(0 0% 0% / 0%)",
    "color:#fff0",
    "-webkit-text-fill-color:#12345600",
    "height:0;overflow:hidden",
    "max-height:0px;overflow-y:clip",
    "width:1px;height:1px;padding:0;overflow:hidden",
    "position:absolute;clip:rect(0 0 0 0)",
    "position:absolute;clip:rect(1px, 1px, 1px, 1px)",
    "clip-path:inset(50%)",
    "clip-path:circle(0)",
    "transform:scale(0)",
    "position:absolute;left:-999em",
    "position:fixed;right:-5000px",
    "position:absolute;left:99999px",
    "margin-left:-9999px",
    "margin:0 0 0 -9999px",
    "transform:translateX(-9999px)",
  ])("is dropped under %.60s", (style) => {
    const html = `<p>a<span style="${style}">x</span>b</p><div style="${style}">y<p><b>z</b></p></div>`;
    expect(textOf(html)).toBe("ab");
  });

  it.each([
    '<div style="font-size:0"><p style="font-size:2em">x</p></div>',
    '<div style="font-size:0"><p class="item">x</p></div>',
    '<div style="color:transparent"><p style="color:inherit">x</p></div>',
    '<div style="opacity:0"><p style="opacity:1">x</p></div>',
    '<div class="hero" style="opacity:0"><p>x</p></div>',
    '<script src="a.js"></script><div style="opacity:0"><p>x</p></div>',
    '<pre><span style="color:transparent">x</span></pre>',
  ])("is dropped from %s", (html) => {
    expect(textOf(`<p>seen</p>${html}`)).toBe("seen");
  });

  it("is dropped from a superscript and from a table, whose columns stay in place", () => {
    expect(textOf("<p>10<sup>6<span hidden>x</span></sup></p>")).toBe("10^6");
    const rows = '<tr><th>A<th>B<th hidden>x<tr><td style="opacity:0">y<td>2<td hidden>z';
    expect(blocksOf(`<table>${rows}</table>`)).toMatchObject([
      { header: ["A", "B"], rows: [["", "2"]] },
    ]);
  });
});

describe("text that only seems hidden", () => {
  it.each([
    '<div style="opacity:0;transform:translateY(20px)"><p>kept</p></div>',
    '<p style="opacity:0;transition:opacity .3s">kept</p>',
    '<div class="fade-in" style="opacity:0"><p>kept</p></div>',
    '<div data-aos="zoom-in" style="opacity:0"><p>kept</p></div>',
    '<div data-w-id="1" style="opacity:0"><p>kept</p></div>',
    '<script src="a.js"></script><div class="hero" style="opacity:0"><p>kept</p></div>',
    '<p class="reveal"><span style="opacity:0">kept</span></p>',
    '<div class="wow fadeInUp" style="visibility:hidden;animation-name:none"><p>kept</p></div>',
    '<div role="tabpanel" style="opacity:0"><p>kept</p></div>',
    '<div class="accordion-body" style="height:0;overflow:hidden"><p>kept</p></div>',
    '<div style="max-height:0;overflow:hidden;transition:max-height .2s"><p>kept</p></div>',
    '<div style="height:0;padding-bottom:56%;overflow:hidden"><p>kept</p></div>',
    '<div style="height:0"><p>kept</p></div>',
    '<div style="width:9000px;transform:translate3d(-3000px,0,0)"><p>kept</p></div>',
    '<div style="position:absolute;top:12000px;left:-20px"><p>kept</p></div>',
    '<div style="font-size:0">x<p style="font-size:14px"><b>kept</b></p></div>',
    '<div style="font-size:0"><p style="font:1rem/1.5 serif">kept</p></div>',
    '<style>.item{font-size:1rem}</style><ul style="font-size:0"><li class="item">kept</ul>',
    '<div style="color:transparent">x<p style="color:#000">kept</p></div>',
    '<div style="color:transparent"><a href="/a">kept</a></div>',
    '<p style="background:linear-gradient(red,blue);-webkit-background-clip:text;color:transparent"><b>kept</b></p>',
    '<p style="background-clip:text"><b style="-webkit-text-fill-color:transparent">kept</b></p>',
    '<p class="spoiler" style="color:transparent">kept</p>',
    '<p style="background-color:transparent;color:rgb(255,0,0);opacity:0.5;font-size:0.8em">kept</p>',
    '<p style="display:none;display:block">kept</p>',
    '<p style="clip:rect(0,200px,50px,0);clip-path:inset(0 0 50% 0)">kept</p>',
  ])("is kept in %s", (html) => {
    expect(textOf(`<p>seen</p>${html}`)).toMatch(/^seen\s+(- )?kept$/);
  });

  it("is kept in a plain fold after its button, and in a page that fades in whole", () => {
    const fold = '<button>Why?</button><div style="height:0;overflow:hidden">Because.</div>';
    expect(textOf(fold)).toContain("Because.");
    const page = `<h1>Pumps</h1><div style="opacity:0">${ARTICLE.replaceAll("h1", "h2")}</div>`;
    expect(textOf(page)).toContain("Bearings last");
  });
});

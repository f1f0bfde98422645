import { describe, expect, it } from "vitest";
import { markdownOf } from "../../../test/html-pages.js";

describe("checkboxes", () => {
  it.each([
    [
      '<ol><li><label><input type="checkbox" checked></label><div><p><b>Drain</b> it</p></div><li><p><input type="checkbox">Oil it</ol>',
      "1. [x] **Drain** it\n2. [ ] Oil it",
    ],
    [
      '<ul><li data-checked="true">Drain<li data-checked="false">Oil</ul>',
      "- [x] Drain\n- [ ] Oil",
    ],
    [
      '<p><span role="checkbox" aria-checked="true"></span>Drain<br><input type="checkbox"> Oil</p>',
      "[x] Drain\n[ ] Oil",
    ],
    ['<p>Drained <input type="checkbox" checked></p>', "Drained [x]"],
  ])("show their state in %s", (html, markdown) => expect(markdownOf(html)).toBe(markdown));

  it.each([
    '<input type="checkbox" id="nav-toggle"><label>Pumps</label>',
    '<div><input type="checkbox"></div><p>Pumps</p>',
    '<input type="checkbox"><p>Pumps</p>',
  ])("leave no mark where they label nothing: %s", (html) =>
    expect(markdownOf(html)).toBe("Pumps"),
  );
});

describe("protected addresses", () => {
  const hexOf = (text) =>
    Buffer.from([0x9c, ...Buffer.from(text).map((byte) => byte ^ 0x9c)]).toString("hex");
  const standIn = (text) =>
    `<span class="__cf_email__" data-cfemail="${hexOf(text)}">[email&#160;protected]</span>`;

  it("are decoded in prose, in links and in cells", () => {
    const link = `<a href="/cdn-cgi/l/email-protection#${hexOf("bo@example.org")}">${standIn("bo@example.org")}</a>`;
    expect(
      markdownOf(`<p>Ask ${link} or run <code>ssh ${standIn("søren@pump.local")}</code>.</p>`),
    ).toBe("Ask [bo@example.org](mailto:bo@example.org) or run `ssh søren@pump.local`.");
    expect(markdownOf(`<table><tr><th>A<th>B<tr><td>1<td>${standIn("a@1.2")}</table>`)).toContain(
      "| 1 | a@1.2 |",
    );
  });

  it("stay as they are if the code is broken", () => {
    expect(markdownOf('<span data-cfemail="xyz">[email protected]</span>')).toBe(
      "[email protected]",
    );
  });
});

describe("notes that open on a click", () => {
  it.each([
    '<p>It lifts 8 m<span class="sidenote">2<span hidden> At sea level. </span></span> at most.</p>',
    '<p>It lifts 8 m<span role="doc-footnote" class="d-none">At sea level.</span> at most.</p>',
  ])("stand in brackets: %s", (html) => {
    expect(markdownOf(html)).toBe("It lifts 8 m (At sea level.) at most.");
  });

  it("stay a paragraph if they are one, while other hidden text goes", () => {
    const html =
      '<p>It lifts 8 m.</p><aside id="fn1" hidden><p>At sea level.</p></aside><p class="note" hidden>x</p>';
    expect(markdownOf(html)).toBe("It lifts 8 m.\n\nAt sea level.");
  });
});

describe("formulas without MathML", () => {
  const span = (name, ...inner) => `<span class="${name}">${inner.join("")}</span>`;
  const katex = (...inner) =>
    span("katex", `<span class="katex-html" aria-hidden="true">${span("base", ...inner)}</span>`);
  const stack = (name, ...rows) =>
    span(
      name,
      span(
        "vlist-r",
        span("vlist", ...rows.map((row) => `<span>${span("pstrut")}${row}</span>`)),
        span("vlist-s", "\u200b"),
      ),
    );

  it("come from the attribute that holds their source", () => {
    expect(
      markdownOf(
        `<div data-latex="Q = A v">${katex("Q=Av")}</div><p>if <span data-tex="v > 0"></span>.</p>`,
      ),
    ).toBe("$$Q = A v$$\n\nif $v > 0$.");
  });

  it("are otherwise read from the drawing, with powers and fractions the right way up", () => {
    const power = span("mord", "10", span("msupsub", stack("vlist-t", span("mord", "6"))));
    const index = span("mord", "p", span("msupsub", stack("vlist-t vlist-t2", span("mord", "0"))));
    const fraction = span(
      "mfrac",
      stack("vlist-t vlist-t2", "4", span("frac-line"), span("mord sqrt", "3")),
    );
    expect(
      markdownOf(`<p>So ${katex(index, span("mrel", "="), fraction, "⋅", power)} holds.</p>`),
    ).toBe("So $p_{0}=\\frac{\\sqrt{3}}{4}⋅10^{6}$ holds.");
  });

  it("are not made of a switch with the same name", () => {
    expect(markdownOf('<div data-math="true"><p>Prose</p></div>')).toBe("Prose");
  });
});

it.each([
  '<img alt="Seal" src="/img/blank.gif" data-lazy-src="seal.jpg"><noscript><img alt="Seal" src="seal.jpg"></noscript>',
  '<img alt="Seal" src="data:image/svg+xml,%3Csvg/%3E" data-srcset="seal.jpg 400w, big.jpg 800w">',
  '<picture><source srcset="seal.jpg"><img alt="Seal" src="/placeholder.png"></picture>',
  '<img alt="Seal" src="seal.jpg" srcset="big.jpg 2x">',
])("finds the picture's real address in %s", (html) => {
  expect(markdownOf(html)).toBe("![Seal](https://example.org/guide/seal.jpg)");
});

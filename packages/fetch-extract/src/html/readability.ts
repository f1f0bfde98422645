import type { Draft } from "./blocks/draft.js";
import { Visibility } from "./blocks/visibility.js";
import type { HtmlDocument } from "./document.js";
import { escapeHtml } from "./strings.js";
import { type Element, walk } from "./tree/element.js";
import type { ParsedHtml } from "./tree/parse-html.js";
import { OPAQUE, VOID } from "./tree/tags.js";

/** jsdom and Readability recurse over the tree, and their time grows with the square of its depth. */
const MAX_DEPTH = 60;
const MARKER = "data-webfetch";

function tagOf({ name, kind }: Element): string {
  return kind & OPAQUE || name === "noscript" || !/^[a-z][a-z\d]*$/.test(name) ? "div" : name;
}

function startTag(element: Element): string {
  const { className, id, attributes, index } = element;
  const named = Object.entries({
    class: className,
    id,
    role: attributes.role,
    href: attributes.href,
  })
    .map(([name, value]) => (value ? ` ${name}="${escapeHtml(value)}"` : ""))
    .join("");
  return `<${tagOf(element)} ${MARKER}="${index}"${named}>`;
}

/** The visible page with each element numbered, so that Readability's choice maps to our blocks. */
function numberedHtml(parsed: ParsedHtml): string {
  const visibility = new Visibility(parsed);
  const pieces = [`<title>${escapeHtml(parsed.title)}</title><body><div ${MARKER}="0">`];
  let depth = 0;
  walk(parsed.root, {
    enter(element) {
      if (!visibility.shows(element)) return false;
      if (++depth <= MAX_DEPTH) pieces.push(startTag(element));
      return true;
    },
    leave(element) {
      if (depth-- <= MAX_DEPTH && !(element.kind & VOID)) pieces.push(`</${tagOf(element)}>`);
    },
    text: (text) => pieces.push(escapeHtml(text)),
  });
  return pieces.join("");
}

/** The drafts that Mozilla's Readability takes for the article. Loads it and jsdom on first use. */
export async function chooseByReadability({ parsed, drafts }: HtmlDocument): Promise<Set<Draft>> {
  const [{ Readability }, { JSDOM, VirtualConsole }] = await Promise.all([
    import("@mozilla/readability"),
    import("jsdom"),
  ]);
  const { window } = new JSDOM(numberedHtml(parsed), { virtualConsole: new VirtualConsole() });
  try {
    const content = new Readability(window.document).parse()?.content ?? "";
    const markers = content.matchAll(new RegExp(`${MARKER}="(\\d+)"`, "g"));
    const kept = new Set(Array.from(markers, ([, index]) => Number(index)));
    const chosen = new Set(drafts.filter(({ element }) => kept.has(element.index)));
    // Readability takes the title out of the article, but paths begin with it.
    const title = drafts.find(({ block }) => block.type === "heading" && block.level === 1);
    return title && chosen.size > 0 ? chosen.add(title) : chosen;
  } finally {
    window.close();
  }
}

import { clip } from "@webfetch/core/text";
import { type Layout, lineage, type Passage, type Section } from "../layout/types.js";
import { memo } from "../memo.js";
import { merge } from "../query/matcher.js";
import type { Evidence } from "../scoring/evidence.js";
import { coverage } from "../scoring/term-weights.js";

const LONGEST_ANCESTOR = 60;
const LEAST_LABEL_TOKENS = 12;
const LONGEST_ANCHOR = 64;
const MIN_TELLING_SHARE = 0.12;
/** A release's number, and not a chapter's. */
const VERSION = /\d\.\d+(?:\.\d+)*(?![\d.])/;

const named = (section: Section): Section[] =>
  lineage(section).filter(({ labels }) => labels.length > 0);

/** A signature without its parameters, or the start of a long heading. */
function shortened(label: string): string {
  if (label.length <= LONGEST_ANCESTOR) return label;
  const name = /^[\w. ]{3,60}(?=\()/.exec(label)?.[0];
  return name ?? `${label.slice(0, LONGEST_ANCESTOR).replace(/\s+\S*$|[\ud800-\udbff]$/, "")}…`;
}

/** Generators add ids such as `id3` beside the one that names the section. */
function ownAnchor({ anchored }: Section): string | undefined {
  const { anchors = [], text = "" } = anchored ?? {};
  const lower = text.toLowerCase();
  const names = (anchor: string): boolean =>
    anchor
      .toLowerCase()
      .split(/[^\p{L}\d]+/u)
      .some((part) => part.length > 2 && lower.includes(part));
  const anchor = anchors.findLast(names) ?? anchors.at(-1);
  return anchor && anchor.length <= LONGEST_ANCHOR && !/[\s{}]/.test(anchor) ? anchor : undefined;
}

/** A definition that has no anchor is cited by that of the section around it. */
const anchorOf = (section: Section): string | undefined =>
  ownAnchor(section) ??
  (section.isDefinition && section.parent ? anchorOf(section.parent) : undefined);

/** Forums set the author's name as a heading, and the post's label says it already. */
const isByline = ({ labels: [label = ""], post }: Section): boolean =>
  Boolean(post?.author && label.startsWith(post.author));

/** What `fetch_url` takes as `section` to read exactly this one. */
export function sectionName(section: Section): string | undefined {
  const path = named(section);
  const own = path.at(-1);
  if (own && ownAnchor(own)) return `#${ownAnchor(own)}`;
  return (
    own &&
    path
      .slice(-3)
      .map(({ labels: [label = ""] }) => shortened(label))
      .join(" > ")
  );
}

export interface Headings {
  /** The lines that say where a section's passages stand. Empty if the page's title does. */
  of(section: Section): string;
  /** The same, but for a section that would else seem to stand under the one before it. */
  after(section: Section): string;
}

/** `isBrief` leaves out the anchors, and the headings above that tell nothing apart. */
export function createHeadings(evidence: Evidence, isBrief: boolean, maxTokens: number): Headings {
  // A heading must leave room for what stands under it.
  const longest = Math.max(LEAST_LABEL_TOKENS, maxTokens / 4);
  const twins = memo(({ sections }: Layout) => {
    const [seen, repeated] = [new Set<string | undefined>(), new Set<string | undefined>()];
    for (const { labels } of sections) (seen.has(labels[0]) ? repeated : seen).add(labels[0]);
    return repeated;
  });

  /** The one heading that all the others stand under, which says what the title does. */
  const topHeading = memo(({ sections }: Layout) => {
    const parents = sections.filter(
      ({ labels, parent }) =>
        labels.length > 0 && parent?.labels.length && !parent.parent?.labels.length,
    );
    const [first] = parents;
    return parents.every(({ parent }) => parent === first?.parent) && !first?.parent?.isDefinition
      ? first?.parent
      : undefined;
  });

  function pathTo(section: Section, layout: Layout): Section[] {
    const path = named(section).filter((each) => !isByline(each));
    if (path[0] && !path[0].isDefinition && layout.page.title.includes(path[0].labels[0] ?? ""))
      path.shift();
    const shown = path.splice(-1);
    let held = merge(shown[0]?.match, evidence.page(layout).title);
    for (const above of path.toReversed()) {
      const withAbove = merge(held, above.match);
      const adds = coverage(withAbove, evidence.weights) - coverage(held, evidence.weights);
      const isAmbiguous =
        twins(layout).has(shown[0]?.labels[0]) ||
        (!isBrief && above === path.at(-1) && above !== topHeading(layout));
      if (!isAmbiguous && adds < MIN_TELLING_SHARE && !VERSION.test(above.labels[0] ?? ""))
        continue;
      shown.unshift(above);
      held = withAbove;
    }
    return shown;
  }

  const headingLines = memo((section: Section): string[] => {
    const path = pathTo(section, (section.passages[0] as Passage).layout);
    const own = path.pop();
    if (!own) return [];
    const above = path
      .map(({ labels }) => `${clip(shortened(labels.join(", ")), longest)} > `)
      .join("");
    const lines = own.labels.map(
      (label, at) => `# ${at === 0 ? above : ""}${clip(label.replaceAll("\n", " "), longest)}`,
    );
    const anchor = !isBrief && anchorOf(own);
    return anchor ? lines.with(0, `${lines[0]} {#${anchor}}`) : lines;
  });

  return {
    of: (section) => headingLines(section).join("\n"),
    after(section) {
      const top = named(section)[0]?.labels[0] || section.passages[0]?.layout.page.title || "…";
      return headingLines(section).join("\n") || (section.post ? "" : `# ${shortened(top)}`);
    },
  };
}

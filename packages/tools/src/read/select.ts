import { type Block, type Page, WebfetchError } from "@webfetch/core";
import { mainBlocks, pageSpan, readInTime } from "@webfetch/core/page";
import { clip } from "@webfetch/core/text";
import type { PagesRead } from "./pdf-pages.js";
import { findSection, type Range } from "./sections.js";

/** The blocks that offsets count, and the part of them that was asked for. */
export interface Selection {
  blocks: Block[];
  range: Range;
}

export const WHOLE_PAGE = "*";

/** The main content, or every block if that is where the section or all the text is. */
function selectSection(page: Page, section: string | undefined): Selection {
  const main = mainBlocks(page);
  if (!section || section === WHOLE_PAGE) {
    const blocks = section || main.length === 0 ? page.blocks : main;
    return { blocks, range: { from: 0, to: blocks.length } };
  }
  for (const blocks of [main, page.blocks]) {
    const range = findSection(blocks, section);
    if (range) return { blocks, range };
  }
  if (page.partial) {
    const { last } = page.partial;
    const rest = pageSpan({ first: last + 1, last: page.pageCount ?? last });
    throw new WebfetchError(
      "section_not_found",
      `${readInTime(page.partial, page)}, with no section "${section.slice(0, 60)}".`,
      { hint: `Call again to read on, or use a query with section="${rest}".` },
    );
  }
  const headings = main.flatMap((block) =>
    block.type === "heading" ? JSON.stringify(block.text) : [],
  );
  throw new WebfetchError(
    "section_not_found",
    `The page has no section "${section.slice(0, 60)}".`,
    {
      hint:
        headings.length > 0
          ? `Use a query, or one of: ${clip(headings.join(", "), 300)}`
          : "Use a query, or leave section out.",
    },
  );
}

/** With `wholePage`, a call that names no section gets the boilerplate too. */
export function select({ page, range, section }: PagesRead, wholePage = false): Selection {
  const name = section ?? (wholePage ? WHOLE_PAGE : undefined);
  if (!range) return selectSection(page, name);
  const all = page.blocks.filter(
    ({ pageNumber = 0 }) => pageNumber >= range.first && pageNumber <= range.last,
  );
  // Whoever names a page of the contents or the index wants to see it.
  const firstMain = all.find(({ boilerplate }) => !boilerplate)?.pageNumber ?? range.last + 1;
  const isShown = ({ boilerplate, pageNumber = 0 }: Block): boolean =>
    !boilerplate || pageNumber < firstMain || wholePage || name === WHOLE_PAGE;
  const blocks = all.filter(isShown);
  // A bookmark need not be worded as its heading is, and then stands for its pages.
  const found = name && name !== WHOLE_PAGE ? findSection(blocks, name) : undefined;
  const isOnItsPage = found && blocks[found.from]?.pageNumber === range.first;
  return { blocks, range: isOnItsPage ? found : { from: 0, to: blocks.length } };
}

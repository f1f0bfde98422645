import { detach } from "../strings.js";

/** A link in a table's cell: where its label lies in the cell's text, and its target. */
export interface CellLink {
  start: number;
  end: number;
  url: string;
}

export interface LinkedText {
  text: string;
  links: readonly CellLink[];
}

/** Past this many, cross-references would cost more tokens than the table's own text. */
const MAX_CROSS_REFERENCES = 20;
const FILE_NAME = /\.(?!x?html?$|php$|aspx?$)[a-z][a-z\d]{0,7}$/i;

const lettersOf = (text: string): string => text.toLowerCase().replace(/%[\da-f]{2}|[^a-z\d]/g, "");

/** A link to the page that its label names, as in an encyclopedia. Its address adds nothing. */
function isCrossReference(label: string, url: string): boolean {
  const page = url.slice(url.lastIndexOf("/", url.length - 2) + 1);
  const name = lettersOf(label);
  return (
    name !== "" && !FILE_NAME.test(page) && !page.includes("?") && lettersOf(page).includes(name)
  );
}

function withLinks(text: string, links: readonly CellLink[]): string {
  let [markdown, at] = ["", 0];
  for (const { start, end, url } of links) {
    markdown += `${text.slice(at, start)}[${text.slice(start, end).replace(/[[\]]/g, "\\$&")}](${url})`;
    at = end;
  }
  return at === 0 ? text : detach(markdown + text.slice(at));
}

/** The rows with their links as Markdown, or nothing if they have none worth showing. */
export function linkedRowsOf(rows: readonly LinkedText[][]): string[][] | undefined {
  const references = new Set<CellLink>();
  const targets = new Map<string, string>();
  const repeatedLabels = new Set<string>();
  let count = 0;
  for (const { text, links } of new Set(rows.flat().filter(({ links }) => links.length > 0))) {
    for (const link of links) {
      const label = text.slice(link.start, link.end);
      if ((targets.get(label) ?? link.url) !== link.url) repeatedLabels.add(label);
      targets.set(label, link.url);
      if (isCrossReference(label, link.url)) references.add(link);
      count++;
    }
  }
  if (references.size <= MAX_CROSS_REFERENCES) references.clear();
  if (count === references.size && repeatedLabels.size === 0) return undefined;
  // One label for several targets, such as "Download", tells nothing without them.
  const isShown = (link: CellLink, text: string): boolean =>
    !references.has(link) || repeatedLabels.has(text.slice(link.start, link.end));
  return rows.map((row) =>
    row.map(({ text, links }) =>
      withLinks(
        text,
        links.filter((link) => isShown(link, text)),
      ),
    ),
  );
}

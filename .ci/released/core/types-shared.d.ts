interface Page {
    url: string;
    title: string;
    author?: string;
    date?: string;
    language?: string;
    via?: "browser" | "jina";
    blocks: Block[];
}
type Block = Heading | Paragraph | ListItem | Term | Code | Table | Quote | Raw;
interface BlockBase {
    path: readonly string[];
    boilerplate?: true;
    anchors?: string[];
    pageNumber?: number;
}
interface Prose extends BlockBase {
    text: string;
    markdown?: string;
}
interface Heading extends Prose {
    type: "heading";
    level: number;
}
interface Paragraph extends Prose {
    type: "paragraph";
    image?: true;
}
interface ListItem extends Prose {
    type: "item";
    depth: number;
    ordinal?: number;
}
interface Term extends Prose {
    type: "term";
}
interface Quote extends Prose {
    type: "quote";
}
interface Code extends BlockBase {
    type: "code";
    text: string;
    language?: string;
}
interface Raw extends BlockBase {
    type: "raw";
    text: string;
}
interface Table extends BlockBase {
    type: "table";
    caption?: string;
    header: string[];
    rows: string[][];
}
export type { Block as B, Code as C, ListItem as L, Page as P, Table as T };

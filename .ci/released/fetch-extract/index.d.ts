import { Block, Page, WebfetchError, CallContext, Reader, FetchedPage } from "../core/index.js";
import { HttpClient } from "../http/index.js";
declare function decodeText(bytes: Uint8Array, contentType?: string): string;
interface ForestData {
    roots: number[];
    features: number[];
    thresholds: number[];
    children: number[];
    leaves: number[];
}
declare const ATTRIBUTE_NAMES: readonly [
    "href",
    "src",
    "data-src",
    "alt",
    "style",
    "role",
    "hidden",
    "type",
    "name",
    "rel",
    "lang",
    "aria-hidden",
    "aria-controls",
    "aria-labelledby",
    "aria-expanded",
    "aria-level",
    "for",
    "colspan",
    "rowspan",
    "start",
    "value",
    "reversed",
    "alttext",
    "encoding",
    "display",
    "content",
    "property",
    "itemprop",
    "http-equiv",
    "datetime",
    "data-lang",
    "data-language",
    "shadowrootmode",
    "aria-modal",
    "xml:lang",
    "data-page",
    "data-preloaded",
    "class",
    "id",
    "aria-label"
];
type AttributeName = (typeof ATTRIBUTE_NAMES)[number];
type Attributes = {
    [name in AttributeName]?: string;
};
declare class Text {
    readonly text: string;
    next: Node | undefined;
    constructor(text: string);
}
declare class Element {
    readonly name: string;
    readonly kind: number;
    parent: Element | undefined;
    first: Node | undefined;
    last: Node | undefined;
    next: Node | undefined;
    lastElement: Element | undefined;
    previous: Element | undefined;
    id: string;
    className: string;
    attributes: Attributes;
    hints: number;
    holds: number;
    textLength: number;
    index: number;
    end: number;
    constructor(name: string, kind: number);
    append(node: Node): void;
    contains(other: Element): boolean;
}
type Node = Element | Text;
declare class InlineCounts {
    linked: number;
    bold: number;
    italic: number;
    code: number;
    button: number;
    links: number;
    localLinks: number;
    images: number;
}
interface Scope {
    index: number;
    end: number;
}
interface Draft {
    block: Block;
    element: Element;
    counts: InlineCounts;
    isInDialog: boolean;
    scope: Scope;
}
declare class Totals {
    blocks: number;
    size: number;
    linked: number;
    prose: number;
    headings: number;
    images: number;
    wording: number;
    kept: number;
    add(other: Totals): void;
    get linkShare(): number;
    get keptShare(): number;
}
interface Naming {
    words: number[];
    regions: number;
    low: number;
    high: number;
    mean: number;
    signature: number;
}
declare class Box extends Totals {
    readonly element: Element;
    readonly parent: Box | undefined;
    readonly naming: Naming;
    readonly template: Template;
    readonly series: {
        count: number;
    };
    first: number;
    last: number;
    depth: number;
    outer: Box;
    shell: Box;
    district: Box;
    record: Box | undefined;
    withTitle: Box;
    withCore: Box;
    anchor: Box;
    regions: readonly (Box | undefined)[];
    regionBits: number;
    low: number;
    high: number;
    fading: number;
    density: number;
    constructor(element: Element, parent: Box | undefined, naming: Naming, template: Template, series: {
        count: number;
    });
    holds(place: number): boolean;
}
declare class Template extends Totals {
    readonly children: Map<number, Template>;
    series: {
        count: number;
    };
    seriesParent: Box | undefined;
}
type Lexicon = ReadonlyMap<number, number>;
declare class TextShape {
    size: number;
    pauses: number;
    stops: number;
    digits: number;
    currencySigns: number;
    endsSentence: boolean;
    hash: number;
    readonly words: number[];
    constructor(text: string);
    private countDigit;
}
declare class Unit extends Totals {
    readonly draft: Draft;
    readonly place: number;
    readonly box: Box;
    readonly shape: TextShape;
    readonly typeCode: number;
    readonly length: number;
    heading: Unit | undefined;
    section: Totals;
    earlierCopies: number;
    copies: {
        count: number;
    };
    lowestWord: number;
    firstWord: number;
    sizeBefore: number;
    linkedBefore: number;
    proseBefore: number;
    keptBefore: number;
    joint: Box;
    probability: number;
    isMain: boolean;
    constructor(draft: Draft, place: number, box: Box);
    get isLabel(): boolean;
    get headingLevel(): number;
}
interface Lexicons {
    names: Lexicon;
    text: Lexicon;
}
interface PageClues {
    title: string;
    description: string;
    types: string;
}
declare class Layout {
    readonly clues: PageClues;
    readonly units: Unit[];
    readonly boxes: Box[];
    readonly root: Box;
    readonly titleWords: Set<number>;
    readonly descriptionWords: Set<number>;
    readonly title: Unit | undefined;
    readonly core: Box;
    knowsLanguage: boolean;
    private readonly namer;
    constructor(root: Element, drafts: readonly Draft[], clues: PageClues, lexicons: Lexicons);
    shareOf({ size, prose }: Totals): number;
    private placeUnits;
    private addBox;
    private scoreWording;
    private sumAlong;
    private sumUpwards;
    private findTitle;
    private inherit;
}
type LexiconData = number[];
interface ModelData {
    names: LexiconData;
    text: LexiconData;
    firstPass: ForestData;
    secondPass: ForestData;
}
declare class ContentModel {
    readonly lexicons: Lexicons;
    private readonly firstPass;
    private readonly secondPass;
    constructor(data: ModelData);
    score(layout: Layout): number[];
}
interface HtmlOptions {
    url?: string;
    extractor?: "model" | "readability";
    model?: ContentModel;
}
interface Labels {
    url: string;
    contentType?: string;
}
type Extractor = NonNullable<HtmlOptions["extractor"]>;
interface ExtractOptions {
    url?: string;
    contentType?: string;
    extractor?: Extractor;
    wholePage?: boolean;
}
interface Extracted extends Page {
    readonly markdown: string;
    readonly text: string;
}
declare function extract(document: Uint8Array | ArrayBuffer | string, { url, contentType, extractor, wholePage }?: ExtractOptions): Promise<Extracted>;
interface BrowserOptions {
    browserPath?: string;
}
interface BrowserCheck {
    ok: boolean;
    detail: string;
    fix?: string;
}
declare function checkBrowser(options?: BrowserOptions): Promise<BrowserCheck>;
interface ReadManyOptions<T> {
    graceMs?: number;
    isAnswered?: (arrived: T[]) => boolean;
}
type Fate<T> = {
    fate: "read";
    value: T;
} | {
    fate: "failed";
    error: WebfetchError;
} | {
    fate: "skipped";
};
type ReadOutcome<T> = {
    url: string;
    ms: number;
} & Fate<T>;
type Read<T> = (url: string, context: CallContext) => Promise<T>;
declare function readMany<T>(urls: readonly string[], read: Read<T>, context: CallContext, options?: ReadManyOptions<T>): Promise<ReadOutcome<T>[]>;
interface JinaOptions {
    jinaApiKey?: string;
    jinaReaderUrl?: string;
}
interface SizeOptions {
    maxTextBytes?: number;
    maxPdfBytes?: number;
}
type Renderer = "off" | "browser" | "jina";
interface ReaderOptions extends SizeOptions, BrowserOptions, JinaOptions {
    http: HttpClient;
    extractor?: Extractor;
    pageTimeoutMs?: number;
    renderer?: Renderer | readonly Renderer[];
    obeyRobots?: boolean;
}
type Context = Partial<CallContext>;
interface PageReader extends Reader {
    read(url: string, context?: Context): Promise<FetchedPage>;
    extract(bytes: Uint8Array, labels: Labels, context?: Context): Promise<Page>;
    readFile(fileUrl: string, folders: readonly string[], context?: Context): Promise<Page>;
    close(): Promise<void>;
}
declare function createReader(options: ReaderOptions): PageReader;
declare function normalizeUrl(input: string): string;
export { type BrowserCheck, type ExtractOptions, type Extracted, type Extractor, type PageReader, type ReadManyOptions, type ReadOutcome, type ReaderOptions, type Renderer, checkBrowser, createReader, decodeText, extract, normalizeUrl, readMany };

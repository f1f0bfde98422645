const FONTS = { plain: "Helvetica", bold: "Helvetica-Bold", mono: "Courier" };

/** Text at a position measured from the top left of a US Letter page. */
export type Drawn = [x: number, y: number, text: string, size?: number, font?: keyof typeof FONTS];

/** Lines set one under another. */
export const lines = (x: number, y: number, texts: string[], font?: keyof typeof FONTS): Drawn[] =>
  texts.map((text, index) => [x, y + index * 12, text, 10, font]);

/** The cells of one row at the given left edges. */
export const row = (
  y: number,
  edges: number[],
  cells: string[],
  font?: keyof typeof FONTS,
): Drawn[] => cells.map((text, index) => [edges[index] ?? 0, y, text, 10, font]);

/** Text as the operators that draw it. */
export function draw([x, y, text, size = 10, font = "plain"]: Drawn): string {
  const escaped = text.replace(/[()\\]/g, "\\$&").replaceAll("•", "\x95");
  return `BT /${font} ${size} Tf ${x} ${792 - y} Td (${escaped}) Tj ET`;
}

export const rule = (x0: number, y0: number, x1: number, y1: number): string =>
  `0.5 w ${x0} ${792 - y0} m ${x1} ${792 - y1} l S`;

/** A picture that covers the page. */
export const SCAN = "q 600 0 0 780 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q";

export const stream = (content: string): string =>
  `<< /Length ${content.length} >>\nstream\n${content}\nendstream`;

/** Raw PDF syntax, in which `@name` refers to one of `objects` and `@page2` to a page. */
export interface Extras {
  objects?: Record<string, string>;
  /** Entries of the font resources. */
  fonts?: string;
  catalog?: string;
  /** By page, from 1. */
  annotations?: Record<number, string>;
}

/** A page is text and operators, or else its whole content stream. */
export type PageContent = (Drawn | string)[] | string;

/** A small, valid PDF. */
export function writePdf(pages: PageContent[], info = "", extras: Extras = {}): Buffer {
  const { fonts = "", catalog = "", annotations = {} } = extras;
  const standard = Object.entries(FONTS).map(
    ([name, face]) =>
      `/${name} << /Type /Font /Subtype /Type1 /BaseFont /${face} /Encoding /WinAnsiEncoding >>`,
  );
  const kids = pages.map((_, index) => `@page${index + 1}`).join(" ");
  const objects = new Map([
    ["catalog", `<< /Type /Catalog /Pages @pages ${catalog} >>`],
    [
      "pages",
      `<< /Type /Pages /Count ${pages.length} /Kids [${kids}] /MediaBox [0 0 612 792] /Resources << /Font << ${standard.join(" ")} ${fonts} >> >> >>`,
    ],
    ["info", `<< ${info} >>`],
    ...Object.entries(extras.objects ?? {}),
  ]);
  for (const [index, page] of pages.entries()) {
    const number = index + 1;
    const parts = [page].flat().map((part) => (typeof part === "string" ? part : draw(part)));
    objects.set(
      `page${number}`,
      `<< /Type /Page /Parent @pages /Contents @content${number} /Annots [${annotations[number] ?? ""}] >>`,
    );
    objects.set(`content${number}`, stream(parts.join("\n")));
  }
  const numbers = new Map([...objects.keys()].map((name, index) => [name, index + 1]));
  let file = "%PDF-1.4\n";
  let index = `xref\n0 ${objects.size + 1}\n0000000000 65535 f \n`;
  for (const [name, object] of objects) {
    const linked = object.replace(/(?<=[ []|^)@(\w+)/g, (_, to) => `${numbers.get(to)} 0 R`);
    index += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${numbers.get(name)} 0 obj\n${linked}\nendobj\n`;
  }
  const trailer = `trailer << /Size ${objects.size + 1} /Root 1 0 R /Info 3 0 R >>`;
  return Buffer.from(`${file}${index}${trailer}\nstartxref\n${file.length}\n%%EOF\n`, "latin1");
}

export const utf16 = (text: string): string =>
  Buffer.from(text, "utf16le").swap16().toString("hex");

/**
 * A font for any script: Latin glyphs, 6 points wide, with a map that says what each stands for.
 * `show` takes glyphs as they are seen from the left.
 */
export function mappedFont() {
  const meanings: string[] = [];
  const codeOf = (glyph: string): string => {
    if (!meanings.includes(glyph)) meanings.push(glyph);
    return glyph === " " ? "20" : (0x30 + meanings.indexOf(glyph)).toString(16);
  };
  return {
    show: (x: number, y: number, glyphs: Iterable<string>): string =>
      `BT /mapped 10 Tf ${x} ${792 - y} Td <${[...glyphs].map(codeOf).join("")}> Tj ET`,
    extras: (): Extras => ({
      fonts: `/mapped << /Type /Font /Subtype /Type1 /BaseFont /Times-Roman /FirstChar 32 /LastChar 126 /Widths [300 ${"600 ".repeat(94)}] /ToUnicode @map >>`,
      objects: {
        map: stream(
          `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${meanings.length} beginbfchar
          ${meanings.map((glyph) => `<${codeOf(glyph)}> <${utf16(glyph)}>`).join("\n")}
          endbfchar endcmap`,
        ),
      },
    }),
  };
}

const PAGES_A_CHAPTER = 10;

/**
 * A manual with a running header, and a bookmarked chapter every ten pages. Page N tells of valve
 * N, and its last sentence ends on the next. `pages` replaces some, by number.
 */
export function writeManual(pageCount: number, pages: Record<number, PageContent> = {}): Buffer {
  const chapterOn = (number: number): string => `Circuit ${Math.ceil(number / PAGES_A_CHAPTER)}`;
  const pageOf = (number: number): PageContent => [
    [72, 40, "Pump House Manual"],
    ...(number > 1 ? lines(72, 125, [`gauge ${number - 1} has come to rest.`]) : []),
    ...(number % PAGES_A_CHAPTER === 1 ? [[72, 160, chapterOn(number), 16] as Drawn] : []),
    ...lines(72, 190, [`Valve V${number} opens at ${number * 7} kPa.`]),
    ...lines(72, 220, [
      ...Array<string>(12).fill("Turn the wheel by hand and listen for water in the pipe, then"),
      ...(number < pageCount ? ["wait beside the open hatch until the needle of the nearest"] : []),
    ]),
    [300, 760, String(number)],
  ];
  const numbers = Array.from({ length: pageCount }, (_, index) => index + 1);
  const starts = numbers.filter((number) => number % PAGES_A_CHAPTER === 1);
  const marks = starts.map((number, at) => [
    `mark${at}`,
    `<< /Title (${chapterOn(number)}) /Parent @outline /Dest [@page${number} /Fit] ${starts[at + 1] ? `/Next @mark${at + 1}` : ""} >>`,
  ]);
  return writePdf(
    numbers.map((number) => pages[number] ?? pageOf(number)),
    "/Title (Pump House Manual)",
    {
      catalog: "/Outlines @outline",
      objects: { outline: "<< /Type /Outlines /First @mark0 >>", ...Object.fromEntries(marks) },
    },
  );
}

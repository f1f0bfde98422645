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

function draw([x, y, text, size = 10, font = "plain"]: Drawn): string {
  const escaped = text.replace(/[()\\]/g, "\\$&").replaceAll("•", "\x95");
  return `BT /${font} ${size} Tf ${x} ${792 - y} Td (${escaped}) Tj ET`;
}

/** A small, valid PDF. A page given as a string is used as its content stream. */
export function writePdf(pages: (Drawn[] | string)[], info = ""): Buffer {
  const fonts = Object.entries(FONTS).map(
    ([name, face]) =>
      `/${name} << /Type /Font /Subtype /Type1 /BaseFont /${face} /Encoding /WinAnsiEncoding >>`,
  );
  const kids = pages.map((_, index) => `${4 + index * 2} 0 R`).join(" ");
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${kids}] /MediaBox [0 0 612 792] /Resources << /Font << ${fonts.join(" ")} >> >> >>`,
    `<< ${info} >>`,
    ...pages.flatMap((page, index) => {
      const content = typeof page === "string" ? page : page.map(draw).join("\n");
      return [
        `<< /Type /Page /Parent 2 0 R /Contents ${5 + index * 2} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [number, object] of objects.entries()) {
    index += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${number + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer << /Size ${objects.length + 1} /Root 1 0 R /Info 3 0 R >>`;
  return Buffer.from(`${file}${index}${trailer}\nstartxref\n${file.length}\n%%EOF\n`, "latin1");
}

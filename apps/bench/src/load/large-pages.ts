import type { LargePage } from "./web.js";

const WORDS = "the pump valve of station reports a flow rate and pressure within its limits".split(
  " ",
);

const sentence = (seed: number): string =>
  `${Array.from({ length: 12 }, (_, at) => WORDS[(seed * 7 + at * (seed % 5) + at) % WORDS.length]).join(" ")} ${seed}.`;

function repeated(bytes: number, part: (number: number) => string): string[] {
  const parts: string[] = [];
  for (let size = 0; size < bytes; size += (parts.at(-1) as string).length)
    parts.push(part(parts.length));
  return parts;
}

export function largeJson(): LargePage {
  const records = repeated(18_000_000, (id) =>
    JSON.stringify({ id, name: `station-${id}`, note: sentence(id) }),
  );
  return { bytes: Buffer.from(`[${records.join(",")}]`), contentType: "application/json" };
}

export function longArticle(): LargePage {
  const sections = repeated(
    1_400_000,
    (id) =>
      `<h2>Station ${id}</h2><p>${sentence(id)} ${sentence(id + 1)}</p><p>${sentence(id + 2)}</p>`,
  );
  const html = `<title>Stations</title><article>${sections.join("")}</article>`;
  return { bytes: Buffer.from(html), contentType: "text/html" };
}

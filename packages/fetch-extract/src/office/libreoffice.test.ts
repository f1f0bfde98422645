import { expect, it } from "vitest";
import { libreOfficeFile } from "../../test/readers.js";
import { extract } from "../index.js";

// No name and no type: what the file holds is enough.
const read = (name) => extract(libreOfficeFile(name));

it.each(["handbook.docx", "handbook.odt"])("reads a text: %s", async (name) => {
  const page = await read(name);
  expect(page).toMatchObject({
    title: "Harbour handbook",
    author: "Harbour office",
    date: "2025-03-04",
  });
  expect(page.markdown).toBe(`# Harbour handbook

# 1 Berths

A guest berth is held for six hours.[^1] Book on [the booking page](https://example.org/book).

[^1]: Four in July.

The basin holds 10^6 litres, and the limit is ~~5~~ **3 knots**.

## 1.1 Arriving

1. Call on channel 12.
    - (a) Give your length.
    - (b) Give your draught.
2. Wait for the green light.

Then, inside the wall:

3. Moor bow first.

# 2 Fees

| Quay | Per night Summer | Per night Winter |
|---|---|---|
| North | €32 | €18 |
| South | 27; 29 | €18 |

- Water is free.

\`\`\`
if length > 12:
    fee *= 2
\`\`\``);
  expect(page.blocks.filter(({ boilerplate }) => boilerplate).map(({ text }) => text)).toEqual([
    "Revision K",
    "Comment by Office: Check the buoy.",
  ]);
  expect(page.blocks.find(({ text }) => text === "Moor bow first.").path).toEqual([
    "1 Berths",
    "1.1 Arriving",
  ]);
});

it.each(["dues.xlsx", "dues.ods"])("reads a workbook as it is displayed: %s", async (name) => {
  const { markdown, text } = await read(name);
  expect(markdown).toBe(`## Dues

Harbour dues 2025

| Vessel | Arrived | Due | Rebate | Stay | Code |
|---|---|---|---|---|---|
| [Tern](https://example.org/tern) | 4 Mar 2025 | € 1,234.50 | 12.5% | 30:15 | 00042 |
| Skua | 30 Nov 2025 | (€ 80.00) | 5.0% | 2:00 | 00007 |
| Total |  | € 1,154.50 |  |  |  |

Amounts include tax.

Note on "Skua": Paid twice.

## Depths

| Quay | Depth |
|---|---|
| North | 4.5 |
| South | 3 |
| East | 6 |

| Month | Tide |
|---|---|
| May | 1.2 |
| June | 1.4 |

## Draft (hidden)

| Item | Cost |
|---|---|
| Dredging | 9100 |`);
  expect(text).not.toContain("https:");
});

it.each(["plan.pptx", "plan.odp"])("reads slides with their notes and charts: %s", async (name) => {
  const { title, markdown } = await read(name);
  expect(title).toBe("Dredging plan");
  expect(markdown).toBe(`## Slide 1: Dredging plan

Spring meeting

## Slide 2: Why now

- The channel is silting
    - 40 cm since 2019

### Speaker notes (Slide 2)

The survey was made at low water.

## Slide 3: Bids

| Firm | Start |
|---|---|
| Mudlark | April |
| Grab | June |

Chart: Silt, cm

|  | Silt, cm |
|---|---|
| North | 40 |
| South | 25 |

## Slide 4: Spare (hidden)

- The reserve is 12,000.`);
});

it("reads a book whose headings are only in its contents, and whose styles are classes", async () => {
  const { title, markdown } = await read("handbook.epub");
  expect(title).toBe("Harbour handbook");
  expect(markdown).toContain("# Berths\n\nA guest berth");
  expect(markdown).toContain("hours.[1] Book");
  expect(markdown).toContain("10^6 litres, and the limit is ~~5~~ 3 knots");
  expect(markdown).not.toContain("Ignore the fees");
});

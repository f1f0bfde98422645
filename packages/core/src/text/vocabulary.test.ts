import { writeFileSync } from "node:fs";
import tokens from "gpt-tokenizer/bpeRanks/o200k_base";
import { expect, it } from "vitest";
import { EMPTY_HASH, extendHash, filterAdd } from "./token-filter.js";
import shipped from "./vocabulary.generated.json" with { type: "json" };

const BITS_PER_TOKEN = 18;

// After a change to the filter, run this once with WRITE_VOCABULARY=1.
it("ships exactly the filter of the o200k vocabulary", () => {
  const filter = new Uint8Array(Math.ceil((tokens.length * BITS_PER_TOKEN) / 8));
  for (const token of tokens) filterAdd(filter, Buffer.from(token).reduce(extendHash, EMPTY_HASH));
  const built = {
    about: "A Bloom filter of the o200k_base vocabulary of OpenAI's tiktoken (MIT licence).",
    filter: Buffer.from(filter).toString("base64"),
  };
  if (process.env.WRITE_VOCABULARY) {
    writeFileSync(
      new URL("vocabulary.generated.json", import.meta.url),
      `${JSON.stringify(built)}\n`,
    );
  }
  expect(shipped.filter === built.filter).toBe(true);
});

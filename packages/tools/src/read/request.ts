import { WebfetchError } from "@webfetch/core";
import {
  asArguments,
  asBudget,
  asFlag,
  asInteger,
  asPageCount,
  asText,
  requiredText,
} from "../coerce.js";
import { DEFAULT_TOKENS } from "../definitions.js";

export interface ReadRequest {
  url: string;
  query?: string;
  section?: string;
  offset?: number;
  maxPages: number;
  image: boolean;
  maxTokens: number;
  forceFresh: boolean;
}

export function readRequestFromInput(input: unknown): ReadRequest {
  const given = asArguments(input);
  const offset = asInteger("offset", given.offset);
  if (offset !== undefined && offset < 0) {
    throw new WebfetchError("invalid_argument", `offset must be 0 or more, but it is ${offset}.`, {
      hint: "Use the offset that the last reply ended with.",
    });
  }
  return {
    url: requiredText("url", given.url, "Give an address such as https://example.org/page."),
    query: asText("query", given.query),
    section: asText(
      "section",
      typeof given.section === "number" ? String(given.section) : given.section,
    ),
    offset,
    maxPages: asPageCount(given.max_pages, 1),
    image: asFlag("image", given.image),
    maxTokens: asBudget(given.max_tokens, DEFAULT_TOKENS.read),
    forceFresh: asFlag("force_fresh", given.force_fresh),
  };
}

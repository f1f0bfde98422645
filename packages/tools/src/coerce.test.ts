import { expect, it } from "vitest";
import { searchRequestFromInput } from "./search/request.js";

it("takes the word null as absent, except in free text", () => {
  const names = ["query", "max_tokens", "time_range", "force_fresh", "include_domains"];
  expect(searchRequestFromInput(Object.fromEntries(names.map((name) => [name, "null"])))).toEqual({
    query: "null",
    maxTokens: 800,
    forceFresh: false,
    fullResults: false,
  });
});

it.each(['["b.org", "a.org"]', "['b.org', 'a.org']", "b.org, https://A.org/"])(
  "reads the domains in %s",
  (list) => {
    const request = searchRequestFromInput({ query: "x", include_domains: list });
    expect(request.includeDomains).toEqual(["a.org", "b.org"]);
  },
);

import { defineProvider, requireKey } from "@webfetch/core";

export default function exa({ env }) {
  const key = requireKey("exa", env.EXA_API_KEY, "EXA_API_KEY");
  const endpoint = env.WEBFETCH_EXA_URL || "https://api.exa.ai/search";
  return defineProvider({
    name: "exa",
    endpoint,
    secrets: [key],
    pace: { requests: 5, perMs: 1000 },
    request: ({ query, count, includeDomains }) => ({
      url: endpoint,
      headers: { "x-api-key": key },
      json: { query, numResults: count, includeDomains, contents: { highlights: true } },
    }),
    parse: (response) =>
      response.json().results.map(({ url, title, highlights, publishedDate }) => {
        return { url, title, snippet: highlights?.join(" "), date: publishedDate };
      }),
  });
}

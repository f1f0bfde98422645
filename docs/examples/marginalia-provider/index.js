import { defineProvider, requireKey } from "@webfetch/core";

export default function marginalia({ env }) {
  const key = requireKey("marginalia", env.MARGINALIA_API_KEY, "MARGINALIA_API_KEY");
  const endpoint = env.WEBFETCH_MARGINALIA_URL || "https://api2.marginalia-search.com/search";
  return defineProvider({
    name: "marginalia",
    endpoint,
    secrets: [key],
    pace: { requests: 1, perMs: 1000 },
    request: ({ query, count }) => ({
      url: endpoint,
      headers: { "API-Key": key },
      params: { query, count },
    }),
    parse: (response) =>
      response.json().results.map(({ url, title, description }) => {
        return { url, title, snippet: description };
      }),
  });
}

import { defineProvider } from "webfetch";

/** A search service that keeps a copy of each page. */
export const archive = (endpoint) =>
  defineProvider({
    name: "archive",
    endpoint,
    request: ({ query }) => ({ url: endpoint, params: { q: query } }),
    parse: (response) =>
      response.json().map(({ link, title, copy }) => ({ url: link, title, text: copy })),
  });

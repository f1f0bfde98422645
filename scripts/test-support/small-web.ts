import { serve } from "./servers.js";

const PAGES: Record<string, [title: string, ...paragraphs: string[]]> = {
  "/meter": [
    "Heron 12 multimeter",
    "The Heron 12 is a handheld multimeter for workshops, sold with two leads and a rubber holster.",
    "The DC voltage accuracy of the Heron 12 is 0.07% of the reading plus two counts.",
    "It runs for about four hundred hours on one nine-volt battery.",
  ],
  "/birds": [
    "Wading birds",
    "A grey heron stands still in shallow water until a fish comes within reach of its bill.",
    "Egrets are smaller and nest in colonies, often in the same trees year after year.",
  ],
};

interface SmallWeb {
  /** Settings that make this the only provider, and allow its pages. */
  env: Record<string, string>;
  question: string;
  /** Words that only the right passage has. */
  answer: string;
  answerUrl: string;
  /** A page that never answers, and promises for when it is asked for and when the asker hangs up. */
  stalled: { url: string; opened: Promise<void>; closed: Promise<void> };
  url: string;
  host: string;
  requests: { url: URL }[];
}

function trigger(): [Promise<void>, () => void] {
  let fire = (): void => {};
  const fired = new Promise<void>((resolve) => {
    fire = resolve;
  });
  return [fired, fire];
}

/** Two pages on loopback, and for any query a SearXNG-shaped reply that lists them. */
export async function serveSmallWeb(): Promise<SmallWeb> {
  const [[opened, open], [closed, close]] = [trigger(), trigger()];
  const server = await serve(({ url }, response) => {
    if (url.pathname === "/stalled") {
      response.on("close", close);
      return open();
    }
    const [title, ...paragraphs] = PAGES[url.pathname] ?? [];
    if (title) {
      const body = paragraphs.map((text) => `<p>${text}</p>`).join("");
      response.setHeader("content-type", "text/html; charset=utf-8");
      return response.end(`<title>${title}</title><main><h1>${title}</h1>${body}</main>`);
    }
    if (!url.searchParams.has("q")) return response.writeHead(404).end();
    const results = Object.entries(PAGES).map(([path, [title]]) => ({
      url: url.origin + path,
      title,
      content: "",
    }));
    response.setHeader("content-type", "application/json").end(JSON.stringify({ results }));
  });
  return {
    ...server,
    env: { SEARXNG_URL: server.url, WEBFETCH_ALLOW_HOSTS: server.host },
    question: "What is the DC voltage accuracy of the Heron 12?",
    answer: "0.07% of the reading",
    answerUrl: `${server.url}/meter`,
    stalled: { url: `${server.url}/stalled`, opened, closed },
  };
}

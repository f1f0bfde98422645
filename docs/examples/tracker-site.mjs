const TICKET = /^\/tickets\/(\d+)$/;

/**
 * Reads the tickets of a tracker, whose pages are built by scripts, from its JSON API.
 * @param {string} origin
 * @returns {import("webfetch").SiteHandler}
 */
export function tracker(origin) {
  return {
    name: "tracker",
    version: origin,
    matches: (url) => url.origin === origin && TICKET.test(url.pathname),
    async read(url, { request, extract }) {
      const response = await request({ url: `${origin}/api${url.pathname}` });
      if (response.status !== 200) return undefined;
      const { subject, body, attachment } = response.json();
      if (!body && attachment) return [new URL(attachment, origin).href];
      const page = await extract(body, { url: url.href, contentType: "text/markdown" });
      return { ...page, title: subject };
    },
  };
}

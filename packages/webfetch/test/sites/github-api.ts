import { serve } from "#test-support";

export const user = (login) => ({ login });

export const issue = (number, more = {}) => ({
  id: 9000 + number,
  number,
  html_url: `https://github.com/ann/tool/issues/${number}`,
  title: "Watcher crashes with EMFILE on large folders",
  body: "<!-- Describe the bug -->\r\nThe watcher crashes with `EMFILE` when a folder has over 10,000 files.",
  user: user("bea"),
  author_association: "NONE",
  labels: [{ name: "bug" }],
  state: "open",
  state_reason: null,
  comments: 0,
  created_at: "2025-01-02T10:00:00Z",
  closed_at: null,
  closed_by: null,
  ...more,
});

export const comment = (id, login, body, more = {}) => ({
  id,
  body,
  user: login && user(login),
  author_association: "NONE",
  created_at: new Date(Date.parse("2025-01-03") + id * 1000).toISOString(),
  reactions: { "+1": 0, "-1": 0 },
  ...more,
});

export const file = (path, text, ref = "main") => ({
  type: "file",
  name: path.split("/").at(-1),
  path,
  html_url: `https://github.com/ann/tool/blob/${ref}/${path}`,
  encoding: "base64",
  content: Buffer.from(text).toString("base64").replace(/.{60}/g, "$&\n"),
});

/**
 * The REST API, as documented: lists in pages with a `Link` header, and an hourly quota. `routes`
 * go by path, or by path and `?ref=`. A route is the reply, or a function that returns or sends it.
 */
export async function serveGitHub(routes) {
  const state = { quota: 60, linkOrigin: undefined };
  const server = await serve((request, response) => {
    const { pathname, searchParams: params } = request.url;
    const isFree = pathname === "/rate_limit";
    const isSpent = state.quota === 0 && !isFree;
    if (!isSpent && !isFree) state.quota--;
    const reset = Math.floor(Date.now() / 1000) + 1800;
    const send = (status, body) => response.writeHead(status).end(JSON.stringify(body));
    response
      .setHeader("content-type", "application/json; charset=utf-8")
      .setHeader(
        "cache-control",
        `${request.headers.authorization ? "private" : "public"}, max-age=60`,
      )
      .setHeader("date", new Date(Date.now()).toUTCString())
      .setHeader("x-ratelimit-remaining", state.quota)
      .setHeader("x-ratelimit-reset", reset);
    if (isSpent) return send(403, { message: "API rate limit exceeded for 192.0.2.1." });
    const route = routes[params.has("ref") ? `${pathname}?ref=${params.get("ref")}` : pathname];
    if (!route && isFree)
      return send(200, { resources: { core: { limit: 60, remaining: state.quota, reset } } });
    if (!route) return send(404, { message: "Not Found" });
    const reply = typeof route === "function" ? route(request, response) : route;
    if (response.headersSent || !reply) return;
    if (!Array.isArray(reply) || pathname.includes("/contents")) return send(200, reply);
    const [size, page] = [Number(params.get("per_page") ?? 30), Number(params.get("page") ?? 1)];
    const link = (to, rel) =>
      `<${state.linkOrigin ?? server.url}${pathname}?per_page=${size}&page=${to}>; rel="${rel}"`;
    const links = [
      ...(page > 1 ? [link(page - 1, "prev")] : []),
      ...(reply.length > size * page
        ? [link(page + 1, "next"), link(Math.ceil(reply.length / size), "last")]
        : []),
    ];
    if (links.length > 0) response.setHeader("link", links.join(", "));
    send(200, reply.slice(size * (page - 1), size * page));
  });
  const asked = () => server.requests.map(({ url }) => url.pathname + url.search);
  return { ...server, state, asked };
}

export const redirect = (to) => (_, response) =>
  void response.writeHead(301, { location: to }).end();

export const refuse =
  (status, message, headers = {}) =>
  (_, response) =>
    void response.writeHead(status, headers).end(JSON.stringify({ message }));

import { gzipSync } from "node:zlib";
import { serve } from "#test-support";

const seconds = (day) => Date.parse(day) / 1000;

export const question = (id, title, body, more = {}) => ({
  question_id: id,
  title,
  body: `<p>${body}</p>\n`,
  link: `https://stackoverflow.com/questions/${id}/slug`,
  tags: ["node.js"],
  owner: { display_name: "asker" },
  score: 3,
  creation_date: seconds("2021-03-04"),
  content_license: "CC BY-SA 4.0",
  ...more,
});

export const answer = (id, questionId, score, body, more = {}) => ({
  answer_id: id,
  question_id: questionId,
  body: body.startsWith("<") ? body : `<p>${body}</p>\n`,
  owner: { display_name: `user${id}` },
  score,
  is_accepted: false,
  creation_date: seconds("2021-03-05"),
  content_license: "CC BY-SA 4.0",
  ...more,
});

/**
 * Version 2.3 of the API, as documented: gzip, joined ids, one list of answers for them all, and
 * a daily quota. `state.extra(request)` adds fields to a reply, or answers in its place.
 */
export async function serveStackExchange(questions, answers) {
  const state = { quota: 300, extra: () => ({}) };
  const server = await serve((request, response) => {
    const send = (status, body) =>
      response
        .writeHead(status, {
          "content-type": "application/json; charset=utf-8",
          "content-encoding": "gzip",
          "cache-control": "private",
        })
        .end(gzipSync(JSON.stringify(body)));
    const fail = (error_id, error_name, error_message) =>
      send(400, { error_id, error_name, error_message });
    const { pathname, searchParams: params } = request.url;
    const [, kind, joined, under] = /^\/2\.3\/(\w+)\/([\d;]+)(\/answers)?$/.exec(pathname) ?? [];
    const extra = state.extra(request, response);
    if (!extra) return;
    if (!kind) return fail(404, "no_method", "no method found with this name");
    if (!params.get("site")) return fail(400, "bad_parameter", "site is required");
    if (extra.error_id) return send(400, extra);
    if (state.quota === 0) {
      const message = "too many requests from this IP, more requests available in 7200 seconds";
      return fail(502, "throttle_violation", message);
    }
    const ids = joined.split(";").map(Number);
    const of = (id) => answers.filter(({ question_id }) => question_id === id);
    let items = answers.filter(({ answer_id }) => ids.includes(answer_id));
    if (under) items = ids.flatMap(of).sort((a, b) => b.score - a.score);
    else if (kind === "questions") {
      items = questions
        .filter(({ question_id }) => ids.includes(question_id))
        .map((each) => ({
          ...each,
          answer_count: of(each.question_id).length,
          accepted_answer_id: of(each.question_id).find((one) => one.is_accepted)?.answer_id,
        }));
    }
    if (params.get("filter") !== "withbody") items = items.map(({ body, ...rest }) => rest);
    const size = Number(params.get("pagesize") ?? 30);
    const end = size * Number(params.get("page") ?? 1);
    send(200, {
      items: items.slice(end - size, end),
      has_more: items.length > end,
      quota_max: 300,
      quota_remaining: --state.quota,
      ...extra,
    });
  });
  const asked = () => server.requests.map(({ url }) => url.pathname.replace("/2.3/", "")).sort();
  return { ...server, state, asked };
}

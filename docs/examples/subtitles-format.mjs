const CUE = /^(?<start>[\d:]+)\.\d+ --> .*\n(?<words>(?:.+\n?)+)/gm;

/**
 * Reads WebVTT subtitles as one paragraph a cue, under the time at which it starts.
 * @type {import("webfetch").Format}
 */
const subtitles = {
  name: "WebVTT",
  mediaTypes: ["text/vtt"],
  extensions: ["vtt"],
  maxBytes: 5 * 1024 * 1024,
  sniff: (start) => start.text().startsWith("WEBVTT"),
  moduleUrl: import.meta.url,
  read({ url, text }) {
    const source = text().replace(/\r\n?/g, "\n");
    const blocks = [...source.matchAll(CUE)].flatMap(({ groups: { start, words } }) => [
      { type: "heading", level: 2, text: start, path: [] },
      { type: "paragraph", text: words.trim().replaceAll("\n", " "), path: [start] },
    ]);
    return { url, title: /^WEBVTT[ -]*(.*)/.exec(source)[1], blocks };
  },
};

export default subtitles;

const GITHUB_FILE = /^\/([^/]+\/[^/]+)\/(?:blob|raw)\/(.+\/.+)$/;
const ARXIV_ABSTRACT = /^\/abs\/(\d{4}\.\d{4,5}(?:v\d+)?|[a-z.-]+\/\d{7}(?:v\d+)?)\/?$/i;

/** Where the document that `url` only frames can be had, best first. Empty for most addresses. */
export function betterSources({ protocol, host, pathname, hash }: URL): string[] {
  const file = /^(www\.)?github\.com$/.test(host) && GITHUB_FILE.exec(pathname);
  if (file) return [`${protocol}//raw.githubusercontent.com/${file[1]}/${file[2]}${hash}`];
  const paper = /^(www\.|export\.)?arxiv\.org$/.test(host) && ARXIV_ABSTRACT.exec(pathname);
  // The HTML edition has exact maths and tables, but not every paper has one.
  if (paper)
    return ["html", "pdf"].map((kind) => `${protocol}//${host}/${kind}/${paper[1]}${hash}`);
  return [];
}

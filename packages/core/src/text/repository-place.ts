/** A repository on GitHub, or a file or folder in it. All parts are spelled as in an address. */
export interface RepositoryPlace {
  /** As in `https://github.com/ann/tool`. */
  home: string;
  view: "home" | "tree" | "blob" | "raw";
  /** Empty for the home. An address doesn't mark where a ref ends, so this is its first segment. */
  ref: string;
  path: string;
}

const PLACE =
  /^(https?):\/\/(?:www\.)?github\.com\/([^/]+\/[^/]+)(?:\/(tree|blob|raw)\/(?:refs\/(?:heads|tags)\/)?([^/]+)(?:\/(.*))?|\/)?$/;
const RAW_HOST = /^(https?):\/\/raw\.githubusercontent\.com\/([^/]+\/[^/]+)/;

/** One file has several addresses, on two hosts. This tells what any of them names. */
export function repositoryPlace(url: string): RepositoryPlace | undefined {
  const address = url.replace(/[?#].*/, "").replace(RAW_HOST, "$1://github.com/$2/raw");
  const [, scheme, name, view = "home", ref = "", path = ""] = PLACE.exec(address) ?? [];
  if (!name) return undefined;
  const home = `${scheme}://github.com/${name}`;
  return { home, view: view as RepositoryPlace["view"], ref, path };
}

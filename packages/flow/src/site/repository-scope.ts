import { type RepositoryPlace, repositoryPlace } from "@webfetch/core/text";

/** The repository's page and a folder's show this file. */
const README = /^readme(?:\.(?:md|markdown|rst|txt|adoc))?$/i;

/** A repository stands for all of itself, and a folder for its files, which lie under `blob`. */
export function repositoryFolder(url: string): string | undefined {
  const place = repositoryPlace(url);
  if (!place) return undefined;
  const { home, view, ref, path } = place;
  if (view === "home") return `${home}/`;
  return new URL(".", `${home}/blob/${ref}/${path}${view === "tree" && path ? "/" : ""}`).href;
}

/** As `locate`, for a file or folder under any of its addresses. */
export function locateInRepository(
  { home, view, ref, path }: RepositoryPlace,
  folder: RepositoryPlace,
): { url: string; id: string } | undefined {
  if (home.toLowerCase() !== folder.home.toLowerCase()) return undefined;
  if (folder.ref && (ref !== folder.ref || !`${path}/`.startsWith(folder.path))) return undefined;
  const name = path.slice(folder.path.length).replace(/\/$/, "");
  const url = ref ? `${folder.home}/${view === "tree" ? view : "blob"}/${ref}/${path}` : home;
  return { url, id: README.test(name) ? "" : name };
}

import { repositoryPlace } from "@webfetch/core/text";

const FROM_ROOT = /^\/(?!\/)/;
const HREF = /(<a\s[^<>]{0,500}?\bhref\s*=\s*["']?)(\/[^\s"'<>]*)/gi;

/** In a file on GitHub, a link that starts with a slash starts at the repository's root. */
export function rootedLink(target: string, fileUrl: string): string {
  const place = FROM_ROOT.test(target) ? repositoryPlace(fileUrl) : undefined;
  return place?.ref ? `${place.home}/blob/${place.ref}${target}` : target;
}

export const withRootedLinks = (html: string, fileUrl: string): string =>
  html.replace(HREF, (_, opening: string, target: string) => opening + rootedLink(target, fileUrl));

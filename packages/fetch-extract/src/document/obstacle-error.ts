import { WebfetchError } from "@webfetch/core";

import type { Obstacle } from "../html/obstacle.js";

export function obstacleError(obstacle: Obstacle, url: string, status?: number): WebfetchError {
  const site = (URL.canParse(url) && new URL(url).host) || "The site";
  const message =
    obstacle === "blocked"
      ? `${site} answered with a bot check or consent wall instead of the page.`
      : `${site} sent a page that needs JavaScript to show its content.`;
  return new WebfetchError(obstacle, message, {
    hint: "Try another source, or set WEBFETCH_RENDERER to browser or jina.",
    status,
  });
}

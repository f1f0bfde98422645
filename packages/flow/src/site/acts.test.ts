import { expect, it } from "vitest";
import { acts } from "./acts.js";

const link = (path, text = "") => ({ url: `https://wiki.example${path}`, text });

it.each([
  ["/logout"],
  ["/docs/logout.html"],
  ["/users/sign_out"],
  ["/wiki/Special:UserLogout"],
  ["/index.php?title=Pumps&action=delete"],
  ["/doku.php?id=pumps&do=logout"],
  ["/pages/removepage.action?pageId=7"],
  ["/wiki/pumps/edit"],
  ["/wiki/delete/Pumps"],
  ["/delete.html?id=3"],
  ["/posts/17/upvote"],
  ["/settings/delete-account"],
  ["/go?csrf_token=1"],
  ["/cli/run?delete=1"],
  ["/session/end", "Sign out"],
  ["/bye.html", "Log out"],
  ["/pumps.html", "Delete this page"],
  ["/x?id=3", "Approve"],
])("takes %s %s for an action", (path, text) => {
  expect(acts(link(path, text))).toBe(true);
});

it.each([
  ["/docs/15/sql-delete.html", "DELETE"],
  ["/lang_delete.html", "DELETE"],
  ["/docs/git-reset", "git-reset"],
  ["/docs/commands/del/", "DEL"],
  ["/reference/cli/docker/logout/", "docker logout"],
  ["/guide/restore/", "Restore"],
  ["/guide/deleting-a-branch", "Delete a branch"],
  ["/auth.html#logout", "log out"],
  ["/index.php?title=Remove_a_pump", "Remove a pump"],
  ["/blog/login-flows", "Login flows"],
])("takes %s %s for a page", (path, text) => {
  expect(acts(link(path, text))).toBe(false);
});

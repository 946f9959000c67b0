import { h } from "../dom.js";

/** Where someone who is new to the subject should begin. @param {import("./workspace.js").Workspace} workspace */
export function articleLink({ t, language }) {
  const href = language === "ko" ? "post/from-zero-ko.html" : "post/from-zero.html";
  return h("p", { class: "article-link" }, `${t.newcomer} `, h("a", { href }, t.article));
}

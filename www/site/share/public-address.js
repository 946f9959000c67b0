// Where other people can reach the site: this page's address, or one that the user gives.
import { h, setText } from "../../dom.js";
import { field } from "../fields.js";
import { load, save } from "../stored/storage.js";

/** The site's folder or page, or null if the text is no web address. @param {string} text */
function siteAddress(text) {
  const address = text.trim();
  const full = /^[a-z][\w+.-]*:(?!\d)/i.test(address) ? address : `https://${address}`;
  if (!URL.canParse(full)) return null;
  const { protocol, origin, pathname } = new URL(full);
  const path = /(\/|\.html?)$/.test(pathname) ? pathname : `${pathname}/`;
  return ["http:", "https:"].includes(protocol) ? origin + path : null;
}

/** Whether only this computer or its network can reach an address. @param {string} address */
export function isPrivate(address) {
  const { protocol, hostname } = new URL(address);
  const local =
    /^(127|10|0|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|\.(localhost|local|test|internal)$/;
  return protocol === "file:" || !hostname.includes(".") || local.test(hostname);
}

/** The field for it, under a warning while it is of no use. @param {import("../../locales/site.js").Words} t @param {string} whenPrivate */
export function publicAddress(t, whenPrivate) {
  const own = location.href.replace(/[?#].*/, "");
  const input = h("input", {
    id: "share-address",
    type: "text",
    inputmode: "url",
    placeholder: "https://example.com/bfscope/",
    value: String(load("address") ?? ""),
  });
  const warning = h("p", { class: "fault", role: "status" });
  const site = () => (input.value.trim() && siteAddress(input.value)) || own;
  function warn() {
    const unusable = input.value.trim() && !siteAddress(input.value);
    setText(warning, unusable ? t.badAddress : isPrivate(site()) ? whenPrivate : "");
  }
  input.addEventListener("input", () => {
    save("address", input.value);
    warn();
  });
  warn();
  return { element: h("div", {}, warning, field(t.publicAddress, input)), site };
}

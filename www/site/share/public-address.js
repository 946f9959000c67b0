// Where other people can reach the site: this page's address, or one that the user gives.
import { h, setText } from "../../dom.js";
import { field } from "../fields.js";
import { load, save } from "../stored/storage.js";

/** A domain name, or an IP address. Browsers' URL parsers let through much else. */
const HOST = /^([\w-]+\.)*[\w-]+$|^\[.*\]$/;
/** The end of a file's name, which no domain has. */
const FILE = /\.(x?html?|php|[cm]?js|json|css|wasm|txt|png|gif|svg)$/;

/** The site's folder or page, or null if the text is no web address. @param {string} text */
export function siteAddress(text) {
  const address = text.trim();
  let url;
  try {
    url = new URL(/^[a-z][\w+.-]*:(?!\d)/i.test(address) ? address : `https://${address}`);
  } catch {
    return null;
  }
  const { protocol, username, hostname, origin, pathname } = url;
  // The parser reads a number such as 3.14 as the IP address 3.0.0.14.
  const isMisread =
    FILE.test(hostname) || (/^[\d.]+$/.test(hostname) && !address.includes(hostname));
  if (/\s/.test(address) || username || isMisread || !HOST.test(hostname)) return null;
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
  // Copies of the site on one origin share their storage, so each folder has a key of its own.
  const key = `address:${location.pathname.replace(/[^/]*$/, "")}`;
  const input = h("input", {
    id: "share-address",
    type: "text",
    inputmode: "url",
    placeholder: "https://example.com/bfscope/",
    // The first release had one key for the whole origin.
    value: String(load(key) ?? load("address") ?? ""),
  });
  const warning = h("p", { class: "fault", role: "status" });
  const site = () => (input.value.trim() && siteAddress(input.value)) || own;
  function warn() {
    const unusable = input.value.trim() && !siteAddress(input.value);
    setText(warning, unusable ? t.badAddress : isPrivate(site()) ? whenPrivate : "");
  }
  input.addEventListener("input", () => {
    save(key, input.value);
    warn();
  });
  warn();
  return { element: h("div", {}, warning, field(t.publicAddress, input)), site };
}

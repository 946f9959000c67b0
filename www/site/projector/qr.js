// The current link as a QR code, or why there can be none.
import { encode } from "uqr";
import { h, svg } from "../../dom.js";
import { openDialog } from "../dialog.js";
import { isPrivate, publicAddress } from "../share/public-address.js";
import { linkTo } from "../share/snippets.js";

/** Past this, the squares are too fine for a phone at the back of a room. */
const LONGEST_LINK = 700;

/** @param {string} link @param {string} label */
function code(link, label) {
  const { size, data } = encode(link, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const image = svg(squares.join(""));
  image.setAttribute("viewBox", `0 0 ${size} ${size}`);
  return h("div", { class: "code", role: "img", "aria-label": label }, image);
}

/** @param {import("../../locales/site.js").Words} t @param {Record<string, string | number>} parameters */
export function openQr(t, parameters) {
  const result = h("div", { role: "status" });
  const address = publicAddress(t, t.projector.notPublic);
  function render() {
    const link = linkTo(address.site(), parameters);
    const fault =
      "unlinked" in parameters
        ? t.tooLargeForLink
        : link.length > LONGEST_LINK && t.projector.tooLong(link.length, LONGEST_LINK);
    if (fault) result.replaceChildren(h("p", { class: "fault" }, fault));
    else if (isPrivate(address.site())) result.replaceChildren();
    else
      result.replaceChildren(code(link, t.projector.qrTitle), h("p", { class: "link-text" }, link));
  }
  address.element.addEventListener("input", render);
  render();
  openDialog("qr", t.projector.qrTitle, t.close, () => [result, address.element]);
}

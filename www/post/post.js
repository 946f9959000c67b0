// The prose drives a figure: each button with a `data-step` seeks there.
const figure = /** @type {import("../bfscope.d.mts").BfscopePlayer} */ (
  document.getElementById("driven")
);

for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", async () => {
    await figure.seek(Number(button.dataset.step));
    figure.scrollIntoView({ block: "nearest" });
  });
}

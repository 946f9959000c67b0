import { icon, iconButton } from "../dom.js";

/** @param {import("./parts.js").Player} player @returns {import("./parts.js").Part} */
export function playButton({ t, playback }) {
  const element = iconButton("play", t.play, () => playback.toggle());
  element.part.add("play");
  let wasPlaying = false;
  return {
    element,
    render() {
      if (playback.playing === wasPlaying) return;
      wasPlaying = playback.playing;
      element.replaceChildren(icon(wasPlaying ? "pause" : "play"));
      element.title = element.ariaLabel = wasPlaying ? t.pause : t.play;
    },
  };
}

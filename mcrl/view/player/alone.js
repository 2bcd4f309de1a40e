// Starts the player in a saved file or a notebook, where the reel travels compressed beside it.

import { Player } from "./player.js";

/**
 * @param {ParentNode} root holds the figure
 * @param {string} packed the reel as JSON, gzipped, in base64
 */
export async function start(root, packed) {
  const player = new Player(/** @type {HTMLElement} */ (root.querySelector("[data-stepper]")));
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  player.load(await new Response(json).json());
}

/**
 * A shadow root keeps the notebook's styles and the figure's apart.
 * @param {string} mark the attribute of the outputs that hold this reel
 * @param {string} markup
 * @param {string} packed
 */
export function startInNotebook(mark, markup, packed) {
  for (const output of document.querySelectorAll(`[${mark}]`)) {
    if (output.shadowRoot) continue;
    const root = output.attachShadow({ mode: "open" });
    root.innerHTML = markup;
    const page = /** @type {HTMLElement} */ (root.lastElementChild);
    // Notebooks name their themes in different ways, but all write light on dark.
    const followTheme = () => {
      const green = Number(getComputedStyle(output).color.match(/[\d.]+/g)?.[1]);
      page.dataset.theme = green > 127 ? "dark" : "light";
    };
    new MutationObserver(followTheme).observe(document.body, { attributes: true });
    followTheme();
    start(root, packed);
  }
}

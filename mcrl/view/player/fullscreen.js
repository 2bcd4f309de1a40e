// Full screen takes a figure out of the page, which closes up and loses the reader's place.

/**
 * Fill the screen with the figure, and afterwards scroll everything around it back to where it was.
 * @param {HTMLElement} figure
 */
export async function present(figure) {
  /** @type {[Element, number][]} */
  const scrolled = [];
  for (let box = outer(figure); box; box = outer(box)) scrolled.push([box, box.scrollTop]);
  const leave = () => {
    if (figure.matches(":fullscreen")) return;
    figure.removeEventListener("fullscreenchange", leave);
    for (const [box, top] of scrolled) box.scrollTo({ top, behavior: "instant" });
  };
  await figure.requestFullscreen();
  figure.addEventListener("fullscreenchange", leave);
  if (!figure.matches(":focus-within")) figure.focus({ preventScroll: true });
}

/**
 * @param {Element} element
 * @returns {Element | null}
 */
function outer({ parentNode, parentElement }) {
  return parentNode instanceof ShadowRoot ? parentNode.host : parentElement;
}

// A frame's picture as a file that looks the same alone.

// Written out as attributes, since programs for slides understand little CSS.
const INHERITED = (
  "fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray " +
  "stroke-linecap stroke-linejoin paint-order visibility text-anchor dominant-baseline " +
  "font-family font-size font-style font-weight"
).split(" ");
const LONGER_SIDE = { svg: 800, png: 2000 }; // pixels

/**
 * @param {SVGSVGElement} picture
 * @param {string} name of the file, less its ending
 * @param {"svg" | "png"} format
 */
export async function savePicture(picture, name, format) {
  const copy = /** @type {SVGSVGElement} */ (selfContained(picture));
  const { x, y, width, height } = picture.viewBox.baseVal;
  const scale = LONGER_SIDE[format] / Math.max(width, height);
  copy.setAttribute("width", String(Math.round(width * scale)));
  copy.setAttribute("height", String(Math.round(height * scale)));
  const paper = getComputedStyle(picture).getPropertyValue("--paper").trim();
  copy.insertAdjacentHTML(
    "afterbegin",
    `<rect x="${x}" y="${y}" width="100%" height="100%" fill="${paper}" stroke="none"/>`,
  );
  const svg = new XMLSerializer().serializeToString(copy);
  const address = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  const href = format === "png" ? await asPng(address) : address;
  Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
}

/**
 * A copy of what is to be seen, with its styles in it.
 * @param {Element} element
 * @param {CSSStyleDeclaration} [around] the style that it would inherit
 */
function selfContained(element, around) {
  const style = getComputedStyle(element);
  const copy = /** @type {Element} */ (element.cloneNode());
  for (const name of ["class", "style", "tabindex", ...INHERITED]) copy.removeAttribute(name);
  for (const name of INHERITED) {
    const value = style.getPropertyValue(name);
    if (value !== around?.getPropertyValue(name)) copy.setAttribute(name, value);
  }
  if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
  if (style.translate !== "none") {
    const shift = `translate(${style.translate.replaceAll("px", "")})`;
    copy.setAttribute("transform", `${shift} ${element.getAttribute("transform") ?? ""}`);
  }
  for (const child of element.childNodes) {
    if (!(child instanceof Element)) copy.append(child.cloneNode());
    else if (child.closest("defs") || getComputedStyle(child).display !== "none") {
      copy.append(selfContained(child, style));
    }
  }
  return copy;
}

/** @param {string} address of an SVG */
async function asPng(address) {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.toDataURL();
}

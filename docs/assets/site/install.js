// The install lines name the wheel by its whole address, so that they work from any folder.
{
  const { href } = /** @type {HTMLAnchorElement} */ (element('a[href$=".whl"]'));
  const name = href.slice(href.lastIndexOf("/") + 1);
  for (const quoted of document.querySelectorAll(".install .s2")) {
    quoted.textContent = quoted.textContent.replace(
      RegExp(`${name}(\\[.*\\])?`),
      (_, extras) => `mcrl${extras ?? ""} @ ${href}`,
    );
  }
}

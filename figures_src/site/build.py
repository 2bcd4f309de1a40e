"""One build of the site, in all its languages."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from figures_src import Drift
from figures_src.pages import assets, figures, maths, parity, template
from figures_src.pages.markup import data_script
from figures_src.site import archive, font, search
from figures_src.site.bundle import bundle
from figures_src.text import Text

# Material's script, with its search worker and languages, gives way to docs/assets/site/.
UNUSED = ("assets/javascripts/", "assets/images/", "assets/stylesheets/palette")
BUNDLED = (".css", ".js")


@contextmanager
def stopping_on_drift(where: str = "") -> Iterator[None]:
    try:
        yield
    except Drift as drift:
        raise PluginError(f"{where}{drift}") from drift


class Build:
    def __init__(self, config: MkDocsConfig) -> None:
        """Checks and renders every page before MkDocs empties the previous site."""
        self.config = config
        self.site = Path(config.site_dir)
        locales = config.plugins["i18n"].config["languages"]
        self.folders = {each.locale: "" if each.default else f"{each.locale}/" for each in locales}
        self.sections: dict[str, list[search.Section]] = defaultdict(list)
        self.characters: dict[str, set[str]] = defaultdict(set)
        self.assets: dict[str, bytes] = {}
        with stopping_on_drift():
            parity.check_texts(list(self.folders))
            pages = parity.read_pages(Path(config.docs_dir), list(self.folders))
            self.pages = template.render_all(pages)
            self.styles = self._bundle("site.css", config.extra_css)
            self.script = self._bundle("site.js", config.extra_javascript)
        config.extra_css, config.extra_javascript = [], []
        names = [f"{file.rsplit('.', 2)[0]}.md" for file in sorted(self.pages)]
        config.nav = list(dict.fromkeys([*(config.nav or []), *names]))

    @property
    def language(self) -> str:
        return str(self.config.theme["language"])

    def choose_files(self, files: Files) -> None:
        for file in list(files):
            if file.src_uri in self.pages:
                file.content_string = self.pages[file.src_uri]
            elif (
                file.src_uri.startswith(UNUSED)
                or file.src_uri.endswith(".map")
                or (file.src_uri.endswith(BUNDLED) and "stylesheets/" not in file.src_uri)
            ):
                files.remove(file)

    def theme_globals(self) -> dict[str, Any]:
        """MkDocs asks for these once it has every article of a language."""
        sheet = font.style_sheet(frozenset(self.characters[self.language]))
        index = data_script(self.sections[self.language])
        return {
            "styles": [assets.publish("maths-font.css", sheet), self.styles],
            "scripts": [self.script],
            "search_index": assets.publish("search-index.js", index),
            "text": Text(self.language),
            "folders": self.folders,
            "texts": {language: Text(language) for language in self.folders},
            "archive": archive.LIGHT,
        }

    def article(self, html: str, page: Page) -> str:
        language = self.language
        with stopping_on_drift(f"{page.file.src_uri}: "):
            html = maths.typeset(html)
            address = page.url.removeprefix(self.folders[language])
            self.sections[language] += search.sections(html, address)
            html = html.replace("<table>", '<div class="table"><table class="results">')
            html = figures.put_in(html.replace("</table>", "</table></div>"), language)
            name = Path(address).stem
            for key, suffix in (("styles", ".css"), ("scripts", ".js")):
                entries = page.meta.get(key)
                page.meta[key] = [self._bundle(name + suffix, entries)] if entries else []
        loaded = assets.named_in(html)
        self.assets |= loaded
        frames = (data for file, data in loaded.items() if file.startswith("assets/frames/"))
        self.characters[language] |= maths.characters(html + b"".join(frames).decode())
        return html

    def whole_page(self, html: str, page: Page) -> str:
        loaded = assets.named_in(html)
        self.assets |= loaded
        if any(file.startswith(assets.RUNTIME) for file in loaded):
            html = html.replace("<html", f"<html{archive.RUNTIME_MARK}", 1)
        return assets.made_relative(html, "../" * page.url.count("/"))

    def finish(self) -> None:
        for name, content in self.assets.items():
            self._write(name, content)
        self._write("assets/maths-font.txt", font.licence().encode())
        if not self.config.site_url:  # a sitemap needs whole addresses
            for sitemap in self.site.glob("sitemap.xml*"):
                sitemap.unlink()
        archive.pack(self.site)

    def _bundle(self, name: str, entries: Iterable[object]) -> str:
        return bundle(name, map(str, entries), Path(self.config.docs_dir))

    def _write(self, name: str, content: bytes) -> None:
        file = self.site / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)

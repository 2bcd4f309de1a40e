"""What the site offers to take away: its zips, the wheel and the starter notebooks."""

import zipfile

from figures_src.pages import wheel
from figures_src.pages.assets import RUNTIME
from figures_src.site.archive import COMPLETE, LIGHT
from tests.support.links import broken_links
from tests.support.packaging import contents


def test_the_light_zip_is_small_and_lacks_only_python(site, tmp_path):
    assert (site / LIGHT).stat().st_size <= 2_000_000
    with zipfile.ZipFile(site / LIGHT) as archive:
        archive.extractall(tmp_path)
    packed = contents(tmp_path / "mcrl")
    wanted = {name for name in contents(site) if not name.startswith(RUNTIME)}
    assert packed.keys() == wanted - {"404.html", LIGHT, COMPLETE}
    assert f"downloads/{wheel.NAME}" in packed
    assert not [name for name in packed if b"<html data-runtime" in packed[name]]
    assert list(broken_links(tmp_path / "mcrl")) == []

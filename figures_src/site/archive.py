"""The site as zips of itself, the same byte for byte from the same sources."""

import os
import re
import time
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from figures_src.pages.assets import RUNTIME

LIGHT, COMPLETE = "mcrl-offline.zip", "mcrl-offline-complete.zip"
FOLDER = "mcrl"
ONLY_ONLINE = (LIGHT, COMPLETE, "404.html", "sitemap.xml", "sitemap.xml.gz")
OFFER = re.compile(rb'<p class="zips">.*?</p>', re.DOTALL)
RUNTIME_MARK = " data-runtime"  # on the <html> of a page that can run Python
NEEDS_RUNTIME = re.compile(f'{RUNTIME_MARK}(?=>\\s*<head>)| href="[./]*{RUNTIME}[^"]*"'.encode())
FIRST_ZIP_DATE = 315_532_800  # 1980

File = tuple[str, bytes]


def pack(site: Path) -> None:
    """The light zip, and the complete one if the site has the runtime."""
    names = sorted(file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file())
    runtime, complete, light = [], [], []
    for name in (name for name in names if name not in ONLY_ONLINE and not name.startswith(".")):
        content = (site / name).read_bytes()
        if name.startswith(RUNTIME):
            runtime.append((name, content))
        elif name.endswith(".html"):
            content = OFFER.sub(b"", content)  # a copy cannot hold itself
            complete.append((name, content))
            light.append((name, NEEDS_RUNTIME.sub(b"", content)))
        else:
            complete.append((name, content))
            light.append((name, content))
    (site / LIGHT).write_bytes(_zipped(light))
    if runtime:
        (site / COMPLETE).write_bytes(_zipped(complete, onto=_zipped_runtime(tuple(runtime))))


@lru_cache(1)  # `serve` packs again after every edit
def _zipped_runtime(files: tuple[File, ...]) -> bytes:
    return _zipped(files, level=1)  # it is gzipped already: more effort would gain nothing


def _zipped(files: Iterable[File], onto: bytes = b"", level: int = 6) -> bytes:
    date = time.gmtime(max(int(os.environ.get("SOURCE_DATE_EPOCH", 0)), FIRST_ZIP_DATE))[:6]
    with ZipFile(whole := BytesIO(onto), "a") as archive:
        for name, content in files:
            entry = ZipInfo(f"{FOLDER}/{name}", date)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # alike on every system
            archive.writestr(entry, content, ZIP_DEFLATED, level)
    return whole.getvalue()

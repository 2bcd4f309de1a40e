"""Copying code, linking to a heading, and seeing that something scrolls."""

from playwright.sync_api import expect

from figures_src.text import Text
from tests.support.reader import PAINTED

CUT_WITH_NO_SIGN = """(boxes) => boxes
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => !getComputedStyle(box).boxShadow.includes("inset") || box.tabIndex !== 0)"""


def test_code_is_copied_and_output_has_no_button(new_page, host):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{host}library.html")
    block = page.locator("#ten-lines ~ .highlight").first
    block.get_by_role("button", name=Text("es")("site.copy")).click()
    expect(block.get_by_role("status")).to_have_text(Text("es")("site.copied"))
    code = block.locator("code").text_content().rstrip()
    assert page.evaluate("navigator.clipboard.readText()") == code
    expect(page.locator(".output button")).to_have_count(0)

    page.evaluate("delete Navigator.prototype.clipboard")  # as on plain http
    block.get_by_role("button").click()
    assert page.evaluate("getSelection().toString()").rstrip() == code


def test_a_heading_links_to_itself(visit, url):
    page = visit("en/off-policy.html")
    page.get_by_role("heading", name="Coverage", exact=True).get_by_role("link").click()
    expect(page).to_have_url(url("en/off-policy.html#coverage"))


def test_what_is_cut_on_a_narrow_phone_shows_which_way_it_scrolls(visit):
    page = visit("index.html", viewport={"width": 320, "height": 667})
    page.locator("details").evaluate_all("(folds) => folds.forEach((fold) => fold.open = true)")
    page.evaluate(PAINTED)
    cut = page.locator("[data-more=after]").first
    expect(cut).to_be_attached()
    unmarked = page.locator(".table, .equation, pre > code").evaluate_all(CUT_WITH_NO_SIGN)
    assert set(unmarked) == {False}
    cut.evaluate("(box) => box.scrollBy(1000, 0)")
    expect(page.locator("[data-more=before]")).to_have_count(1)

"""Search, from file://, with every outside request refused."""

from playwright.sync_api import expect

from figures_src.text import Text

ADDRESSES = "(links) => links.map((link) => link.href)"


def search(page, query):
    """The addresses found, best first."""
    page.get_by_role("searchbox").fill("")
    expect(page.locator(".found")).to_be_hidden()
    page.get_by_role("searchbox").fill(query)
    expect(page.locator(".found")).to_be_visible()
    return page.locator(".found a").evaluate_all(ADDRESSES)


def test_accents_capitals_and_plurals_make_no_difference(visit, url):
    page = visit("index.html")
    found = search(page, "política")
    assert url("index.html#improving-the-policy") in found[:3]
    for query in ("politica", "políticas", "POLITICAS", "poli\u0301tica", "¿política?"):
        assert search(page, query) == found, query
        expect(page.locator(".found mark").first).to_have_text("política", ignore_case=True)
    assert search(page, "acciones") == search(page, "acción") != []
    assert 0 < len(search(page, "política blackjack")) < len(found)


def test_it_stays_in_the_language_of_the_page(visit, url):
    page = visit("blackjack.html")
    found = search(page, "greedy")
    assert found
    assert not any(address.startswith(url("en/")) for address in found)
    assert search(page, "kitchen hallway wandering") == []

    page.goto(url("en/blackjack.html"))
    found = search(page, "policies")
    assert url("en/index.html#improving-the-policy") in found
    assert all(address.startswith(url("en/")) for address in found)
    assert search(page, "cocina") == []
    expect(page.locator(".found p")).to_have_text(Text("en")("site.no-results"))


def test_markup_and_patterns_in_the_query_stay_text(visit):
    page = visit("library.html")
    for query in ("<img id=planted src=missing.png>", "((([\\", ".*", "$&", "🍪"):
        assert search(page, query) == [], query
    assert search(page, "<greedy>") == search(page, "greedy") != []
    expect(page.locator("#planted, greedy")).to_have_count(0)


def test_it_works_by_keyboard_and_leaves_the_page_where_it_was(visit, url):
    page = visit("en/index.html#action-values")
    box, panel = page.get_by_role("searchbox"), page.locator(".found")
    place = page.evaluate("scrollY")
    box.press_sequentially("improving")
    expect(panel).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(panel.locator("a").first).to_be_focused()
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    expect(box).to_be_focused()
    assert page.evaluate("scrollY") == place

    box.fill("improving policy")
    box.press("Enter")
    expect(page).to_have_url(url("en/index.html#improving-the-policy"))
    expect(panel).to_be_hidden()
    heading, header = page.locator("#improving-the-policy"), page.locator(".masthead")
    assert 0 <= heading.bounding_box()["y"] - header.bounding_box()["height"] < 30


def test_enter_waits_for_a_slow_index(new_page, host):
    page, held = new_page(), []
    page.route("**/search-index.*", lambda route: held.append(route))
    page.goto(f"{host}library.html")
    with page.expect_request("**/search-index.*"):
        page.get_by_role("searchbox").fill("glosario")
    page.keyboard.press("Enter")
    held[0].continue_()
    expect(page).to_have_url(f"{host}exercises.html#glossary")


def test_a_missing_index_is_reported(new_page, host):
    page = new_page()
    page.route("**/search-index.*", lambda r: r.fulfill(body="", content_type="text/javascript"))
    page.goto(f"{host}library.html")
    assert search(page, "greedy") == []
    expect(page.locator(".found p")).to_have_text(Text("es")("site.search-failed"))

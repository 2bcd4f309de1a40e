"""Terms explain themselves and questions answer in place, by keyboard and by touch."""

import pytest
from playwright.sync_api import expect

from tests.support.reader import LAPTOP, PHONE


def test_a_term_opens_and_closes_by_keyboard(visit):
    page = visit("en/index.html")
    term, meaning = page.get_by_role("button", name="returns"), page.locator("#term-return")
    expect(meaning).to_be_hidden()
    term.press("Enter")
    expect(meaning).to_contain_text("The discounted sum of the rewards to come.")
    page.keyboard.press("Tab")
    expect(meaning.get_by_role("link")).to_be_focused()
    page.keyboard.press("Escape")
    expect(meaning).to_be_hidden()
    expect(term).to_be_focused()


def test_a_tapped_term_is_explained_beside_it_with_no_script(new_page, url):
    page = new_page(has_touch=True, java_script_enabled=False)
    page.set_viewport_size(PHONE)
    page.goto(url("index.html"))
    for term in page.locator("button.term").all()[::5]:
        term.tap()
        word, box = term.bounding_box(), page.locator(".meaning:popover-open").bounding_box()
        assert 0 <= box["x"] <= box["x"] + box["width"] <= PHONE["width"]
        assert 0 <= box["y"] <= box["y"] + box["height"] <= PHONE["height"]
        gap = max(box["y"] - word["y"] - word["height"], word["y"] - box["y"] - box["height"])
        assert 0 <= gap < 20
        page.touchscreen.tap(2, PHONE["height"] / 2)
        expect(page.locator(".meaning:popover-open")).to_have_count(0)


@pytest.mark.parametrize(("path", "viewport"), [("index.html", PHONE), ("en/index.html", LAPTOP)])
def test_each_section_has_a_question_that_tells_why_for_each_choice(visit, path, viewport):
    page = visit(path, viewport)
    order = page.locator("h2, form.question").evaluate_all("(all) => all.map((x) => x.tagName)")
    assert order == ["H2", "FORM"] * 5
    right = []
    for question in page.locator("form.question").all():
        shown = question.locator(".why:visible")
        expect(shown).to_have_count(0)
        for label in question.locator("label").all():
            label.click()
            if "right" in shown.get_attribute("class"):  # it fails unless there is just one
                right.append(label.inner_text().strip())
    assert right == ["−6", "−4", "−4", "0.15", "3"]


def test_a_question_is_answered_by_keyboard_and_stays_on_the_page(visit):
    page = visit("en/index.html")
    question, address = page.locator("form.question").first, page.url
    question.get_by_role("radio").first.press("Space")
    expect(question.locator(".why:visible")).to_contain_text("Not quite.")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(question.locator(".why:visible")).to_contain_text("Right.")
    assert page.url == address

"""Nothing shifts between steps or while a page loads, and nothing piles up."""

import pytest
from playwright.sync_api import expect

from tests.support.reader import LAPTOP, PAINTED, PHONE, STEPPERS, Figure

BOXES = """(figure) => {
  const caption = figure.querySelector("[data-slot=caption]");
  const origin = figure.getBoundingClientRect();
  const parts = figure.querySelectorAll(".picture, .strip, .caption, .code, .controls > *");
  return [figure, ...parts].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return [x - origin.x, y - origin.y, width, height].map((length) => length.toFixed(1));
  }).join(" ") + (caption.scrollHeight > caption.clientHeight + 2 ? " caption spills" : "");
}"""
WATCH_SHIFTS = """window.shifted = [];
new PerformanceObserver((list) => {
  for (const { sources } of list.getEntries()) shifted.push(sources.map((s) => s.node?.nodeName));
}).observe({ type: "layout-shift", buffered: true });"""
REMEMBERED = "localStorage['mcrl.exact'] = localStorage['mcrl.words'] = 'true';"
HOLD_KEYS = """(figure, steps) => {
  const hold = (key) => figure.dispatchEvent(
    new KeyboardEvent("keydown", { key, repeat: true, bubbles: true, cancelable: true }));
  let moved = 0;
  while (moved < steps) {
    for (let i = 1; i < figure.dataset.steps; i++) hold("ArrowRight");
    if (figure.dataset.step != figure.dataset.steps - 1) throw new Error("the key did nothing");
    moved += Number(figure.dataset.step);
    hold("Home");
  }
}"""


@pytest.mark.parametrize(
    ("folder", "screen"), [("", PHONE), ("en/", LAPTOP)], ids=["phone", "laptop"]
)
def test_nothing_shifts_between_steps(visit, folder, screen):
    for path, names in STEPPERS.items():
        page = visit(folder + path, viewport=screen)
        for name in names:
            for variant, boxes in Figure(page, name).walk(BOXES).items():
                moved = [step for step, now in enumerate(boxes) if now != boxes[0]]
                assert moved == [], (name, variant)
                assert "spills" not in boxes[0], (name, variant)


@pytest.mark.parametrize(
    ("anchor", "screen", "stored"),
    [("", LAPTOP, ""), ("#control", PHONE, ""), ("#control", LAPTOP, REMEMBERED)],
    ids=["top", "phone", "remembered settings"],
)
def test_nothing_shifts_as_scripts_fonts_and_frames_arrive(new_page, host, anchor, screen, stored):
    page, held = new_page(own_profile=bool(stored)), []
    page.set_viewport_size(screen)
    page.add_init_script(WATCH_SHIFTS + stored)
    # The scripts come only after the page has been painted, as on a slow line.
    page.route("**/site.*.js", lambda route: held.append(route))
    with page.expect_request("**/site.*.js"):
        page.goto(f"{host}index.html{anchor}", wait_until="commit")
    expect(page.locator(".colophon")).to_be_visible()
    page.evaluate(PAINTED)
    held[0].continue_()
    page.wait_for_load_state()
    figure = Figure(page, "control")
    figure.bring_to_top()
    expect(figure.root.locator("[aria-valuetext]")).to_be_attached()
    page.evaluate(f"document.fonts.ready.then(() => {PAINTED})")
    assert page.evaluate("shifted") == []


def test_a_thousand_steps_do_not_grow_the_dom(new_page, url):
    page = new_page()
    page.goto(url("index.html?control=1#control"))
    figure, inspector = Figure(page, "control"), page.context.new_cdp_session(page)
    figure.expect(1)

    def after(steps):
        """Counting too the nodes that have left the page but are still held."""
        figure.root.evaluate(HOLD_KEYS, steps)
        page.evaluate(PAINTED)
        inspector.send("HeapProfiler.collectGarbage")
        return inspector.send("Memory.getDOMCounters")

    before, later = after(1), after(1000)
    assert later["nodes"] <= before["nodes"]
    assert later["jsEventListeners"] <= before["jsEventListeners"]

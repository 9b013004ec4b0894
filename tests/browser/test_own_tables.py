"""A student's own table, one step off the direct path: none of it is lost, and no old rows are used."""

from tests.browser.harness import expect, open_tab, settle, until
from tests.browser.steps import open_part, press, side
from tests.browser.test_your_data import stage, upload

PDF = b"%PDF-1.7\n1,2\n3,4"
FILES = """() => new Promise((done) => {
  const opening = indexedDB.open("svm-lab", 1);
  opening.onsuccess = () => {
    const counting = opening.result.transaction("files").objectStore("files").count();
    counting.onsuccess = () => done(counting.result);
    opening.result.close();
  };
})"""


def rows(count, head="x;z;class"):
    return f"{head}\n" + "".join(f"{k % 11};{k % 3};{'ab'[k % 2]}\n" for k in range(count))


def pick(page, name, data):
    file = {"name": name, "mimeType": "", "buffer": data}
    page.locator(".svm-your_data input[type=file]").set_input_files(file)


def reload(page):
    page.reload()
    settle(page)


def label(page):
    return page.get_by_label("Class to predict")


def test_each_tab_keeps_its_table_until_one_forgets_them_all(open_page):
    first = open_page("/your_data?data=upload&lang=en")
    upload(first, rows(30))
    # This one only inherits the table, and must not be handed the next one at a reload.
    second = open_tab(first, "/your_data?lang=en")
    first.bring_to_front()
    upload(first, rows(40))
    open_part(first, "prepare")
    label(first).select_option("z")
    second.bring_to_front()
    reload(second)
    expect(stage(second)).to_contain_text("30 rows")
    open_part(second, "prepare")
    press(second, "Draw again")
    expect(label(second)).to_have_value("class")
    open_part(second, "data")
    press(second, "Paste a table")
    second.get_by_label("Copy the cells").fill("a secret")

    first.bring_to_front()
    reload(first)
    expect(label(first)).to_have_value("z")
    open_part(first, "data")
    expect(stage(first)).to_contain_text("40 rows")
    first.once("dialog", lambda dialog: dialog.accept())
    press(first, "Forget my tables")
    second.bring_to_front()
    expect(second.get_by_label("Copy the cells")).to_have_value("")
    press(second, "Upload a file")
    expect(stage(second)).to_be_empty()
    assert "secret" not in second.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert second.evaluate(FILES) == 0


def test_a_file_that_is_turned_down_replaces_nothing(open_page):
    page = open_page("/your_data?data=upload&lang=en", phone=True)
    alert = page.get_by_role("alert").filter(has_text="was not read")
    upload(page, rows(40))
    open_part(page, "prepare")
    label(page).select_option("z")
    open_part(page, "data")
    pick(page, "<b>notes.pdf", PDF)
    expect(alert).to_contain_text("<b>notes.pdf was not read. This file is PDF")
    expect(alert).to_contain_text("You still have dados.csv")
    expect(stage(page)).to_contain_text("40 rows")
    assert page.evaluate(FILES) == 1

    # This one might read with another separator, so it can be opened, and left again after a reload.
    pick(page, "prose.txt", b"x\n1\n2\n")
    press(page, "Change how it is read")
    expect(page.get_by_label("Separator")).to_be_visible()
    reload(page)
    press(page, "Back to dados.csv")
    open_part(page, "prepare")
    expect(label(page)).to_have_value("z")
    expect(alert).to_have_count(0)

    open_part(page, "test")
    press(page, "Upload a file")
    upload(page, "x;class\n1;a\n2;b\n")
    for name, data, cause in (("new.pdf", PDF, "PDF"), ("other.csv", b"q;r\n1;2\n3;4\n", "lacks these")):
        pick(page, name, data)
        expect(alert).to_contain_text(cause)
        expect(page.get_by_role("button", name="Predictions (CSV)", exact=True)).to_be_visible()


def test_the_steps_use_what_is_in_the_paste_box(open_page):
    page = open_page("/your_data?data=paste&lang=en")
    box = page.get_by_label("Copy the cells")

    def tested():
        open_part(page, "test")
        return side(page)

    box.fill(rows(24))
    press(page, "Next")
    label(page).select_option("z")
    assert "of 6" in tested()
    open_part(page, "data")
    expect(box).to_have_value(rows(24))
    box.fill(rows(48))
    reload(page)
    expect(box).to_have_value(rows(48))
    box.fill(rows(60))
    press(page, "Next")
    expect(label(page)).to_have_value("z")
    assert "of 15" in tested()

    open_part(page, "data")
    box.fill("no table")
    press(page, "Next")
    expect(page.get_by_text("does not look like a table")).to_be_visible()
    expect(label(page)).to_have_count(0)
    press(page, "Go to the table")
    expect(box).to_have_value("no table")
    press(page, "Back to the previous table")
    expect(box).to_have_value(rows(60))
    expect(page.get_by_text("does not look like a table")).to_have_count(0)


def test_a_table_is_sent_once_and_only_when_there_is_room(open_page):
    page = open_page("/your_data?data=upload&lang=en")
    upload(page, rows(30))
    held, sent = [], []
    page.on("request", lambda request: "data.put" in request.url and sent.append(request.url))
    page.route("**/api/data.admit", lambda route: held.append(route))
    pick(page, "new.csv", rows(52).encode())
    until(page, lambda: held)
    held.pop().fulfill(json={"reply": {"ahead": 2}})
    waiting = page.get_by_text("as soon as there is room")
    expect(waiting).to_contain_text("Your place in the queue: 3")
    # The next step waits too, and shows nothing of the old table.
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.get_by_role("heading", name="Split and standardise")).to_be_visible()
    expect(waiting).to_be_visible()
    expect(label(page)).to_have_count(0)
    until(page, lambda: held)
    assert not sent
    held.pop().continue_()
    settle(page)
    expect(waiting).to_have_count(0)
    open_part(page, "data")
    expect(stage(page)).to_contain_text("52 rows")
    assert ["?ticket=" in url for url in sent] == [True]

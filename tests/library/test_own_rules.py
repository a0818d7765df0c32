import re
from pathlib import Path

import pytest

from gamenight.library.collection import library
from gamenight.library.site import Site

GUIDE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
RUMMY = re.search(r"```markdown\n(.*?)```", GUIDE, re.DOTALL)[1].replace("at home", "at the café")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMENIGHT_RULES", str(tmp_path))
    return tmp_path


def first_answer(question):
    hit = library().searcher.ask(question)[0]
    return hit.entry.id, hit.rule.id


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_joins_the_library_however_it_was_saved(folder, encoding):
    (folder / "Kitchen Rummy.MD").write_bytes(RUMMY.replace("\n", "\r\n").encode(encoding))
    entry = library().find("gran's game")
    assert (entry.summary[-5:], str(entry.players)) == ("café.", "2–6")
    assert first_answer("are jokers wild in kitchen rummy") == ("kitchen-rummy", "KITCHEN-1")


@pytest.mark.parametrize(
    "text",
    [
        "# Zorble\n\nThe youngest flips the quux.",
        "# Zorble\n\n## Starting\n\nThe youngest flips the quux.\n\n## Ending\n\nStop.",
        "# Zorble\n\n### Who starts\n\nThe youngest flips the quux.\n\n### Who wins\n\nNobody.",
    ],
)
def test_plain_markdown_is_split_into_rules(folder, text):
    (folder / "z.md").write_text(text)
    assert library().find("Zorble").id == "z"
    assert first_answer("who flips the quux") == ("z", "Z-1")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("---\nname: [oops\n---\n", "not YAML"),
        ("---\nname: Oops\n\n## Play\n", "no closing"),
        ("---\nplayers: lots\n---\n", "like 4, 2-6 or 3+"),
        ("---\nkind: video\n---\n", "kind"),
        ("---\nadults: !!bool maybe\n---\n", "not YAML"),
        ("---\nminutes: 2 days\n---\n", "in hours"),
        (f"---\nalike: {'a b ' * 300}\n---\n", "1,000 characters"),
        ("---\ngame: Zorble\n---\n", "not in the library"),
        ("### A rule\n" * 12_000, "headings"),
        ("\n", "empty"),
        ("\0\0", "not text"),
        ("x" * (1 << 21), "over 1 MB"),
    ],
    ids=lambda each: each[:12],
)
def test_a_broken_file_is_named_and_the_rest_still_load(folder, text, words):
    (folder / "broken.md").write_text(text)
    (folder / "rummy.md").write_text(RUMMY)
    (problem,) = library().skipped
    assert problem.startswith("broken.md: ")
    assert words in problem
    assert {"our-rummy", "monopoly"} <= set(library().entries)


def test_script_stays_text_on_every_page(folder):
    attack = '<script>x()</script><img src=x onerror=x()> [a](javascript:x()) ![EVIL-1](b "EVIL-1")'
    front = f"---\nname: '{attack[:40]}'\nsummary: '{attack}'\nsources: ['{attack}']\n---\n"
    (folder / "evil.md").write_text(f"{front}## {attack}\n### EVIL-1 {attack}\n{attack}")
    pages = [
        page.decode() for path, page in Site(library(), static=True).export() if ".html" in path
    ]
    assert any("&lt;script&gt;" in page for page in pages)
    assert not any(re.search(r'<script>|<img src=x|href="javascript|="<a', page) for page in pages)


@pytest.mark.parametrize("title", ["Monopoly", "Our Monopoly house rules"])
def test_a_familys_rule_follows_the_rule_that_it_changes(folder, title):
    (folder / "monopoly.md.txt").write_text(f"# {title}\n## Rent in jail\nNo rent while in jail.")
    for game in (None, library().find("Monopoly")):
        usual, ours, *_ = library().searcher.ask("can I collect rent in jail in monopoly", game)
        assert (usual.rule.id, ours.rule.title) == ("MONO-33", "Rent in jail")
    assert "No rent while in jail." in Site(library()).entry(library().find("monopoly"))


@pytest.mark.parametrize(
    ("written", "minutes"),
    [("1 hour", "60"), ("1-2 hours", "60–120"), ("30 min to 1.5 h", "30–90"), ("1h 15", "75")],
)
def test_front_matter_is_read_as_people_write_it(folder, written, minutes):
    front = f"summary: Like gin: but our #1\nminutes: {written}"
    (folder / "z.md").write_text(f"---\n{front}\n---\nPlay. <!-- never closed")
    entry = library().find("z")
    assert (entry.summary, str(entry.minutes)) == ("Like gin: but our #1", minutes)


def test_a_document_that_is_not_markdown_is_named(folder):
    (folder / "rummy.docx").write_text("x")
    assert library().skipped[0].startswith("rummy.docx: Only Markdown")


def test_a_file_cannot_replace_a_games_own_rule(folder):
    (folder / "monopoly.md").write_text("### MONO-29 Free Parking\n\nIt pays a million.")
    assert library().rule("mono-29")[0].id == "monopoly"
    assert "our-monopoly" in library().entries

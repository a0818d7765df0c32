import pytest

from gamenight.library.collection import library
from gamenight.library.entry import read
from gamenight.library.search import Searcher

ZORBLE = b"""
### Z-1 Purchases
Buy a lantern for six shells.
### Z-2 Colours
Each colour has a pay day.
### Z-3 Jail
The accountant sits in jail.
### Z-4 Ending
A lantern ends it.
"""


def games(question):
    return {hit.entry.id for hit in library().searcher.ask(question)}


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("I bought it", "Z-1"),
        ("6", "Z-1"),
        ("color", "Z-2"),
        ("payday", "Z-2"),
        ("prisons", "Z-3"),
        ("acountant", "Z-3"),
        ("accou", "Z-3"),
        ("finishing with a lantern", "Z-4"),
    ],
)
def test_other_ways_of_writing_a_word_find_it(question, rule):
    entry = read("zorble", ZORBLE)
    assert Searcher([entry]).ask(question, entry)[0].rule.id == rule


@pytest.mark.parametrize(
    ("question", "game"),
    [
        ("soccer handball", "football"),
        ("who serves in ping pong", "table-tennis"),
        ("table tennis edge ball", "table-tennis"),
        ("tennis foot fault", "tennis"),
        ("are hearts trump in spades", "spades"),
        ("hearts who leads", "hearts"),
        ("how do you play go", "go"),
        ("what is komi in go", "go"),
        ("go fish empty hand", "go-fish"),
        ("how do kings move in draughts", "checkers"),
        ("scrable blank tiles", "scrabble"),
        ("star wars monopoly jail", "monopoly-star-wars"),
        ("pipes in the mario game of life", "life-mario"),
        ("game of life loans", "life"),
    ],
)
def test_a_named_game_is_the_only_one_searched(question, game):
    assert games(question) == {game}


@pytest.mark.parametrize(
    ("question", "game"),
    [("400 for landing on go", "monopoly"), ("can I castle queenside", "chess")],
)
def test_a_name_used_as_an_ordinary_word_is_not_taken_for_the_game(question, game):
    assert library().searcher.ask(question)[0].entry.id == game


def test_every_rule_of_a_playable_game_has_six_other_phrasings():
    books = [entry.rulebook for entry in library().entries.values() if entry.playable]
    assert [r.id for book in books for r in book.rules.values() if len(r.asked) < 6] == []


@pytest.mark.parametrize(
    ("question", "absent"),
    [
        ("can I just say no in monopoly deal", "Monopoly Deal"),
        ("uno flip dark side draw five", "Uno Flip"),
        ("how many birds do you keep in wingspan", "Wingspan"),
        ("how many cards do you deal in speed", "Speed"),
        ("does an exploding kitten end my turn", "Exploding Kittens"),
        ("Who goes first in Snarfle Quest?", "Snarfle Quest"),
    ],
)
def test_a_game_that_the_library_lacks_is_named_and_no_rule_given(question, absent):
    answer = library().searcher.answer(question)
    assert (answer.absent, answer.hits) == (absent, [])


@pytest.mark.parametrize(
    ("question", "kind", "rule"),
    [
        ("MONO-29", "sure", "MONO-29"),
        ("how many skip cards are there in phase 10", "sure", "PHASE-2"),
        ("how many cards do you deal in rummy", "sure", "RUMMY-2"),
        ("sorry, what is a force out in baseball", "closest", "BASEBALL-7"),
        ("can my pet giraffe promote itself in chess", "closest", "CHESS-9"),
    ],
)
def test_an_answer_says_how_sure_it_is(question, kind, rule):
    answer = library().searcher.answer(question)
    assert (answer.kind, answer.hits[0].rule.id) == (kind, rule)


@pytest.mark.parametrize(
    "question",
    ["Who starts in Quibbo?", "In Quibbo, can I play two cards?", "Quibbo: who starts"],
)
def test_a_strange_word_where_a_name_stands_is_an_absent_game(question):
    assert library().searcher.answer(question).absent == "Quibbo"


def test_a_game_s_own_synonyms_hold_in_that_game_alone():
    ours = read("z", b'---\nname: Zorble\nalike: Torch lamp > "lantern\n---\n' + ZORBLE)
    other = read("y", b"---\nname: Yurble\n---\n" + ZORBLE.replace(b"Z-", b"Y-"))
    searcher = Searcher([ours, other])
    assert {hit.rule.id for hit in searcher.ask("a torch", ours)} == {"Z-1", "Z-4"}
    assert searcher.ask("a torch", other) == []


@pytest.mark.parametrize(
    "question",
    [
        "Can I collect rent in Jail?",
        "Can you be offside in England in soccer",
        "can I pay rent in instalments",
        "Castling: may the rook be attacked",
    ],
)
def test_a_capital_alone_makes_no_absent_game(question):
    assert library().searcher.answer(question).hits


def test_a_question_that_fits_several_games_asks_which():
    assert len(library().searcher.answer("how many cards do you deal").games) > 2


def test_a_situation_is_answered_by_its_ruling():
    question = "ping pong: he hit the ball, then caught himself on the table with his other hand"
    assert library().searcher.ask(question)[0].ruling.verdict.startswith("His opponent's")

"""Text as the search compares it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from importlib.resources import files

import msgspec

from gamenight.language.stems import stem
from gamenight.library.vocabulary import FILLER, LIGHT, SPELLINGS, SYNONYMS, synonyms_in

_WORD = re.compile(r"[^\W_]+")
_TERM = re.compile(r"[^\s>]+")
_UNSOUNDED = re.compile(r"['’]|(?<=\d),(?=\d{3})")
_DOUBLED_ENDING = re.compile(r"([bdfgmnprt])\1s?\b")


def plain_words(text: str) -> tuple[str, ...]:
    """In lower case, without accents, apostrophes or the commas in numbers."""
    text = _UNSOUNDED.sub("", text.casefold())
    if not text.isascii():
        text = "".join(
            c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)
        )
    return tuple(_WORD.findall(text))


def standard_words(text: str) -> tuple[str, ...]:
    """Plain words, with one spelling for "bought" and "buy", or "6" and "six"."""
    words = plain_words(text.replace("+", " plus "))
    return tuple([SPELLINGS.get(word, word) for word in words])


def undoubled(text: str) -> str:
    """Porter's stemmer makes "bluf" of "bluffing" but leaves "bluff" alone, so even them up."""
    return _DOUBLED_ENDING.sub(r"\1", text)


@dataclass(frozen=True)
class Vocabulary:
    """What the search knows of a language. Its words are as `words` gives them."""

    words: Callable[[str], tuple[str, ...]]
    filler: frozenset[str]
    light: frozenset[str]
    synonyms: Mapping[str, tuple[str, ...]]
    names: Mapping[str, list[str]] = field(default_factory=dict)
    """By a game's id, what it is called where its entry is in English."""

    def with_synonyms(self, lines: Iterable[str]) -> "Vocabulary":
        """The lines are as people write them, so their words are made standard first."""
        standard = (_TERM.sub(lambda term: "-".join(self.words(term[0])), line) for line in lines)
        more = {
            word: tuple(dict.fromkeys((*others, *self.synonyms.get(word, ()))))
            for word, others in synonyms_in(standard).items()
        }
        return replace(self, synonyms={**self.synonyms, **more})


ENGLISH_WORDS = Vocabulary(standard_words, FILLER, LIGHT, SYNONYMS)


class _VocabularyFile(msgspec.Struct, forbid_unknown_fields=True):
    filler: str = ""
    light: str = ""
    alike: list[str] = []
    names: dict[str, list[str]] = {}


@cache
def vocabulary_of(language: str) -> Vocabulary:
    """From `locales/<language>/search.yaml`, if there is one."""
    file = files(__package__) / "locales" / language / "search.yaml"
    given = msgspec.yaml.decode(file.read_bytes() if file.is_file() else "{}", type=_VocabularyFile)
    filler = frozenset(plain_words(given.filler))

    @lru_cache(maxsize=1 << 15)
    def root(word: str) -> str:
        return word if word in filler else "".join(plain_words(stem(word, language)))

    def words(text: str) -> tuple[str, ...]:
        # An apostrophe ends a word here, as in "l'hôtel".
        return tuple(map(root, plain_words(re.sub("['’]", " ", text))))

    synonyms: dict[str, tuple[str, ...]] = {}
    for line in given.alike:
        alike = dict.fromkeys(" ".join(words(each)) for each in line.split())
        for word in alike:
            synonyms[word] = (*synonyms.get(word, ()), *(o for o in alike if o != word))
    return Vocabulary(words, filler, frozenset(words(given.light)), synonyms, given.names)

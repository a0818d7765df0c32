"""How people talk, as against how rulebooks do. One game's words belong in its rulebook."""

from collections.abc import Iterable

FILLER = frozenset(
    """
    a about actually allowed already also am an and any anybody anyone anything are arent
    as at be because been being bro brother but by can cannot cant cause could dad daughter did
    didnt do does doesnt doing dont even for friend from game get gets getting guy had happen
    happened happens has have he her here hes him his how husband i idk if im in into is isnt it its
    ive just kid legal like lol may me mean means mom mum must my need needs of ok okay on or
    our please possible r really rule rules she shes should sister so somebody someone someones
    something son stuff supposed than that thats the their them then there theres these they
    theyre thing things this those to u ur us w was we were what whats when whether which while
    who whos why wife will with wont work works would you your youre
    """.split()  # noqa: SIM905
)

LIGHT = frozenset(
    """
    after all around away back before both come count each else elses every everyone give go good
    keep let make many more most much new next no not now off only other out over own people play
    player put right same say see sit still take tell time too try up use want way where without
    ever normal official officially professional proper regular regulation standard
    """.split()  # noqa: SIM905
)
"""Words that say little of the subject, however rare they are in one rulebook."""

EVERYDAY_NAMES = frozenset(
    """
    life|hearts|spades|kings|quarters|castle|risk|war|bridge|sorry|pool|gin|crib|patience|checkers
    hoops|shuttlecock|30 seconds|30 secs|501|20 1|spoons|president|mafia|werewolves|10 thousand
    cheat|bs|i doubt it|squash|zilch|goldfish|settlers|scum|4 in a row
    """.strip()
    .replace("\n    ", "|")
    .split("|")
)
"""Names of games in the library that a question may also use as ordinary words."""

_SPELLINGS = """
    buy bought | pay paid | build built | take took taken | draw drew drawn | sell sold | spin spun
    throw threw thrown | catch caught | lead led | steal stole stolen | go went goes gone | get got
    win won | lose lost | hold held | keep kept | give gave given | make made | say said says
    deal dealt | choose chose chosen | sink sank sunk | fall fell | run ran | begin began begun
    forget forgot forgotten | hide hid hidden | show shown | see saw seen | send sent | tell told
    stand stood | shoot shot | spend spent | lay laid | lend lent | drive drove | beat beaten
    sing sang | write wrote | break broken | come came | child children | dice die | foot feet
    colour color | colours colors | coloured colored | centre center | defence defense
    neighbour neighbor | jeweller jeweler | travelling traveling | racket racquet | grey gray
    people ppl | points pts | please pls plz | doubles dubs | versus vs | maximum max | minimum min
    must gotta | want wanna | first 1st | second 2nd | third 3rd | fourth 4th | through thru
    0 zero | 1 one | 2 two | 3 three | 4 four | 5 five | 6 six | 7 seven | 8 eight | 9 nine
    10 ten | 11 eleven | 12 twelve | 15 fifteen | 20 twenty | 50 fifty
    ones 1s | twos 2s | threes 3s | fours 4s | fives 5s | sixes 6s | eights 8s | tens 10s
"""
SPELLINGS = {
    other: group.split()[0]
    for group in _SPELLINGS.replace("\n", "|").split("|")
    for other in group.split()[1:]
}

# Words on a line stand for each other. Those before a ">" stand for those after it, and not the
# other way round. A hyphen joins a phrase.
_ALIKE = """
    money cash coins credits
    dollars bucks funds dough > money cash coins credits
    start begin
    beginning setup set-up initially > start begin setup deal
    end finish
    game-over done > end finish
    win winner victory
    beat better higher stronger outrank > beat higher highest rank best
    eliminated knocked-out kicked-out > out lose bankrupt eliminated
    tie equal level
    same-score same-points > tie equal
    maximum limit at-most
    cap > maximum limit only
    minimum at-least lowest
    buy purchase
    cost price fee
    owe charge > pay rent cost
    worth value score
    how-much > cost pay price worth
    roll throw dice
    spin wheel spinner
    jail prison
    locked jailed behind-bars > jail
    trade swap exchange switch
    steal rob nick grab snatch > take steal
    skip miss pass
    broke bankrupt afford cant-pay
    borrow loan lend debt
    piece token pawn counter
    meeple figure dude man men > piece token pawn helper
    space square spot
    show reveal
    secret hide private
    peek look see
    wrong incorrect mistake
    accident accidentally > mistake accidental
    points score
    again twice another extra
    empty run-out no-more none-left
    partner teammate team-mate ally
    opponent enemy rival
    backward backwards back reverse
    turn-around > reverse direction backward
    cancel block stop
    shuffle reshuffle
    deck pile stock
    foul penalty fault illegal
    people players
    how-long > minutes seconds rounds time lasts
    pick choose choice select
    keep hold
    say call announce
    yell shout > say call announce
    talk speak
    capture take
    kill eat > capture take
    jump hop leap
    touch hit
    clip graze nick brush > touch hit
    pocket sink pot
    put place lay
    put-down > play place lay discard
    move walk step
    enter get-in go-in go-into
    leave exit get-out
    stay remain
    pick-up > draw take
    go-first > start first
    pay-back pay-off > repay lift
    give-up > resign quit
    must forced compulsory mandatory required obliged
    have-to > must forced compulsory
    refuse decline
    exact exactly
    adjacent neighbour beside next-to
    middle centre
    wild joker
    bid auction
    round turn
    goal aim object objective
    cheat lie bluff
    bonus extra reward
    no-1 nobody none
    everybody everyone
    whole full complete entire
    big large
    little small
    shop store business
    job career
    home house
    child baby kids
    property deed street
    salary wage paycheck
    both 2
    third 3
    ones aces
    size big dimensions measurements
    how-big how-large diameter circumference > size across round
    high height tall
    wide width
    long length
    far distance apart
    weigh weight heavy
    field pitch ground
    goalkeeper goalie keeper goaltender
    referee ref umpire
    substitute sub substitution replace
    hoop rim ring basket
    racket bat paddle
    shuttle shuttlecock birdie
    batter batsman hitter
    offside offsides
    overtime ot extra-time
    shoot-out shootout
    plus-4 draw-4
    plus-2 draw-2
    wild wildcard
    dev > development
    cant-find > lost
    out-of-bounds out-of-play
"""


def synonyms_in(lines: Iterable[str]) -> dict[str, tuple[str, ...]]:
    """From lines like those of `_ALIKE`."""
    found: dict[str, tuple[str, ...]] = {}
    for line in lines:
        given, _, meant = line.partition(">")
        for word in given.split():
            others = (each.replace("-", " ") for each in (meant or given).split() if each != word)
            phrase = word.replace("-", " ")
            found[phrase] = (*found.get(phrase, ()), *others)
    return found


SYNONYMS = synonyms_in(_ALIKE.splitlines())

"""What a tool does: the verb and object that its name, its title and its description give."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from attrs import evolve, frozen

from nlgpipe.grammar.inference.terms import Terms
from nlgpipe.grammar.schemas import SchemaIntent
from nlgpipe.lang.en import closed_classes as closed

_LONGEST_OBJECT = 5


@frozen
class Action:
    """`add_user_to_group` has the `verb` "add", the `object` ("user",) and the `tail` ("to", "group").

    The verb is empty where none is certain. `article` is "all the" or "your" if the tool's own words say so.
    """

    verb: str = ""
    object: tuple[str, ...] = ()
    tail: tuple[str, ...] = ()
    article: str = ""

    @property
    def head(self) -> str:
        return self.object[-1] if self.object else ""


def read_action(tool: SchemaIntent, terms: Terms) -> Action:
    """The name wins, since that is what is called, unless it is vague or no English."""
    texts = (terms.of_description(text) for text in (tool.title, tool.description))
    described = _without_light_verb(next(filter(None, (_command(words, terms) for words in texts)), Action()), terms)
    if not described.verb and tool.description:
        described = _command_of_name(tool, terms)
    named = _named(tool, described, terms)
    if named is None or _may_undo(named, tool, terms):
        return Action()
    if not named.verb:
        name = terms.in_name(tool.name)
        if described.verb == "convert" and "to" in name[1:-1]:
            described = evolve(described, tail=tuple(name[name.index("to") :]))
        return described if _is_whole(described, terms) else _routed(tool, terms)
    if _is_whole(described, terms) and _says_more(described, named, terms):
        return described
    source = named.head if named.head in terms["sources"] else ""
    if named.verb == described.verb == "search" and described.head == source and "search" not in tool.name[:6].lower():
        # In `acme_web_search`, the first word says whose search it is.
        named = described
    if named.tail and not named.object and named.verb == described.verb:
        named = evolve(named, object=described.object)
    reading = terms["reading"]
    is_telling = described.verb == named.verb or described.verb not in terms["vague-verbs"]
    if described.object and is_telling and _lacks_object(named, terms):
        if named.object and named.verb not in reading | terms["vague-verbs"] and described.verb in reading:
            # A description that starts by looking must not hide a name that changes something.
            return evolve(described, verb=named.verb) if described.head == named.head else Action()
        keeps_verb = _agree(named.verb, described.verb, terms) and named.verb != terms.lemma(described.head)
        # To "get" a translation is to translate.
        keeps_verb = keeps_verb and (named.verb not in terms["looking-up"] or described.verb in terms["fetching"])
        return evolve(described, verb=named.verb) if keeps_verb else described
    if named.object and not terms.is_nominal(named.object):
        return Action(named.verb) if named.verb == described.verb and named.verb in terms["acts"] else Action()
    is_fuller = described.head == named.head or named.head != named.head.lower()
    if is_fuller and set(named.object) < set(described.object) and not named.tail:
        named = evolve(named, object=described.object)
    if named.verb in terms["looking-up"] and described.verb in terms["computing"]:
        named = evolve(named, verb=described.verb)
    return named if _is_whole(named, terms) else _routed(tool, terms)


def _may_undo(named: Action, tool: SchemaIntent, terms: Terms) -> bool:
    """Whether the tool may do the opposite of its name: "Locks or unlocks the doors"."""
    first, link, second, *_ = [*terms.of_description(tool.description), "", "", ""]
    opposites = (f"un{named.verb}", terms.rewrites("opposites").get(named.verb))
    return link == "or" and terms.verb(first) == named.verb and (terms.verb(second) or second) in opposites


def _without_light_verb(action: Action, terms: Terms) -> Action:
    """To "perform a web search" is to search the web."""
    verb = terms.lemma(action.head)
    if action.verb not in terms["light-verbs"] or verb not in terms["acts"]:
        return action
    return Action(verb, tuple(word for word in action.object[:-1] if word in terms["sources"]))


def _command_of_name(tool: SchemaIntent, terms: Terms) -> Action:
    """A word that could be a noun is a verb if it starts the description and is in the name: `exchange_items`."""
    words = terms.of_description(tool.description)
    names = {word.lower() for word in terms.in_name(tool.name)}
    return _command(words, terms, names) or Action()


def _says_more(described: Action, named: Action, terms: Terms) -> bool:
    """A name that only looks must not hide a description that changes something."""
    if named.verb in terms["vague-verbs"]:
        return described.verb not in terms["vague-verbs"] and (named.verb != "run" or _lacks_object(named, terms))
    changes = described.verb in terms["creating"] | terms["changing"] | terms["undo"] - {"return", "track", "perform"}
    return named.verb in terms["looking-up"] and changes


def _lacks_object(named: Action, terms: Terms) -> bool:
    if not named.object:
        return (
            " " not in named.verb and not named.tail and named.verb not in terms["intransitive"] | terms["objectless"]
        )
    is_vague = len(named.object) == 1 and terms.lemma(named.head) in terms["vague-objects"] - {"item"}
    return is_vague or not terms.is_nominal(named.object)


def _is_whole(action: Action, terms: Terms) -> bool:
    needs_no_object = action.verb in terms["intransitive"] | terms["objectless"] | terms["acts"]
    stands_alone = " " in action.verb or needs_no_object or bool(action.tail)
    return bool(action.verb) and (terms.is_nominal(action.object) if action.object else stands_alone)


def _agree(one: str, other: str, terms: Terms) -> bool:
    return one == other or any({one, other} <= terms[name] for name in ("reading", "creating", "changing"))


def _named(tool: SchemaIntent, described: Action, terms: Terms) -> Action | None:
    """None if the name has two verbs, since a goal with one of them would hide the other."""
    if tool.name == tool.route:
        return Action()
    # FastAPI ends an operation's name in its path and method.
    method, _, path = tool.route.partition(" ")
    name = tool.name.removesuffix(re.sub(r"\W", "_", path) + f"_{method.lower()}") if path else tool.name
    *scopes, last = (terms.in_name(part, tool.description) for part in re.split(r"[./:]+|__", name.strip("./:_")))
    words = [word for word in last if word.lower() not in terms["name-filler"] and not word.isdecimal()]
    words = terms.with_one_verb(words)
    places = {index: _verb_score(words, index, described, terms) for index in range(len(words))}
    # Most nouns can be verbs, so any other first word counts only if nothing else tells what the tool does.
    if words[1:] and not (places[0] or tool.description) and terms.verb(words[0]) == words[0]:
        places[0] = 0 if terms.is_function_word(words[0]) or terms.lemma(words[-1]) in terms["aspects"] else 2
    at = max(places, key=places.__getitem__, default=0)
    if not places or places[at] < 2:
        return Action()
    if any(a in ("and", "or", "then") and terms.is_tool_verb(b) for a, b in pairwise(words)):
        return None
    action = _verb_phrase(words[at:], terms)
    if not action.object and action.verb != described.verb and action.verb in map(terms.lemma, described.object):
        # In `http_request`, the last word is the object.
        return Action()
    if not action.object and words[:at] and described.object and not _agree(action.verb, described.verb, terms):
        # In `acme_connect`, the last word may be part of a brand.
        return (
            Action()
            if {*map(terms.lemma, words[:at])}.isdisjoint(map(terms.lemma, described.object))
            else evolve(action, object=described.object)
        )
    if not action.object and action.verb not in terms["objectless"]:
        scope = [w for w in (words[:at] or (scopes[-1] if scopes else [])) if w.lower() not in terms["name-filler"]]
        # A scope may name the service and not the object, so a description that has another object wins.
        is_told = not (scope and described.object) or terms.lemma(scope[-1])[:-1] in tool.description.lower()
        if scope and (
            (words[:at] and (is_told or action.verb != described.verb))
            or not described.object
            or terms.lemma(scope[-1]) in map(terms.lemma, described.object)
        ):
            is_one = action.verb not in terms["reading"] and not terms.is_plural(described.head)
            action = evolve(action, object=terms.singular(scope[-3:]) if is_one else tuple(scope[-3:]))
    if action.object[1:] and action.head in terms["listing"] - {"string"} and action.verb in terms["reading"]:
        action = evolve(action, object=terms.plural(action.object[:-1]))
    is_many = action.verb in ("list", "search", "query") and action.head not in terms["sources"] | terms["filed"]
    return evolve(action, object=terms.plural(action.object)) if is_many and action.object else action


def _verb_score(words: list[str], index: int, described: Action, terms: Terms) -> float:
    """From 2 up, the word is taken for the name's verb."""
    word, first, last = words[index], not index, index == len(words) - 1
    if any(earlier in closed.PREPOSITIONS for earlier in words[:index]):
        return 0
    verb = terms.rewrites("verb-spellings").get(word, word)
    agrees = bool(described.verb) and _agree(verb.partition(" ")[0], described.verb.partition(" ")[0], terms)
    classes = terms.lexicon.lemmas(word)
    if verb == described.verb and (first or words[0] not in terms["tool-verbs"]):
        return 4.5 + first
    if word in terms["tool-verbs"] or (classes == {"verb": word} and not terms.is_function_word(word)):
        return 3 + first + agrees
    if word not in terms["tool-verbs-or-nouns"] and classes.get("verb") != word:
        return 0
    if agrees:
        return 2.5 + first
    # `order_status` orders nothing.
    is_noun = (
        not last
        and terms.lemma(words[-1]) in terms["aspects"]
        and word not in terms["reading"] | terms["changing"] | terms["vague-verbs"] | terms["undo"]
    )
    contradicts = described.verb in terms["reading"] and verb not in terms["reading"]
    # In `play_song`, "Searches for a song" accounts for the last word and not the first.
    if first and words[-1] == described.head and word not in map(terms.lemma, (*described.object, *described.tail)):
        contradicts = contradicts and terms.is_plural(described.head)
    if is_noun or contradicts or terms.is_function_word(word):
        return 0
    is_open = not described.verb or described.verb in terms["vague-verbs"]
    ends = last and is_open and verb in terms["reading"] | terms["undo"]
    return 0 if word not in terms["tool-verbs-or-nouns"] else 2.5 if first else 2 if ends else 0


def _verb_phrase(words: list[str], terms: Terms) -> Action:
    """Of the words of a name from its verb on."""
    verb, *rest = words
    verb = terms.rewrites("verb-spellings").get(verb, verb)
    for index in (0, -1):
        if rest and (rest[index] in closed.PARTICLES or f"{verb} {rest[index]}" in terms["verb-particles"]):
            verb = f"{verb} {rest.pop(index)}"
    if rest[:1] == ["for"] and verb in terms["searching"]:
        del rest[0]
    article = {"all": "all the", "your": "your"}.get(rest[0], "") if rest else ""
    rest = [word for word in rest[bool(article) :] if word not in ("a", "an", "the")]
    end = next((i for i, word in enumerate(rest) if word in closed.PREPOSITIONS), len(rest))
    return Action(verb, tuple(rest[:end]), tuple(rest[end:]), article)


def _command(words: list[str], terms: Terms, verbs: Collection[str] = ()) -> Action | None:
    """Of a description that starts with its verb: "This tool deletes the specified file" gives "delete", "file".

    `verbs` are words that count as verbs here, though they could be nouns.
    """
    while words and words[0] in terms["description-lead"]:
        words = words[1:]
    words = terms.with_one_verb(words)
    verb = terms.verb(words[0]) if words else None
    if not verb or terms.is_function_word(words[0]) or (terms.is_participle(words[0]) and verb != words[0]):
        return None
    rest = words[1:]
    if (
        not terms.is_tool_verb(verb)
        and verb not in verbs
        and "noun" in terms.lexicon.lemmas(words[0])
        and rest[:1] not in (["a"], ["an"], ["the"])
    ):
        return None
    if rest and (rest[0] in closed.PARTICLES or f"{verb} {rest[0]}" in terms["verb-particles"]):
        verb, rest = f"{verb} {rest[0]}", rest[1:]
    if rest[1:] and rest[0] in ("and", "or", ","):
        # "Fetches and returns" is one action, but "stops and deletes" is two.
        if not {verb, terms.verb(rest[1])} <= terms["reading"]:
            return None
        rest = rest[2:]
    if rest[:1] == ["for"] and verb in terms["searching"]:
        rest = rest[1:]
    later = {
        terms.verb(word)
        for link, word, following in zip(rest, rest[1:], rest[2:], strict=False)
        if link in ("and", "then") and terms.is_finite_verb(word) and following in ("it", "them", "a", "an", "the")
    }
    if verb in terms["reading"] and later - terms["reading"]:
        # "Finds a song and plays it" is no mere search.
        return None
    if rest[:1] == ["one"] and "another" in rest:
        # "Divides one number by another" does not tell which is which.
        return Action(verb)
    runs = list(_linked_runs(rest, terms))
    if len(runs) > 1 and terms.lemma(runs[0][1][-1]) in ("detail", "information", "data"):
        if runs[0][1][1:] and terms.is_noun(runs[0][1][-2]):
            return Action(verb, runs[0][1][-_LONGEST_OBJECT:])
        owner = runs[1][1]
        return Action(verb, owner if owner[0].endswith("'s") else (*terms.singular(owner)[-3:], runs[0][1][-1]))
    tail = ("of", *runs[1][1]) if len(runs) > 1 and runs[1][0] == "of" else ()
    article = "all the" if rest[:1] == ["all"] and verb not in terms["reading"] else ""
    return Action(verb, runs[0][1][-_LONGEST_OBJECT:] if runs else (), tail, article)


def _linked_runs(words: list[str], terms: Terms) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The first noun phrase, and each that "of", "for" or "about" links to it. "A list of" is passed over."""
    link = ""
    words = [terms.rewrites("links").get(word, word) for word in words if word not in terms["description-filler"]]
    while run := terms.run(words):
        words = words[words.index(run[0]) + len(run) :] if run[0] in words else []
        if not (words[:1] == ["of"] and run[-1] in terms["listing"] | terms["sorts"]):
            yield link, tuple(run)
            link = words[0] if words else ""
        if words[:1] not in (["of"], ["for"], ["about"]):
            return
        words = words[1:]


def _routed(tool: SchemaIntent, terms: Terms) -> Action:
    """`DELETE /pets/{id}` deletes a pet, and `POST /pets/{id}/adopt` adopts one."""
    method, _, path = tool.route.partition(" ")
    steps = [step for step in path.split("/") if step]
    nouns = [terms.in_name(step) for step in steps if not step.startswith("{")]
    if not (nouns and nouns[-1] and (verb := terms.rewrites("methods").get(method.lower(), ""))):
        return Action()
    *_, before, last = [[], *nouns]
    if method == "POST" and not terms.is_plural(last[-1]):
        action = _verb_phrase(last, terms) if terms.verb(last[0]) == last[0] else Action()
        action = evolve(action, object=action.object or terms.singular(before))
    else:
        action = Action(verb, terms.singular(last) if method == "POST" or steps[-1].startswith("{") else tuple(last))
    return action if _is_whole(action, terms) else Action()

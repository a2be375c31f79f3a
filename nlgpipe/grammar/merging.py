"""How a later declaration is laid over an earlier one of the same name."""

from collections.abc import Iterable

from attrs import evolve

from nlgpipe.acts.names import key
from nlgpipe.errors import quoted, suggestion
from nlgpipe.grammar.xml import Element


def overlaid(below: Element | None, above: Element) -> Element:
    """Attributes override one by one. Children, if there are any, replace all of the earlier ones."""
    if below is None:
        return above
    return evolve(above, attributes={**below.attributes, **above.attributes}, children=above.children or below.children)


def with_forms(below: Element | None, above: Element) -> Element:
    """Of an act or macro: a form replaces the one of its name, and new ones are added."""
    forms = {form["name"]: form for element in (below, above) if element for form in element.children}
    return evolve(overlaid(below, above), children=tuple(forms.values()))


def merged_domain(declarations: Iterable[Element]) -> Element:
    """One domain from its ancestors' and its own declarations, the earliest first."""
    attributes: dict[str, str] = {}
    lexicons: list[Element] = []
    intents: list[Element] = []
    slots: list[Element] = []
    source = ""
    for declaration in declarations:
        if declaration["thing"]:
            attributes.pop("mention", None)
        attributes |= declaration.attributes
        source = declaration.source
        lexicons += declaration.all("lexicon")
        for entry in declaration.all("intent", "slot"):
            _insert(entry, intents if entry.tag == "intent" else slots)
    return Element("domain", attributes, children=(*lexicons, *intents, *slots), source=source)


def _insert(entry: Element, entries: list[Element]) -> None:
    """An entry takes the place of the one that it renames or overrides; a new one goes `before` another, or last."""
    names = [key(earlier["name"]) for earlier in entries]

    def index_of(attribute: str) -> int:
        if key(entry[attribute]) not in names:
            valid = (earlier["name"] for earlier in entries)
            raise entry.error(
                f"there is no earlier {entry.tag} {quoted(entry[attribute])}{suggestion(entry[attribute], valid)}"
            )
        return names.index(key(entry[attribute]))

    name = key(entry["name"])
    if name in names or entry["renames"]:
        index = names.index(name) if name in names else index_of("renames")
        entry = overlaid(entries.pop(index), entry)
        del names[index]
    else:
        index = len(entries)
    own = {name: value for name, value in entry.attributes.items() if name not in ("renames", "before")}
    entries.insert(index_of("before") if entry["before"] else index, evolve(entry, attributes=own))


def over_guesses(written: Element, guessed: Element) -> Element:
    """A written domain, completed by what its schema implies. A slot with words of its own takes no guessed ones."""
    children = [*written.all("lexicon"), *guessed.all("lexicon")]
    for tag in ("intent", "slot"):
        guesses = {key(entry["name"]): entry for entry in guessed.all(tag)}
        for entry in written.all(tag):
            matches = [guesses.pop(key(name), None) for name in (entry["name"], *entry.words("aliases"))]
            guess = next(filter(None, matches), None)
            children.append(entry if has_wording(entry) else overlaid(guess, entry))
        children += guesses.values()
    return evolve(overlaid(guessed, written), children=tuple(children))


def has_wording(entry: Element) -> bool:
    return bool(entry.children or entry["noun"] or entry["concept"])

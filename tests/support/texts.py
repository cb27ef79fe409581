"""The words of a game that its player reads."""

import puzzlet
from puzzlet.definition.catalogue import read_catalogue
from puzzlet.definition.keys import pages
from puzzlet.plugin import Wording
from puzzlet.script import Constant
from puzzlet.script.tree import walk


def _in_story(story):
    return [text for page in story for text in (page.speaker, page.text)]


def _in_node(spec):
    keys = spec.keys
    yield from (keys.title, keys.description, *keys.goals, *keys.labels.values())
    yield from _in_story([*pages(keys.intro), *pages(keys.outro)])
    yield from (step.say for step in keys.teach)
    yield from (
        str(value) for part in spec.parts.values() for _, value in part.settings if isinstance(value, Wording)
    )
    for statement in (each for connection in spec.connections for each in connection.statements):
        if statement.target.name.endswith(("say", ".pop", "name", "weakness")):
            terms = (term for value in statement.values for term in walk(value.root))
            yield from (
                term.value for term in terms if isinstance(term, Constant) and isinstance(term.value, str)
            )
    yield from (spec.vars[name] for name in ("name", "weakness") if name in spec.vars)
    for variants in spec.children.values():
        yield from _in_node(variants[0])


def player_texts(folder):
    """Each once, in order. Those with no letters need no translation, and are left out."""
    game = read_catalogue(folder)
    found = [game.title, game.keys.description]
    for chapter in game.chapters:
        found += [chapter.title, chapter.description, *_in_story([*chapter.intro, *chapter.outro])]
        found += [text for level in chapter.levels for text in _in_node(puzzlet.load(level).spec)]
    return [text for text in dict.fromkeys(found) if any(map(str.isalpha, text))]

"""A small invented wiki: languages, the games written in them, their designers, rivers and colours."""

LANGUAGES = [f"{a}{b}" for a in ("Bris", "Quar", "Tilo", "Maze", "Fenn") for b in ("k", "n", "x", "la", "do", "ra")]
GAMES = [f"{a} {b}" for a in ("Moth", "Star", "Mud", "Ice", "Fog") for b in ("Racer", "Quest", "Tactics", "Golf")]
PEOPLE = [f"{a} {b}" for a in ("Ada", "Bo", "Cy", "Di", "Eve") for b in ("Lindqua", "Ferrow", "Oakes", "Pell")]
RIVERS = [f"{a}{b} River" for a in ("Ash", "Elm", "Yew", "Fir", "Oak") for b in ("by", "ton", "ley", "den", "wick")]
COLOURS = ["Red", "Teal", "Ochre", "Mauve", "Umber"]
STYLES = ["functional", "logic", "scripting"]
NAMESAKES = {
    "Red (programming language)": "Red",
    "Teal (programming language)": "Teal",
    "Twin (1990 language)": "Twin",
    "Twin (2004 language)": "Twin",
    "Q Sharp": "Q#",
    "Tabular Query Notation": "Tabular Query Notation",
    "Gasket language": "Gasket",
    "Plover": "Plover",
}
ALL_LANGUAGES = {*LANGUAGES, *NAMESAKES}
SEEDS = LANGUAGES[:8]


def language(name, number):
    style = STYLES[number % 3]
    box = "{{Infobox programming language|paradigm=" + style + "}}\n" if number % 4 else ""
    also = ", also known as Lapwing," if name == "Plover" else ""
    return (
        f"{box}'''{name}'''{also} is a {style} programming language designed by [[{PEOPLE[number % 20]}]]. "
        f"Its {('compiler', 'interpreter')[number % 2]} checks the syntax of programs.\n"
        f"[[Category:{style.capitalize()} languages]]"
    )


def pages():
    made = {title: language(title, number) for number, title in enumerate(LANGUAGES)}
    made |= {title: language(name, number) for number, (title, name) in enumerate(NAMESAKES.items())}
    for number, name in enumerate(GAMES):
        made[name] = (
            f"{{{{Infobox video game|year={1990 + number}}}}}\n'''{name}''' is a video game for two players. "
            "It was written in the programming language [[Brisk]].\n[[Category:Video games written in Brisk]]"
        )
    for name in PEOPLE:
        made[name] = f"'''{name}''' is a computer scientist who teaches.\n[[Category:Language designers]]"
    for number, name in enumerate(RIVERS):
        side = ("Northern", "Southern")[number % 2]
        made[name] = f"The '''{name}''' is a river that flows to the sea.\n[[Category:{side} rivers]]"
    for name in COLOURS:
        made[name] = f"'''{name}''' is a colour used in paint.\n[[Category:Colours]]"
    parents = {f"{style.capitalize()} languages": "Programming languages" for style in STYLES} | {
        "Video games written in Brisk": "Programming languages",
        "Language designers": "Programming languages",
        "Programming languages": "Everything",
        "Northern rivers": "Rivers",
        "Southern rivers": "Rivers",
        "Rivers": "Everything",
        "Colours": "Everything",
        "Everything": "Colours",
    }
    made |= {f"Category:{child}": f"[[Category:{parent}]]" for child, parent in parents.items()}
    items = "".join(f"* [[{name}]]\n" for name in LANGUAGES[::2])
    return made | {
        "List of programming languages": f"This is a programming language list.\n{items}[[Category:Logic languages]]",
        "Twin": "'''Twin''' is a programming language:\n* [[Twin (1990 language)]]\n{{disambiguation}}",
        "Old Brisk": "#REDIRECT [[Brisk]]",
    }


def members(result, name="language"):
    return set(result.verdicts.filter("member", name=name)["title"])

"""The test wiki: a small domain with each thing that makes a crawl differ from a dump."""


def item(number):
    return f'<pageprop name="wikibase_item">Q{number}</pageprop>'


def language(name, number, category="Programming languages", box="Infobox programming language"):
    return (
        f"{{{{{box}\n| paradigm = [[Functional style]]\n| designer = [[A. Quill]]\n}}}}\n"
        f"'''{name}''' is a [[coding language|programming language]] with a compiler and static types.\n\n"
        f"== History ==\nIt is old.\n[[Category:{category}]]{item(number)}"
    )


def thing(name, kind, category):
    return f"'''{name}''' is a {kind} made in a small town.\n[[Category:{category}]]"


AWKWARD = ("C++", "AT&T", "Washington, D.C.", "100% Love", "Émile Zola", 'Why "Now"?', "In/Out", "E=mc^2")
PAGES = {
    "Template:Infobox programming language": "{{{paradigm|}}} {{{designer|}}}",
    "Template:Proglang": "#REDIRECT [[Template:Infobox programming language]]",
    "Template:Esoteric": "<includeonly>[[Category:Esoteric languages]][[Category:Needs work]]</includeonly>",
    "Template:Category redirect": "See [[:Category:{{{1}}}]].",
    "Category:Computing": "The root.\n[[Category:Technology]]",
    "Category:Technology": "Above the root.",
    "Category:Programming languages": "{{Cat main|Programming language}}\n[[Category:Computing]]" + item(900),
    "Category:Functional languages": "[[Category:Programming languages]][[Category:Lazy languages]]",
    "Category:Lazy languages": "Part of a cycle.\n[[Category:Functional languages]]",
    "Category:Esoteric languages": "[[Category:Programming languages]]",
    "Category:Computer languages": "{{Category redirect|Programming languages}}",
    "Category:Text editors": "[[Category:Computing]]",
    "Category:Needs work": "__HIDDENCAT__\n[[Category:Computing]]",
    "Category:Cheeses": "Outside the scope.",
    "Category:Lists": "Outside the scope.",
    "Programming language": "A '''programming language''' is a notation for programs.\n[[Category:Notations]]"
    + item(9),
    "Coding language": "#REDIRECT [[Programming language]]",
    "Functional programming": thing("Functional programming", "style", "Styles"),
    "Functional style": "#REDIRECT [[Functional programming]]",
    "Ada Quill": thing("Ada Quill", "person", "People"),
    "A. Quill": "#REDIRECT [[Quill]]",
    "Quill": "#REDIRECT [[Ada Quill]]",
    "Brisk": language("Brisk", 900000001) + "\n== Dialects ==\nSeveral.",
    "Brisk lang": "#REDIRECT [[Brisk]]",
    "Old Brisk": "#REDIRECT [[Brisk lang]]",
    "BriskScript": "#REDIRECT [[Brisk#Dialects]]" + item(900000002),
    "Brisk Lite": "#REDIRECT [[Brisk#Dialects]]\n[[Category:Programming languages]]",
    "Tilo": "'''Tilo''' may refer to:\n* [[Tilo (language)]]\n* [[Tilo (cheese)]]\n{{Disambiguation}}"
    '<pageprop name="disambiguation"></pageprop>',
    "Tilo (language)": language("Tilo", 11, "Functional languages", box="Proglang"),
    "Tilo (cheese)": thing("Tilo", "cheese", "Cheeses"),
    "Drowse": language("Drowse", 12, "Lazy languages"),
    "Misfiled": language("Misfiled", 13, "Computer languages"),
    "Gibber": "'''Gibber''' is a programming language made as a joke.{{Esoteric}}",
    "Unsorted": thing("Unsorted", "cheese", "Needs work"),
    "C": language("C", 14),
    "Loop one": "#REDIRECT [[Loop two]]",
    "Loop two": "#REDIRECT [[Loop one]]",
    "List of programming languages": "* [[Brisk lang]]\n* [[Tilo (language)|Tilo]]\n* [[C++]]\n[[Category:Lists]]",
    "List of editors": "* [[Pad 1]]\n* [[Pad 2]]\n* [[Functional style]]\n[[Category:Text editors]]",
    **{title: language(title, number) for number, title in enumerate(AWKWARD, 20)},
    **{f"Pad {number}": thing(f"Pad {number}", "text editor", "Text editors") for number in range(1, 56)},
    **{f"Curd {number}": thing(f"Curd {number}", "cheese", "Cheeses") for number in range(1, 4)},
}

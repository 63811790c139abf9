"""Dutch."""

from kg.extract.languages import base
from kg.extract.languages.base import Grammar, Language, pairs, words

LANGUAGE = Language(
    code="nl",
    grammar=Grammar(
        copulas="is|zijn(?= (?:een|de|het|[a-z]+(?:en|s))\\b)|was|waren|vormt|vormen|betekent|verstaat men",
        definite=words("de het"),
        indefinite=words("een"),
        determiners=words("een de het elke elk ieder deze"),
        prepositions=words(
            "van in op uit met voor door aan bij naar over onder tussen tot te ter om zonder als binnen rond sinds"
            " tegen tijdens volgens vanaf vanuit na nabij langs"
        ),
        conjunctions=words("en of"),
        relatives=words("die dat welke wat hij zij ze er"),
        boundaries=words(
            """is zijn was waren wordt worden werd heeft waar waarin waarbij waarmee waarvan waarop waardoor gelegen
            bestaande afkomstig ontwikkeld gemaakt geschreven opgericht gebaseerd gebruikt bedoeld genoemd"""
        ),
        adverbs=words("ook zeer meest vaak meestal vooral oorspronkelijk tegenwoordig"),
        adjectives=words("nederlands nederlandse belgisch belgische amerikaans amerikaanse grote kleine oude eerste"),
        of=words("van voor der"),
        kinds=words("soort type vorm"),
        empty=words("een één naam benaming term verzamelnaam aanduiding"),
        groups=words("geslacht familie orde klasse groep reeks serie ras verzameling"),
        adjective_endings=("e", "isch", "lijk", "ig", "ief", "end"),
        members=words("lid"),
    ),
    namespaces=((6, "Bestand"), (6, "Afbeelding"), (10, "Sjabloon"), (14, "Categorie"), (4, "Wikipedia")),
    redirect_words=words("redirect doorverwijzing"),
    abbreviations=words("dr prof mr ir drs st ca bijv enz jr sr nr chr afk inc ltd"),
    sentence_openers=words("Hij Zij Ze Het De Deze Dit In Er"),
    name_fields=base.NAME_FIELDS | words("naam titel"),
    whole_fields=base.WHOLE_FIELDS | words("naam titel onderschrift"),
    layout_fields=base.LAYOUT_FIELDS + "|afbeelding(?:_?(?:breedte|grootte))?",
    list_titles=r"(?:Lijst|Vergelijking) van ",
    comparison_titles="Vergelijking ",
    closing_sections=words("zie_ook externe_links externe_link bronnen referenties noten voetnoten literatuur legenda"),
    pointers=("zie ",),
    months=words("januari februari maart april mei juni juli augustus september oktober november december"),
    name_headings=words("naam titel"),
    feature_headings=words("kenmerk eigenschap functie"),
    stub_templates="beginnetje",
    disambiguation_templates=base.DISAMBIGUATION_TEMPLATES + "|dp|dpintro",
    disambiguation_titles=("(doorverwijspagina)",),
    hidden_switches=("__HIDDENCAT__", "__VERBORGENCAT__"),
    main_article_templates=words("hoofdartikel zie_hoofdartikel catmeer"),
    maintenance_categories=r"^(?:Wikipedia|Portaal|Gebruiker|Sjabloon):",
    joins_compounds=True,
    plural_endings=pairs(
        """heid/heden aal/alen aat/aten aar/aren aan/anen eel/elen eem/emen oom/omen oot/oten oon/onen uur/uren
        ief/ieven ijf/ijven cus/ci el/els er/ers em/ems en/ens eur/eurs e/es a/a's o/o's i/i's y/y's um/ums /en"""
    ),
    irregular_plurals=dict(
        pairs("stad/steden lid/leden schip/schepen kind/kinderen spel/spellen film/films band/bands rivier/rivieren")
    ),
)

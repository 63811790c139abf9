"""German."""

from kg.extract.languages import base
from kg.extract.languages.base import Grammar, Language, pairs, shown, words

LANGUAGE = Language(
    code="de",
    grammar=Grammar(
        copulas=(
            "ist|sind|war|waren|bezeichnet(?: man)?|bezeichnen|versteht man|nennt man|beschreibt|bildet|bilden"
            "|gilt als|gehört zu|zählt zu"
        ),
        head="capital",
        definite=words("der des"),
        indefinite=words("ein eine"),
        determiners=words("ein eine einer eines einen einem der die das des den dem jede jeder jedes jene"),
        prepositions=words(
            """in im ins an am auf aus bei beim mit nach von vom zu zum zur für über unter zwischen durch gegen ohne um
            seit bis als laut gemäß neben vor während innerhalb"""
        ),
        conjunctions=words("und oder sowie bzw beziehungsweise"),
        relatives=words("der die das welche welcher welches er sie es"),
        boundaries=words("ist sind war waren wird werden wurde wurden hat haben dass wenn"),
        of=words("von der des für eines einer"),
        kinds=words("art form sorte typ unterform sonderform"),
        empty=words("eine einer eines bezeichnung name begriff oberbegriff sammelbegriff sammelbezeichnung abkürzung"),
        groups=words("gattung familie gruppe klasse ordnung reihe serie unterart rasse variante"),
        members=words("mitglied vertreter"),
    ),
    namespaces=((6, "Datei"), (6, "Bild"), (10, "Vorlage"), (14, "Kategorie"), (4, "Wikipedia")),
    redirect_words=words("redirect weiterleitung"),
    abbreviations=words(
        """dr prof st bzw ca geb gest eigtl eigentl engl lat griech gr frz franz ital span russ dt sog nr bd jh chr usw
        vgl abk hl co inc ltd mio mrd ehem bspw insb evtl ggf altgr ahd mhd pl"""
    ),
    sentence_openers=words("Er Sie Es Der Die Das Sein Seine Ihr Ihre Im In"),
    ordinals_have_stop=True,
    text_templates={
        **base.TEXT_TEMPLATES,
        **shown("ens frs las its ess els grcs rus nls kapitälchen polytonisch", "{_1}"),
        **shown("sortkey", "{_2}"),
        **shown("personzelle sortkeyname", "[[{_1} {_2} ({k})|{_1} {_2}]]", "[[{_1} {_2}]]"),
        **shown("mehrspaltige_liste", "\n{liste}\n"),
    },
    name_fields=base.NAME_FIELDS | words("titel"),
    whole_fields=base.WHOLE_FIELDS | words("titel bildbeschreibung beschreibung"),
    layout_fields=base.LAYOUT_FIELDS + r"|bild\d*|bild_?(?:größe|breite|name)|wappen|karte",
    list_titles=r"Liste (?:der |des |von )?|Vergleich (?:der |von )",
    comparison_titles="Vergleich ",
    closing_sections=words("siehe_auch weblinks literatur einzelnachweise quellen anmerkungen fußnoten belege legende"),
    pointers=("siehe ",),
    months=words("januar februar märz april mai juni juli august september oktober november dezember"),
    name_headings=words("name titel bezeichnung"),
    feature_headings=words("merkmal eigenschaft funktion"),
    disambiguation_templates=base.DISAMBIGUATION_TEMPLATES + "|begriffsklärung",
    disambiguation_titles=("(Begriffsklärung)",),
    hidden_switches=("__HIDDENCAT__", "__VERSTECKTE_KATEGORIE__", "__WARTUNGSKATEGORIE__"),
    main_article_templates=words("hauptartikel"),
    main_article_sentence=r"Hauptartikel[^\n\[]{0,40}+\[\[([^\[\]|]++)",
    maintenance_categories=r"^(?:Wikipedia|Vorlage|Benutzer|Portal|Datei|Hilfe):|^(?:Begriffsklärung|Versteckte Kat)",
    joins_compounds=True,
    plural_endings=pairs(
        """ung/ungen heit/heiten keit/keiten schaft/schaften ion/ionen tät/täten ik/iken ur/uren ist/isten ent/enten
        ant/anten tor/toren erin/erinnen ismus/ismen nis/nisse um/en e/en er/er el/el en/en a/as o/os y/ys /e"""
    ),
    irregular_plurals=dict(
        pairs(
            """stadt/städte land/länder buch/bücher haus/häuser mann/männer frau/frauen fluss/flüsse dorf/dörfer
            staat/staaten art/arten form/formen band/bands lied/lieder baum/bäume vogel/vögel person/personen
            insel/inseln software/software"""
        )
    ),
)

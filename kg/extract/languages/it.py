"""Italian."""

from kg.extract.languages import base
from kg.extract.languages.base import Grammar, Language, pairs, shown, words

_OF = "di d' del dello della dell' dei degli delle"

LANGUAGE = Language(
    code="it",
    grammar=Grammar(
        copulas="(?:è|sono)(?: stat[oaie])?|era|erano|fu|furono|indica|designa|si intende|si indica|si definisce",
        head="first",
        definite=words("il lo la l' i gli le del dello della dell'"),
        indefinite=words("un uno una un'"),
        determiners=words("un uno una un' il lo la l' i gli le quel quella quell' ogni qualsiasi"),
        prepositions=words(
            _OF
            + """ a ad al allo alla all' ai agli alle da dal dallo dalla dall' dai dagli dalle in nel nello nella nell'
            nei negli nelle su sul sulla sull' sui sulle con per tra fra come senza"""
        ),
        conjunctions=words("e ed o oppure"),
        relatives=words("che cui dove quale"),
        boundaries=words("è sono era fu ha hanno si non nato nata situato situata"),
        adverbs=words("più molto anche spesso generalmente comunemente attualmente oggi"),
        adjectives=words(
            """ex antico antica piccolo piccola piccoli grande grandi gran primo prima primi secondo seconda terzo terza
            quarto quinto sesto settimo ottavo nono decimo ultimo ultima nuovo nuova vecchio famoso famosa celebre noto
            nota importante importanti principale principali maggiore maggiori particolare unico unica breve lungo vasto
            vasta due tre quattro cinque sei sette"""
        ),
        of=words(_OF),
        kinds=words("tipo forma sorta tipologia"),
        empty=words("uno una nome termine esempio"),
        groups=words("specie sottospecie genere famiglia ordine classe varietà razza insieme serie"),
        participle_endings=("ato", "ata", "ati", "ate", "ito", "ita", "iti", "ite", "uto", "uta", "uti", "ute"),
        members=words("membro"),
    ),
    namespaces=((6, "Immagine"), (14, "Categoria"), (4, "Wikipedia")),
    redirect_words=words("redirect rinvia rinvio"),
    abbreviations=words("dott prof sig ing avv ca ecc sec st ss jr inc ltd vol ab lett"),
    sentence_openers=words("Il Lo La Gli Le È Fu Nel Nella Si Ha"),
    text_templates={
        **base.TEXT_TEMPLATES,
        **shown("maiuscoletto polytonic unicode tutto_attaccato citazione_necessaria cn senza_fonte", "{_1}"),
        **shown(
            "bio",
            "'''{Nome} {Cognome}''' è {Attività} e {Attività2} {Nazionalità}.",
            "'''{Nome} {Cognome}''' è {Attività} {Nazionalità}.",
            "'''{Nome}''' è {Attività} {Nazionalità}.",
            "'''{Nome} {Cognome}''' {FineIncipit}.",
        ),
    },
    infoboxes=(
        r"infobox|(?:bio|tassobox|film|album|libro|azienda|software|videogioco|sportivo|artista musicale|brano musicale"
        r"|divisione amministrativa|comune|stato|stato storico|corpo celeste|composto chimico|elemento chimico|lingua"
        r"|linguaggio di programmazione|montagna|fiume|lago|isola|edificio civile|edificio religioso|personaggio"
        r"|monarca|carica pubblica|fictiontv|fumetto e animazione|opera d'arte|squadra di calcio|università"
        r"|museo|papa|santo"
        r"|partito politico|sistema operativo|formato di file|aeromobile|auto)(?=\s*+(?:[|}]|$))"
    ),
    name_fields=base.NAME_FIELDS | words("nome titolo"),
    whole_fields=base.WHOLE_FIELDS | words("nome titolo didascalia"),
    layout_fields=base.LAYOUT_FIELDS + "|immagine|dimimmagine|panorama|stemma|bandiera|forzaordinamento",
    list_titles=r"(?:Lista|Elenco|Confronto) (?:di |dei |degli |delle |tra |fra )",
    comparison_titles="Confronto ",
    closing_sections=words("voci_correlate note bibliografia collegamenti_esterni altri_progetti fonti legenda"),
    pointers=("vedi ",),
    months=words("gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre"),
    name_headings=words("nome titolo"),
    feature_headings=words("caratteristica funzionalità"),
    stub_templates="s|stub",
    disambiguation_templates=base.DISAMBIGUATION_TEMPLATES + "|disambigua",
    disambiguation_titles=("(disambigua)",),
    hidden_category_templates=base.HIDDEN_CATEGORY_TEMPLATES | words("categoria_nascosta categoria_lavoro"),
    main_article_templates=words("voce_principale vedi_anche catmore"),
    maintenance_categories=(
        r"^(?:Stub|Template|Voci|Pagine|Utenti|Wikipedia(?=:)|Progetto|Portale|Categorie nascoste|BioBot|Errori di comp"
        r"\w+|Da \w+re|Senza fonti|Controllare|Wikificare|Aiutare|Verificare|Correggere|Unire|Lavoro sporco)\b"
    ),
    plural_endings=pairs("ista/isti ema/emi amma/ammi ca/che ga/ghe ico/ici co/chi go/ghi io/i ie/ie a/e o/i e/i"),
    irregular_plurals=dict(pairs("uomo/uomini dio/dei poeta/poeti pianeta/pianeti pilota/piloti software/software")),
)

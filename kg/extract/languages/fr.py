"""French."""

from kg.extract.languages import base
from kg.extract.languages.base import Grammar, Language, pairs, shown, words

LANGUAGE = Language(
    code="fr",
    grammar=Grammar(
        copulas="est|sont|était|étaient|fut|furent|désigne|désignent|constitue|constituent|forment",
        head="first",
        definite=words("le la les l' du"),
        indefinite=words("un une"),
        determiners=words("un une le la les l' des ce cette ces son sa ses tout toute"),
        prepositions=words(
            "de d' du des à au aux en dans par pour sur sous avec sans entre chez vers depuis selon comme"
        ),
        conjunctions=words("et ou"),
        relatives=words("qui que qu' dont où il elle ils elles"),
        boundaries=words("est sont était fut a ont ne n' se s' né née situé située créé créée"),
        adverbs=words("plus très aussi également souvent généralement principalement actuellement"),
        adjectives=words(
            """ancien ancienne anciens anciennes petit petite petits petites grand grande grands grandes premier
            première premiers deuxième second seconde troisième quatrième cinquième dernier dernière nouveau nouvel
            nouvelle jeune vieux vieille célèbre principal principale principaux principales important importante haut
            haute long longue court bon bonne beau belle gros grosse seul seule autre deux trois quatre cinq six sept
            nombreux"""
        ),
        of=words("de d' du des"),
        kinds=words("type sorte forme"),
        empty=words("un une nom terme exemple"),
        groups=words("espèce sous-espèce genre famille ordre classe variété race ensemble série"),
        participle_endings=("é", "ée", "és", "ées"),
        members=words("membre"),
    ),
    namespaces=((6, "Fichier"), (10, "Modèle"), (14, "Catégorie"), (4, "Wikipédia")),
    redirect_words=words("redirect redirection"),
    abbreviations=words("mm mme mlle dr st ste av apr env etc cf vol inc ltd jr"),
    sentence_openers=words("Il Elle Ils Elles Le La Les Ce Cette Son Sa En"),
    text_templates={
        **base.TEXT_TEMPLATES,
        **shown("langue", "{_2}", "{texte}"),
        **shown("japonais citation petites_capitales anglais", "{_1}"),
        **shown("date date- date_de_naissance date_de_décès", "{_1} {_2} {_3}", "{_1} {_2}", "{_1}"),
        **shown("unité nombre", "{_1} {_2}", "{_1}"),
        **shown("lien", "[[{fr}]]", "[[{_1}]]"),
        **shown("s s-", "{_1}e siècle"),
        **shown("1er", "1er"),
        **shown("e", "e"),
        **shown("colonnes", "\n{_1}\n"),
    },
    list_templates=words("liste_simple liste_horizontale liste_sans_puce plainlist ubl hlist"),
    infoboxes="infobox|taxobox début",
    name_fields=base.NAME_FIELDS | words("nom titre"),
    whole_fields=base.WHOLE_FIELDS | words("nom titre légende"),
    layout_fields=base.LAYOUT_FIELDS + "|taille_(?:image|logo)|charte|blason|drapeau",
    list_titles=r"(?:Liste|Comparaison) (?:des |de |du |d['’])",
    comparison_titles="Comparaison ",
    closing_sections=words(
        "voir_aussi notes références notes_et_références liens_externes articles_connexes bibliographie annexes sources"
    ),
    pointers=("voir ",),
    months=words("janvier février mars avril mai juin juillet août septembre octobre novembre décembre"),
    name_headings=words("nom titre"),
    feature_headings=words("fonctionnalité caractéristique critère"),
    stub_templates="ébauche(?: .*)?",
    disambiguation_templates=base.DISAMBIGUATION_TEMPLATES + "|homonymie(?: .*)?|patronymie|toponymie|sigle",
    disambiguation_titles=("(homonymie)",),
    hidden_switches=("__HIDDENCAT__", "__CATCACHEE__"),
    hidden_category_templates=base.HIDDEN_CATEGORY_TEMPLATES | words("catégorie_cachée catégorie_de_maintenance"),
    main_article_templates=words("article_principal article_détaillé"),
    category_redirect_templates=words("redirection_de_catégorie catégorie_redirigée category_redirect"),
    maintenance_categories=(
        r"^(?:Wikipédia|Portail|Projet|Modèle|Utilisateur):|^(?:Article|Page|Catégorie) (?:à|avec|sans|contenant"
        r"|utilisant|manquant|pointant|de qualité|cachée|Commons)\b|^(?:Homonymie|Bon article)"
    ),
    plural_endings=pairs("eau/eaux eu/eux al/aux s/s x/x z/z /s"),
    irregular_plurals=dict(pairs("travail/travaux festival/festivals œil/yeux bijou/bijoux pneu/pneus")),
)

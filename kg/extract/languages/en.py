"""English."""

from kg.extract.languages import base
from kg.extract.languages.base import Grammar, Language, pairs, shown, words

_ADVERBS = r"(?:(?:\w+ly|also|often|sometimes|now|best|most|more|once|still) ){0,3}"
_NAMING = (
    r"(?:(?:used|applied|given|coined|employed) (?:(?:in|by) (?:[\w-]+ ){1,4}?)?)?"
    r"(?:to (?:describe|denote|designate|mean|name|indicate|identify|refer to)|for)"
)
_SHIP_PREFIXES = words(
    "USS USNS USCGC USAT USRC HMS HMAS HMCS HMNZS HMT HMY HDMS HNLMS HNoMS HSwMS INS RFA RMS SMS SS MS MV PS"
)

GRAMMAR = Grammar(
    copulas=(
        rf"(?:is|are|was|were|(?:can|may) be|ha(?:s|ve) been)(?: {_ADVERBS}(?:"
        r"(?:defined|described|known|regarded|classified|understood|seen|recognized|recognised|viewed|thought of"
        r"|intended|used|characterized|considered|identified|depicted|remembered) (?:both |either )?as"
        rf"|(?:considered|said|thought|believed|held|taken|defined|understood) to be|considered|used {_NAMING}"
        r"|applied to))?"
        rf"|refer(?:s|red)? {_ADVERBS}(?:either )?to|denotes?|describes|designates|means|meant"
        r"|signifies|represents|constitutes?"
        r"|forms?(?= (?:an?|one|the) )"
        r"|comprises?|consist(?:s|ed)? of|remains|became|serve[sd] as|stands for"
    ),
    definite=words("the this its their his her"),
    indefinite=words("a an"),
    determiners=words("a an the this these those its their his her another either both each every some any all no"),
    prepositions=words(
        """of in on at by for from with without within to into onto as than about above across after against along
        alongside amid among amongst around atop before behind below beneath beside besides between beyond despite
        during except like near off out outside inside over per since through throughout toward towards under underneath
        unlike until up upon versus via down"""
    ),
    conjunctions=words("and or & and/or but nor"),
    relatives=words("which who that whom whose where when what it he she they there and but"),
    boundaries=words(
        """whereby wherein while whilst whether if because although though so such due how why is are was were be been
        has have had do does did can could may might must shall should will would i.e e.g etc you we not itself
        themselves"""
    ),
    adverbs=words(
        """also often sometimes now very most more less least once still best well rather quite almost just only perhaps
        today then ever never always too either somewhat together first much long far yet"""
    ),
    adjectives=words(
        """former late early new old small large major minor common popular free open independent american british
        english french german italian canadian australian indian russian japanese chinese spanish dutch swedish irish
        scottish welsh polish greek roman norwegian danish finnish mexican brazilian african european asian retired
        many several various numerous few other same own one two three four five six seven eight nine ten twelve largest
        smallest oldest second third fourth fifth sixth seventh eighth ninth tenth last high low short great ancient
        modern public private national international local natural physical social political"""
    ),
    of=words("of"),
    kinds=words(
        "type kind sort form subtype sub-type subclass sub-class subcategory sub-category subset specialization "
        "specialisation"
    ),
    empty=words(
        """one any each either some all two three several many example instance name term word designation nickname
        abbreviation acronym synonym phrase label"""
    ),
    groups=words(
        """class order group set series collection suite range line pair piece item sequence chain category race number
        branch field subfield subdiscipline"""
    ),
    ranks=words(
        """species subspecies genus subgenus family subfamily superfamily suborder phylum clade variety strain subgenre
        variant variation version"""
    ),
    varieties=words("breed cultivar tribe style genre brand model make"),
    members=words("member members part"),
    naming=words(
        """for given_to applied_to used_for referring_to describing denoting used_to_describe used_to_refer_to
        used_to_denote used_to_designate commonly_given_to commonly_used_for often_used_for"""
    ),
    naming_participles=words(
        """called named titled entitled termed dubbed nicknamed located situated used found known born released founded
        established including using containing consisting comprising featuring starring providing offering involving
        having serving covering connecting linking representing describing producing specializing specialising
        allowing supporting concerning regarding following affecting causing combining possessing lacking resembling
        belonging living lying bearing spanning employing depicting requiring measuring
        given taken written pronounced spelled spelt proclaimed elected appointed"""
    ),
    attributes=words(
        """rock blues jazz folk pop country soul gospel metal punk hop film television radio stage theatre theater
        screen voice fantasy fiction horror comedy action adventure mystery crime oil gas research arts news health food
        media track rhythm science technology business software hardware road rail passenger freight"""
    ),
    trailing_adjectives=words(
        """native endemic indigenous present common similar equal equivalent responsible notable active available
        capable specific popular east west north south northeast northwest southeast southwest north-east north-west
        south-east south-west next close adjacent opposite parallel prior typical characteristic independent
        intermediate resident relative best first today set built made held found born run cast shot bound spoken
        sold"""
    ),
)

LANGUAGE = Language(
    code="en",
    grammar=GRAMMAR,
    namespaces=((4, "Wikipedia"), (4, "WP")),
    abbreviations=words(
        """mr mrs ms dr prof st mt ft jr sr inc ltd co corp bros no nos vol vs etc ca cf approx lit orig abbr est gen
        col lt capt sgt maj adm rev hon gov sen rep pres fr br jan feb mar apr jun jul aug sep sept oct nov dec op pl
        sing sp spp subsp var syn fl pron ed al dept univ ave esq ph cdr brig pty"""
    ),
    sentence_openers=words("It Its The He She They This These His Her Their In There As Although However Since After"),
    text_templates={
        **base.TEXT_TEMPLATES,
        **shown(
            """nowr no_wrap nowraplinks small_caps smallcaps_all samp sic not_a_typo proper_name as_written keypress
            visible_anchor vanchor longitem nts official_url official_website nastaliq unicode
            polytonic chem2 nobreak italic underline u nq columns-list columns_list colbegin col-list collist div_col
            yes no partial free nonfree proprietary rh start-date end-date birth-date death-date marriage
            birth_year_and_age death_year_and_age birth_year death_year""",
            "{_1}",
            "{content}",
        ),
        **shown("transl transliteration", "{_3}", "{_2}"),
        **shown("script native_name color colour sort resize font_color", "{_2}", "{_1}"),
        **shown("nihongo nihongo_foot", "{_1}", "{_3}"),
        **shown("nihongo3", "{_3}"),
        **shown(
            "sortname",
            "{_1} {_2}{nolink:.0}",
            "[[{_3}|{_1} {_2}]]",
            "[[{_1} {_2} ({dab})|{_1} {_2}]]",
            "[[{_1} {_2}]]",
            "[[{_1}]]",
        ),
        **shown("ill interlanguage_link interlanguage_link_multi", "[[{_1}|{lt}]]", "[[{_1}]]"),
        **shown("annotated_link anl", "[[{_1}]]"),
        **shown("flag flagcountry flagu", base.FLAG),
        **shown("w wikt-lang", "{_2}", "{_1}"),
        **shown("ship warship", "[[{_1} {_2} ({_3})|{_1} {_2}]]", "[[{_1} {_2}]]", "[[{_2} ({_3})|{_2}]]", "[[{_2}]]"),
        **{
            prefix.lower(): (f"[[{prefix} {{_1}} ({{_2}})|{prefix} {{_1}}]]", f"[[{prefix} {{_1}}]]")
            for prefix in sorted(_SHIP_PREFIXES)
        },
        **shown("sclass sclass2 sclass- sclass2-", "[[{_1}-class {_2} ({_5})|{_1}-class {_2}]]", "[[{_1}-class {_2}]]"),
        **shown(
            """start_date end_date start_date_and_age end_date_and_age birth_date death_date birth_date_and_age bda
            death_date_and_age dda film_date release_date release_date_and_age dts date""",
            *base.DATE,
        ),
        **shown("circa c.", "c. {_1}", "c."),
        **shown("floruit fl.", "fl. {_1}", "fl."),
        **shown("as_of", "As of {_1}"),
        **shown(
            "frac sfrac fraction",
            "{_1} {_2}/{_3}",
            "<sup>{_2}</sup>/<sub>{_3}</sub>",
            "<sup>{_1}</sup>/<sub>{_2}</sub>",
            "<sup>1</sup>/<sub>{_1}</sub>",
        ),
        **shown("e x10^", "×10^{_1}"),
        **shown("10^", "10^{_1}"),
        **shown("us$ usd", "US${_1}"),
        **shown("oldstyledate", "{_1} {_2}"),
        **shown("ndash en_dash", "–"),
        **shown("mdash em_dash", "—"),
        **shown("snd spnd spaced_ndash spaced_en_dash sndash dash", " – "),
        **shown("'s", "&#39;s"),
        **shown("space spaces thinsp", " "),
    },
    list_templates=words(
        """plainlist plain_list flatlist flat_list hlist ubl ubil ublist unbulleted_list unbulleted_indent_list
        bulleted_list blist ordered_list collapsible_list cslist comma_separated_entries br_separated_entries"""
    ),
    value_templates=words("val"),
    infoboxes=(
        r"infobox|(?:automatic )?taxobox|(?:sub|infra)?speciesbox|hybridbox|virusbox|ichnobox|oobox|chembox(?! [a-z])"
        r"|drugbox|geobox|starbox begin|[\w-]{1,20}+(?: [\w-]{1,20}+){0,2}? infobox"
    ),
    name_fields=base.NAME_FIELDS | {"official_name", "common_name", "company_name"},
    whole_fields=base.WHOLE_FIELDS
    | {"official_name", "company_name", "birth_name", "full_name", "native_name", "conventional_long_name"}
    | {"birth_date", "death_date", "motto", "slogan", "image_caption", "logo_caption", "address", "footnotes"},
    list_titles=r"(?:(?:Alphabetical|Chronological|Partial) list|Lists?|Comparison) of ",
    comparison_titles="Comparison of ",
    closing_sections=words(
        """see_also references external_links external_link further_reading notes footnotes sources bibliography
        citations notes_and_references references_and_notes works_cited related_lists related_topics related_articles
        legend key explanatory_notes other_lists"""
    ),
    pointers=("see ", "note ", "main article"),
    months=words("january february march april may june july august september october november december"),
    name_headings=words("name names title common official english full product"),
    feature_headings=words("feature features property properties criterion criteria characteristic attribute"),
    stub_templates=r"(?:.*-|.* geo |bio )?stub",
    disambiguation_templates=(
        r"(?:(?!italic |needs |r (?:to|from) )[\w -]+ )?disambiguation(?: cleanup)?|disambig(?:-cleanup)?|disamb|dab"
        r"|hndis(?:-cleanup)?|geodis|numberdis|mathdab|schooldis|hospitaldis|roaddis|[2-5](?:la|cc|lc)(?:disambig)?"
        r"|tla(?:disambig)?"
    ),
    disambiguation_titles=("(disambiguation)",),
    disambiguation_sentences=("refer to:", "refers to:", "stand for:", "may mean:", "can mean:", "may refer to"),
    hidden_category_templates=base.HIDDEN_CATEGORY_TEMPLATES
    | words("hidden_cat tracking_category monthly_clean-up_category monthly_cleanup_category maintenance_category")
    | words("wikipedia_category stub_category"),
    main_article_templates=words("cat_main catmain category_main catmore cat_more main main_article"),
    main_article_sentence=r"[Tt]he main article (?:for|of|in) this [^\n.]{0,60}? is '*+\[\[([^\[\]|]++)",
    category_redirect_templates=words("category_redirect categoryredirect cat_redirect catredirect"),
    maintenance_categories=(
        r"^(?:All (?:\w+ ){0,3}?(?:articles|pages)\b|(?:Articles|Pages|Lists|Redirects) (?:created|with|without"
        r"|containing|needing|lacking|using|that|to be|which|in need|for|from|to|sourced|incorporating|including"
        r"|having)\b"
        r"|Wikipedia(?: (?!people|editions|(?:controversies|critics|reliability)$)[a-z]|:)"
        r"|WikiProject|Wikipedians\b|CS1\b|Webarchive |Use (?:\w+ ){1,3}"
        r"(?:dates|English)\b|Commons category |Short description |Coordinates (?:on|not on) |Official website (?:not"
        r"|different)|(?:Good|Featured|Spoken|Orphaned|Uncategorized|Unreferenced|Dynamic|Incomplete) (?:articles|lists"
        r"|pages)|(?:Hidden|Tracking|Container|Stub|Maintenance|Eponymous|Set|Underpopulated) categories|Categories "
        r"(?:requiring|needing|for|which|with)|(?:Year|Date|Place) of (?:birth|death) (?:missing|unknown|uncertain)"
        r"|Accuracy disputes|NPOV disputes|Cleanup |Vague or ambiguous|BLP articles|Stubs$|Engvar)"
        r"| (?:stubs|(?<!^Web )templates|navigational boxes|articles (?:needing|with|without) .*"
        r"|articles by (?:quality|importance))$"
        r"|[Dd]isambiguation (?:pages|categories)|^Disambiguation$|\bWikidata$|-(?:Class|importance) .*articles$"
        r"| from (?:January|February|March|April|May|June|July|August|September|October|November|December) 20\d\d$"
    ),
    plural_endings=pairs(
        """ay/ays ey/eys oy/oys uy/uys y/ies sis/ses ics/ics ss/sses us/uses s/ses x/xes z/zes ch/ches sh/shes
        human/humans german/germans roman/romans shaman/shamans man/men person/people child/children wife/wives
        knife/knives life/lives shelf/shelves wolf/wolves ware/ware craft/craft fish/fish /s"""
    ),
    irregular_plurals=dict(
        pairs(
            """species/species subspecies/subspecies series/series people/people sheep/sheep deer/deer fish/fish
            music/music news/news data/data equipment/equipment information/information genus/genera fungus/fungi
            cactus/cacti nucleus/nuclei alumnus/alumni corpus/corpora calculus/calculi bacterium/bacteria medium/media
            phylum/phyla taxon/taxa criterion/criteria phenomenon/phenomena automaton/automata polyhedron/polyhedra
            alga/algae larva/larvae matrix/matrices vertex/vertices axis/axes mouse/mice louse/lice goose/geese
            tooth/teeth foot/feet ox/oxen leaf/leaves half/halves calf/calves thief/thieves elf/elves hero/heroes
            potato/potatoes tomato/tomatoes volcano/volcanoes torpedo/torpedoes mosquito/mosquitoes monarch/monarchs
            epoch/epochs patriarch/patriarchs quiz/quizzes base/bases cookie/cookies index/indices"""
        )
    ),
)

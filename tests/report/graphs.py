"""Graphs for the tests of every view."""

import polars as pl

from kg.graph import Articles, Classification, Documents, Graph, Input, Links, Membership, Scheme, Taxonomy

BASE = "https://example.org/kg/"


def rows(columns, *values):
    return pl.DataFrame(list(values), schema=columns.split(), orient="row")


def hierarchy(edges, alone=(), **tables):
    """Return a graph of (child, parent) pairs in which a concept's key, label and path are the same."""
    names = sorted({*alone, *(name for edge in edges for name in edge)})
    concepts = pl.DataFrame({"key": names, "label": names, "path": names}, dict.fromkeys(["key", "label", "path"], str))
    return Graph(taxonomy=Taxonomy(concepts=concepts, edges=rows("child parent", *edges), **tables))


def software(extra="lint"):
    """Return a graph with something in every table. `extra` is a tag, and also stands wherever else text can."""
    taxonomy = Taxonomy(
        concepts=rows(
            "key label origin size path deprecated replaced_by definition definition_source",
            ("t/tools", "Tools", "class", 2, "tools", False, None, None, None),
            ("t/editors", "editors", "tag", 30, "editors", False, None, "They edit text.", "https://example.org/w/E"),
            ("t/terminal", "terminal", "tag", 12, "terminal", False, None, None, None),
            ("t/vim", "vim", "tag", 9, "vim", False, None, None, None),
            ("t/plugins", "vim-plugins", "tag", 1200, "vim-plugins", False, None, None, None),
            ("t/extra", extra, "tag", 3, "extra", False, None, extra, extra),
            ("t/jazz", "jazz", "tag", 4, "jazz", False, None, None, None),
            ("t/old", "old-vi", "tag", None, "old-vi", True, "t/vim", None, None),
        ),
        labels=rows("concept label kind", ("t/vim", "Vi Améliorée", "alt"), ("t/extra", f"{extra}s", "hidden")),
        edges=rows(
            "child parent kind score reason",
            ("t/editors", "t/tools", "subclass", 1.0, "given"),
            ("t/terminal", "t/tools", "topic", 0.8, "often together"),
            ("t/vim", "t/editors", "instance", 0.9, "named in its documents"),
            ("t/vim", "t/terminal", "broader", 0.3, "sometimes together"),
            ("t/plugins", "t/vim", "broader", 0.95, "in the name"),
            ("t/extra", "t/tools", "broader", 0.5, extra),
        ),
        related=rows("concept other score", ("t/editors", "t/jazz", 0.2)),
        similar=rows(
            "concept other score documents text",
            ("t/vim", "t/editors", 0.6, 0.5, 0.7),
            ("t/editors", "t/vim", 0.6, 0.5, 0.7),
            ("t/extra", "t/vim", 0.1, 0.2, float("nan")),
        ),
        matches=rows("concept title score reason", ("t/extra", extra, 0.7, extra)),
        collections=rows("label concept", ("Music", "t/jazz")),
        dropped=rows(
            "kind name other score reason", ("tag", extra, None, None, "too rare"), ("edge", "a", "b", 0.1, "a cycle")
        ),
    )
    classification = Classification(
        classes=rows(
            "name threshold precision precision_low precision_high estimate",
            ("Tools", 0.5, 0.9, 0.8, 0.95, "About nine in ten are right."),
            (extra, 0.5, None, None, None, extra),
        ),
        verdicts=rows(
            "name title score member given reason",
            ("Tools", "GNU Emacs", 0.99, True, None, "its infobox"),
            ("Tools", "Ed", 0.52, True, None, "its first sentence"),
            ("Tools", "Nano", 0.5, True, True, "an example"),
            ("Tools", extra, 0.3, False, None, extra),
        ),
        examples=rows(
            "name example title how candidates", ("Tools", "joe", None, "ambiguous", ["Joe (editor)", extra])
        ),
        indicators=rows("name signal feature weight", ("Tools", "word", "editor", 2.0), ("Tools", extra, extra, -1.0)),
        trees=rows(
            "name node feature absent present members others score",
            ("Tools", 0, "editor", 1, 5, 10, 10, 0.5),
            ("Tools", 1, extra, 3, 4, 3, 10, 0.3),
            ("Tools", 2, None, None, None, 7, 0, 1.0),
            ("Tools", 3, None, None, None, 2, 8, 0.1),
            ("Tools", 4, None, None, None, 1, 2, 0.7),
            ("Tools", 5, "editor", 6, 2, 7, 0, 0.9),  # a second test of one feature, as SMOTE causes
            ("Tools", 6, None, None, None, 0, 0, 0.0),
        ),
        depths=rows("name depth articles seeds members", ("Tools", 0, 1, 0, 0), ("Tools", 1, 3, 1, 3)),
        relevance=rows(
            "name category root articles seeds members",
            ("Tools", "Software", True, 4, 1, 3),
            ("Tools", extra, False, 9, 0, 0),
        ),
        nouns=rows("noun articles", ("program", 3), (extra, 1)),
    )
    return Graph(
        scheme=Scheme(
            title=f"Software and {extra}",
            description=extra,
            license="https://creativecommons.org/licenses/by-sa/4.0/",
            inputs=(Input(extra, "tags"),),
            wiki_pages="https://example.org/w/",
            wikipedia=True,
        ),
        taxonomy=taxonomy,
        documents=Documents(
            documents=rows("id title", *((f"d{n}", f"Editor {n}") for n in range(60)), (extra, extra)),
            subjects=rows("document concept", *((f"d{n}", "t/editors") for n in range(60)), (extra, "t/extra")),
        ),
        articles=Articles(articles=rows("title sentence", ("Ed", "Ed is a line editor."))),
        membership=Membership(
            members=rows(
                "title concept score reason",
                ("GNU Emacs", "t/tools", 0.99, "its infobox"),
                ("Ed", "t/tools", 0.52, extra),
            )
        ),
        classification=classification,
        links=Links(
            links=rows(
                "concept predicate target confidence rejected",
                ("t/editors", "skos:closeMatch", "https://example.org/Q1", 0.7, False),
                ("t/editors", "skos:closeMatch", "https://example.org/refused", 0.2, True),
                ("t/extra", "foaf:focus", extra, 0.9, False),
            )
        ),
    )

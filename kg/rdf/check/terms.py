"""The terms of SKOS and of its usual extensions, and what their definitions imply."""

SKOS = "http://www.w3.org/2004/02/skos/core#"
XL = "http://www.w3.org/2008/05/skos-xl#"
ISO = "http://purl.org/iso25964/skos-thes#"
RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
RDFS = "http://www.w3.org/2000/01/rdf-schema#"
OWL = "http://www.w3.org/2002/07/owl#"
DC = "http://purl.org/dc/elements/1.1/"
DCTERMS = "http://purl.org/dc/terms/"

LABELS = ("prefLabel", "altLabel", "hiddenLabel")
NOTES = ("note", "changeNote", "definition", "editorialNote", "example", "historyNote", "scopeNote")
RELATIONS = ("semanticRelation", "broader", "narrower", "related", "broaderTransitive", "narrowerTransitive")
MAPPINGS = ("mappingRelation", "broadMatch", "narrowMatch", "relatedMatch", "exactMatch", "closeMatch")
CLASSES = ("Concept", "ConceptScheme", "Collection", "OrderedCollection")
OTHERS = ("inScheme", "hasTopConcept", "topConceptOf", "notation", "member", "memberList")
DEFINED = frozenset(SKOS + name for name in ("", *LABELS, *NOTES, *RELATIONS, *MAPPINGS, *CLASSES, *OTHERS))

TITLES = (RDFS + "label", DC + "title", DCTERMS + "title")

SPECIALISED = (
    *(
        (f"{ISO}{way}{kind}", SKOS + way)
        for way in ("broader", "narrower")
        for kind in ("Generic", "Instantial", "Partitive")
    ),
    (SKOS + "OrderedCollection", SKOS + "Collection"),
    (ISO + "ConceptGroup", SKOS + "Collection"),
    (ISO + "ThesaurusArray", SKOS + "Collection"),
)
"""Subclasses and subproperties that hold whether or not a file declares them."""

from tests.taxonomy.categories.wikis import article, build


def test_only_named_articles_are_described_with_their_own_aliases_and_facts(tmp_path):
    pages = {
        **article("Nile", "a river", "Rivers", infobox="{{Infobox river\n| mouth = [[Mediterranean Sea|the sea]]\n}}"),
        **article("Chad", "a lake", "Lakes", infobox="{{Infobox lake\n| depth = 2 m\n}}"),
        "River Nile": "#REDIRECT [[Nile]]",
        "Source of the Nile": "#REDIRECT [[Nile#Source]]",
    }
    described = build(tmp_path, pages, roots=["Rivers"]).articles
    assert described.articles.rows() == [("Nile", 1, 1001, "Nile is a river.", None, ["River Nile"])]
    assert described.facts.rows() == [("Nile", "river", "mouth", "the sea", "Mediterranean Sea")]

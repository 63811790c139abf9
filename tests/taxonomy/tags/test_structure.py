import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.taxonomy.tags.structure import typed_parents

FREE = [f"tag{n}" for n in range(40)]


@pytest.mark.parametrize(
    ("names", "parents"),
    [
        (["game", "game::card", *FREE], {"game::card": "game"}),
        (["a::x", "b::y"], {"a::x": "a", "b::y": "b"}),
        (["Art > Oil", "art > Ink", *FREE], {"Art > Oil": "Art", "art > Ink": "Art"}),
        (["lang/c", "lang/go", "lang/r", *FREE], {"lang/c": "lang", "lang/go": "lang", "lang/r": "lang"}),
        (["os/mac", "os/bsd", "ci/cd"], {"os/mac": "os", "os/bsd": "os"}),
        (["net/dns", "net/tcp/ip", "net/tcp"], {"net/dns": "net", "net/tcp": "net", "net/tcp/ip": "net"}),
        (["ci", "ci/cd", "ci/travis", "ci/drone"], {"ci/travis": "ci", "ci/drone": "ci"}),
        (["ci", "cd", "ci/cd", "ci/cd-tools", "tcp", "tcp/ip", "i/o", "c", "c/c++", "24/7", "24/5"], {}),
        (
            ["T :: Art", "T :: Art/Craft", "T :: Art/Film"],
            dict.fromkeys(["T :: Art", "T :: Art/Craft", "T :: Art/Film"], "T"),
        ),
        (["on:web", "on:web/app", "on:tv", *FREE[:2]], dict.fromkeys(["on:web", "on:web/app", "on:tv"], "on")),
        (["audio", "audio/video", "audio/visual", *FREE], {}),
        (["http://a.org/x", "http://b.org/y", "http://c.org/z", "::", "/", "std::vector", *FREE], {}),
    ],
)
def test_only_plain_paths_are_a_hierarchy(names, parents):
    assert typed_parents(names) == parents


@given(st.lists(st.text("abA:/ >", min_size=1, max_size=7), unique=True))
def test_a_parent_is_a_shorter_start_of_its_child(names):
    for child, parent in typed_parents(names).items():
        assert child.lower().startswith(parent.lower())
        assert 0 < len(parent) < len(child)

import gzip

import polars as pl
import pytest

from kg.errors import InputError
from kg.settings.tags import TagSettings
from kg.sources.tables import opening
from kg.sources.tags import read_corpus

POSTS = """<?xml version="1.0" encoding="utf-8"?>
<posts>
  <row Id="1" PostTypeId="1" Title="Héllo&#x1B;" Tags="&lt;c#&gt;&lt;.net&gt;"
       Body="&lt;p&gt;Why &amp;amp;\x08 how?&lt;/p&gt;&lt;pre&gt;int x;&lt;/pre&gt;" />
  <row Id="2" PostTypeId="2" Body="An answer" />
  <row Id="3" PostTypeId="1" Title="Two" Body="" Tags="|c#|linq|" />
  <row Id="4" PostTypeId="4" Body="C# is a language." />
  <row Id="1000000001" PostTypeId="1" Title="Fabricated" Tags="|fake|" />
</posts>"""
TAGS = '<tags><row Id="1" TagName="c#" ExcerptPostId="4" /><row Id="2" TagName="linq" /></tags>'


def read(path, data):
    path.write_bytes(data)
    return read_corpus(TagSettings(file=path))


@pytest.mark.parametrize(
    "data",
    [POSTS.encode("utf-8-sig"), POSTS.replace("utf-8", "utf-16").encode("utf-16"), gzip.compress(POSTS.encode())],
    ids=["utf-8", "utf-16", "gzip"],
)
def test_questions_in_both_tag_spellings(tmp_path, monkeypatch, data):
    monkeypatch.setattr(opening, "MAX_LINE", 120)  # many blocks
    corpus = read(tmp_path / "Posts.xml", data)
    assert corpus.documents.rows() == [("1", "Héllo"), ("3", "Two")]
    assert corpus.taggings.rows() == [(0, "c#"), (0, ".net"), (1, "c#"), (1, "linq")]
    assert pl.concat(corpus.texts())["text"][0].split() == ["Héllo", "Why", "&", "how?"]


def test_excerpts_define_tags_if_the_tags_file_is_there(tmp_path):
    assert read(tmp_path / "Posts.xml", POSTS.encode()).definitions == {}
    (tmp_path / "Tags.xml").write_text(TAGS)
    assert read(tmp_path / "Posts.xml", POSTS.encode()).definitions == {"c#": "C# is a language."}


@pytest.mark.parametrize(
    ("content", "message"), [(POSTS[:-30], "line 8: not valid XML"), (f'<?xml version="1.0"?>{TAGS}', "not <posts>")]
)
def test_cut_and_other_files_are_refused(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path / "Posts.xml", content.encode())

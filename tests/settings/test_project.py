from pathlib import Path

import pytest

from kg import InputError
from kg.settings.project import corrections_file, load_settings


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_paths_are_relative_to_the_project_and_flags_win(tmp_path, encoding):
    project = tmp_path / "project.toml"
    project.write_text(
        'seed = 3\r\n[tags]\r\nfile = "é.csv"\r\nmin_documents = 4\r\n[wiki]\r\nsources = "w.xml"', encoding
    )
    settings = load_settings(project, {"tags.min_documents": "2", "output": "out"})
    assert (settings.tags.file, settings.wiki.sources) == (tmp_path / "é.csv", (str(tmp_path / "w.xml"),))
    assert (settings.seed, settings.tags.min_documents, settings.output) == (3, 2, Path("out"))
    assert corrections_file(settings) == tmp_path / "corrections.csv"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[tags]\nmin_document = 3", "did you mean tags.min_documents"),
        ("min_documents = 3", "did you mean tags.min_documents"),
        ("[tags]\nmin_documents = 0", "tags.min_documents cannot be 0"),
        ('[publish]\nbase = "my terms"', "full IRI"),
        ("version = 2", "version cannot be 2"),
        ("[tags\n", "line 1"),
        ("a = " + "[" * 5000, "nests too deeply"),
        ("#" * 1_000_001, "at most 1 MB"),
        ('corrections = "typo.csv"\n[tags]\nfile = "x"', "no such corrections file"),
        ("seed = 1", "nothing to build from"),
        ('[classify]\nexamples = "x"', "need a wiki"),
    ],
    ids=range(11),
)
def test_mistakes_are_named(tmp_path, text, message):
    (tmp_path / "project.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_settings(tmp_path / "project.toml")

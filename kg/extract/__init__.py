"""Turn a page into records, one module a signal."""

from kg.extract.extractor import Extractor
from kg.extract.records import Unparsable

__all__ = ["Extractor", "Unparsable"]

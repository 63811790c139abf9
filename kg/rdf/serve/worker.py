"""Answer one visitor's query in a process of its own, which the server can stop and can survive losing.

The request comes as JSON on standard input. Standard output gets a line with the media type, then the results.
"""

import json
import re
import secrets
import string
import sys
from pathlib import Path

from pyoxigraph import NamedNode, QueryTriples, Store

from kg.errors import InputError, KgError
from kg.rdf.query import ROW_FORMATS, run
from kg.rdf.store import open_store
from kg.rdf.vocabulary import GRAPH_FORMATS

REFUSED = 3
"""The exit status of a query that is at fault; standard error says why."""
MAX_MEMORY = 4 * 2**30
MAX_ANSWER = 2**30


def refuse_federation(query: str) -> None:
    """Raise if the query uses SERVICE, which would make this machine fetch an address of the visitor's choice.

    The store's own parser decides. Respelling the word keeps a query valid where it is part of a name, string, IRI or
    comment, and breaks it where it is the keyword. The new spelling is random, so no query can prepare for it.
    """
    word = "serv" + "".join(secrets.choice(string.ascii_lowercase) for _ in range(24))
    respelled, count = re.subn("(?i)service", word, query)
    if count:
        try:
            run(Store(), respelled)
        except InputError:
            raise InputError("The query uses SERVICE, which this endpoint does not allow, or is not valid.") from None


def _limit_resources() -> None:
    if sys.platform == "linux":
        import resource

        for kind, most in ((resource.RLIMIT_DATA, MAX_MEMORY), (resource.RLIMIT_FSIZE, MAX_ANSWER)):
            if not 0 <= resource.getrlimit(kind)[0] <= most:
                resource.setrlimit(kind, (most, most))


def main() -> None:
    request = json.load(sys.stdin)
    _limit_resources()
    try:
        refuse_federation(request["query"])
        dataset = {name: [NamedNode(iri) for iri in iris] for name, iris in request["dataset"].items()}
        answer = run(open_store(Path(request["folder"])), request["query"], **dataset)
    except (KgError, ValueError) as error:
        print(error, file=sys.stderr)
        sys.exit(REFUSED)
    name = request["graph_format" if isinstance(answer.results, QueryTriples) else "row_format"]
    sys.stdout.buffer.write(f"{(ROW_FORMATS | GRAPH_FORMATS)[name].media_type}\n".encode())
    answer.write(sys.stdout.buffer, name)


if __name__ == "__main__":
    main()

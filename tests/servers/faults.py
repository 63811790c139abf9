"""The bad replies that any service may send, and what the user must be told of each."""

from tests.servers.proxy import CUT, DROP, HANG, Reply

QUICK = {"retry_wait": 0, "retries": 1}
"""Service settings under which a test never waits."""

PASSING = {
    "429": (Reply(429, "Too many requests", {"Retry-After": "0"}), "429 'Too many requests'"),
    "429 as JSON": (Reply(429, '{"httpCode": 429, "httpReason": "Slow down"}'), "Slow down"),
    "500": (Reply(500, "It broke"), "500 'It broke'"),
    "502": (Reply(502, "<html><style>p {}</style><p>Bad gateway</p></html>"), "502 'Bad gateway'"),
    "503": (Reply(503, headers={"Retry-After": "Wed, 21 Oct 2015 07:28:00 GMT"}), "503"),
    "time-out": (HANG, "did not answer in time"),
    "broken connection": (DROP, "broke off"),
    "cut-off JSON": (CUT, "cut off"),
    "empty 200": (Reply(200), "cut off"),
}
LASTING = {
    "403": (Reply(403, "You are banned"), "403 'You are banned'"),
    "404": (Reply(404, "Not here"), "404 'Not here'"),
    "a day's wait": (Reply(429, headers={"Retry-After": "86400"}), "86400 s"),
    "text with 200": (Reply(200, "Identify your client first."), "Identify your client first"),
    "gateway error with 200": (Reply(200, '{"httpCode": 504, "httpReason": "upstream"}'), "upstream"),
    "other JSON with 200": (Reply(200, "[]"), "in place of"),
}


def settings_for(fault):
    """Only a test of the time-out may have a short one: a busy machine would trip it."""
    return QUICK | ({"timeout": 1} if fault is HANG else {})

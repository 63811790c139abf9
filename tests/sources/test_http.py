from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from kg.errors import InputError, ServiceError
from kg.settings.services import ServiceSettings
from kg.sources import http

WIKIMEDIA, OTHER = "https://en.wikipedia.org/w/api.php", "https://example.org/api.php"  # only ever parsed


class Clock:
    def __init__(self):
        self.now, self.waits = 1000.0, []

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.waits.append(round(seconds, 2))
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(http, "time", Clock())
    return http.time


def fail(status, headers=None, url=OTHER, **settings):
    with pytest.raises(ServiceError) as error:
        http.retry(lambda: http.check_status(status, headers or {}, "No\x1b[2J"), url, ServiceSettings(**settings))
    return str(error.value)


def test_retries_are_bounded_and_back_off(clock):
    assert "tried 5 times" in fail(503)
    assert clock.waits == [5, 10, 20, 40]


def test_retry_after_is_honoured_as_seconds_or_as_a_date(clock):
    fail(429, {"retry-after": "30"}, retries=1)
    fail(429, {"Retry-After": format_datetime(datetime.now(UTC) + timedelta(seconds=100), usegmt=True)}, retries=1)
    assert clock.waits == [30, pytest.approx(100, abs=10)]


@pytest.mark.parametrize(("status", "headers"), [(403, {}), (400, {}), (429, {"Retry-After": "3600"})])
def test_a_refusal_is_not_sent_again(clock, status, headers):
    assert str(status) in fail(status, headers)
    assert not clock.waits


def test_messages_hold_no_password_and_no_control_character(clock, caplog):
    said = fail(500, url="https://ann:secret@example.org/sparql?key=secret") + caplog.messages[0]
    assert "secret" not in said and "\x1b" not in said


@pytest.mark.parametrize("url", [WIKIMEDIA, "https://QUERY.wikidata.org./sparql"])
@pytest.mark.parametrize("contact", [None, " ", "me"])
def test_wikimedia_needs_a_contact(url, contact):
    with pytest.raises(InputError, match="--contact"):
        http.user_agent(url, contact)
    assert http.user_agent(OTHER, contact).startswith("kg/")


def test_the_contact_stays_inside_its_comment():
    assert "(Zo%C3%AB@example.org%29 X-Evil: %7Ba%7D)" in http.user_agent(WIKIMEDIA, "Zoë@example.org)\r\nX-Evil: {a}")


@pytest.mark.parametrize(
    ("url", "pause", "waits"),
    [(WIKIMEDIA, 0, [0.25, 5]), (OTHER, None, [0.25]), (OTHER, 3, [2.9, 1]), ("http://localhost/", None, [])],
)
def test_pace(clock, url, pause, waits):
    pace = http.Pace(url, ServiceSettings(pause=pause))
    for seconds in (0.1, 2, 0.1):
        with pace.turn():
            clock.now += seconds
    assert clock.waits == waits

"""Which redirects are allowed, and which site the consent page names for each."""

from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.oauth.redirects import site_of


@pytest.mark.parametrize(
    ("redirect", "site"),
    [
        ("https://Club.example", "https://club.example"),
        ("https://club.example:8443/a/b?c=d@e&f=%20", "https://club.example:8443"),
        ("https://xn--esko-fua.example/", "https://xn--esko-fua.example"),
        ("http://localhost:5173/", "http://localhost:5173"),
        ("http://127.0.0.1:49152/done", "http://127.0.0.1:49152"),
        ("http://[::1]/done", "http://[::1]"),
        ("cz.example.app:/done", "cz.example.app:"),
        ("cz.example.app://fero.example/", "cz.example.app:"),
    ],
)
def test_https_loopback_and_a_private_scheme_are_allowed(redirect, site):
    assert site_of(redirect) == site


@pytest.mark.parametrize(
    "redirect",
    [
        *("", "/back", "//club.example/", "club.example/back", "club.example:8080/back"),
        *("http://club.example/", "http://localhost.club.example/", "http://127.0.0.1.example/"),
        *("javascript:/**/alert(1)", "data:text/html,hello", "file:///tmp/a", "myapp://done"),
        *("https://good.example@club.example/", "https://club.example\\@good.example/"),
        *("https:///club.example", "https:/club.example", "https://club%2eexample/"),
        *("https://club.example/#part", "https://club.example/\n", " https://club.example/"),
        *("https://česko.example/", "https://\N{KELVIN SIGN}.example", "https://a.example:65536/"),
        pytest.param("https://club.example/" + "a" * 1000, id="long"),
    ],
)
def test_any_other_is_refused(redirect):
    assert site_of(redirect) is None


PIECES = st.sampled_from(["a.example", "localhost", "[::1]", "80", "%2f", *"/\\@:?#.;\t"])


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.sampled_from(["https://a.example", "http://localhost"]), st.lists(PIECES, max_size=4))
def test_the_site_that_is_named_is_the_one_that_a_url_parser_finds(start, pieces):
    redirect = start + "".join(pieces)

    if site := site_of(redirect):
        url = urlsplit(redirect)
        assert (site, url.username, url.fragment) == (f"{url.scheme}://{url.netloc}", None, "")

def test_the_page_has_a_strict_content_security_policy(api):
    policy = api.http.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert "*" not in policy


def test_a_file_is_compressed_and_not_sent_twice(api):
    first = api.http.get("/web/main.js")
    assert first.headers["content-encoding"] == "gzip"
    again = api.http.get("/web/main.js", headers={"if-none-match": first.headers["etag"]})
    assert again.status_code == 304


def test_nothing_but_the_client_is_served(api):
    for path in ("/web/%2e%2e/app.py", "/web/core/types.d.ts", "/web/%00", "/web/"):
        assert api.http.get(path).status_code == 404


def test_the_browser_itself_refuses_to_make_markup_of_a_string(visitor):
    person = visitor()
    page = person.open("/")
    with page.expect_console_message(lambda message: "TrustedHTML" in message.text):
        refused = page.evaluate("try { document.body.innerHTML = '<b>'; false } catch { true }")
    assert refused
    assert "TrustedHTML" in person.errors.pop()

## What any request can be refused for.

unauthorized-no_token = Send `Authorization: Bearer TOKEN`. POST /v1/players gives one.
unauthorized-bad_token = That token is wrong, revoked or expired. Get another.
unauthorized-bad_ticket = That ticket has expired or is for another stream. Get a new one.
missing_scope = That takes a token with the scope `{ $scope }`.
forbidden = You may not do that.
banned = This account is banned. Ask the server's operator.

malformed-not_http = The request is not valid HTTP.
malformed-parameter = Correct the parameter `{ $name }`: { $diagnostic }.
malformed-unknown_parameter =
    There is no parameter { QUOTED($name) } here. This route takes { $count ->
        [0] none
       *[other] { $accepted }
    }.
malformed-repeated_parameter = Give the parameter `{ $name }` only once.
malformed-long_url = Send a URL of { $longest } characters at most.
malformed-form = Send the file itself as the body, not a form.
malformed-incomplete_body = The body did not arrive whole.
malformed-key_length = An Idempotency-Key has 1 to { $longest } characters.
too_large = Send a body of { $kilobytes } KB at most.
headers_too_large = Send { $kilobytes } KB of headers at most.

not_found-not_an_id = The path holds something that is not an id.
not_found-route = There is no such route. /docs lists them all.
not_found-socket = There is no socket here.
method_not_allowed = This route does not take that method. /docs lists those that it does.
malformed-is_a_stream = That route is a stream. Send `follow` for it, and not `request`.
malformed-not_a_stream = That route is no stream. Send `request` for it, and not `follow`.
malformed-not_json_route = That route gives a file, which a socket cannot carry. Fetch it over HTTP.
malformed-feed_in_use = This socket already has a feed { $feed }. Give each `follow` an `id` of its own.
upgrade_required = Open this path as a WebSocket.

rate_limited =
    Too many { $limit ->
       *[requests] requests
        [anonymous_requests] requests without a valid token
        [busy_address] requests from a busy address
        [creating] things created
        [exports] replays and exports
        [downloads] downloads of records
        [new_players] new players
        [device_codes] codes for devices
        [user_codes] wrong codes
        [passwords] passwords
        [guesses] tries at one login
        [guesses_from_address] tries at one login from one address
    }: { $most } in { $minutes } min. Try again in { $retry_after } s.
too_many_streams-downloads = Too many downloads are under way. Let one finish, and try again.
too_many_streams = Too many streams are open. Close some.

overloaded = The server is too busy. Retry shortly, with the same key.
unavailable-database = The database is away. This may have taken effect: retry with the same key.
unavailable-stopping = The server is stopping.
internal_error = The server failed. Retry with the same key, or tell its host.

not_found-metrics = Metrics are off. The host can set FERO_METRICS_TOKEN.
unauthorized-metrics = Send FERO_METRICS_TOKEN as a bearer token.

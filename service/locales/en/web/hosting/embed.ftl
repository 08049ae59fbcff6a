### The standings on a club's own site, and the line that puts them there.

embed-title = Show on your website
embed-hint = Paste this line into your page’s HTML. The standings there keep themselves up to date.
embed-rows = Players to show
embed-division = Division to show
embed-snippet = The line to paste
embed-open-to-all = It links to this page, where anyone can sign up. To prevent that, make entry by invitation.
embed-preview = See how it looks
embed-reconnecting = No connection. Trying again…
embed-not-found = These standings were not found.

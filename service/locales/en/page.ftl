## What the web client's page says before its scripts have run.

page-stalled = Fero has not loaded yet. Check your connection, and reload the page.
page-no-script = Fero needs JavaScript.

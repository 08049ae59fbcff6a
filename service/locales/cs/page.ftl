## What the web client's page says before its scripts have run.

page-stalled = Fero se zatím nenačetlo. Zkontroluj připojení a obnov stránku.
page-no-script = Fero potřebuje JavaScript.

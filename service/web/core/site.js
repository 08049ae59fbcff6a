/** The server's address, with any prefix at which it is mounted, and without a final slash. */
export const site = new URL("../..", import.meta.url).href.slice(0, -1);

// Where /oauth/authorize sends a browser, with the app's query after the path.

import { consentPage } from "./consent.js";

/** @type {import("../core/types.js").Screen} */
export default function consentScreen({ signal }) {
  // The server must judge the query as the app spelt it, and that may hold another "?".
  return consentPage({ query: location.hash.replace(/^[^?]*\??/, "") }, signal);
}

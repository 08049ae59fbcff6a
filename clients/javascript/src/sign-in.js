// Sign in with Fero: OAuth's code flow with PKCE, its device flow, and revocation.

import { mayPass, Refused } from "./errors.js";
import { newKey, sha256 } from "./evidence.js";
import { Http } from "./http.js";
import { linked, sleep, throwIfAborted } from "./waiting.js";

/** @import { Api } from "./types.js" */

/**
 * Send the browser to `url`, and keep this in that browser's session until it is back.
 * @typedef {{ url: string, redirectUri: string, state: string, verifier: string }} PendingSignIn
 */
/**
 * The user opens `verification_uri` and types `user_code`, or opens the complete address.
 * @typedef {{ user_code: string, verification_uri: string, verification_uri_complete: string, expires_in: number }} DeviceCode
 */

const PENDING = "fero.sign-in";
const DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";
const TIMEOUT = 30_000;

/** Each way gives the user's token, or throws `Refused`, such as with `access_denied`. */
export class SignIn {
  #http;
  #clientId;
  #scope;
  /** @type {Record<string, string> | undefined} */
  #known;

  /**
   * @param {string} url The server's address.
   * @param {string} clientId Any name for your app. It needs no registration.
   * @param {Api["Token"]["scopes"]} [scopes] By default only `profile`, which sees no hand.
   */
  constructor(url, clientId, scopes = ["profile"]) {
    this.#http = new Http(url);
    this.#clientId = clientId;
    this.#scope = [scopes].flat().join(" ");
  }

  /** For a page: goes to the consent page, which comes back to this one. */
  async redirect() {
    const pending = await this.begin(location.origin + location.pathname);
    sessionStorage.setItem(PENDING, JSON.stringify({ ...pending, from: location.href }));
    location.assign(pending.url);
  }

  /**
   * For a page, as it loads: returns the token if it has just come back from `redirect`, and else
   * null. It puts the page's address back as it was.
   */
  async returned() {
    const { href, search } = location;
    const pending = JSON.parse(sessionStorage.getItem(PENDING) ?? "null");
    if (!pending || new URLSearchParams(search).get("state") !== pending.state) return null;
    sessionStorage.removeItem(PENDING);
    history.replaceState(history.state, "", pending.from);
    return this.finish(pending, href);
  }

  /**
   * For a web app's server: the first half. The browser comes back to `redirectUri`.
   * @param {string} redirectUri
   * @returns {Promise<PendingSignIn>}
   */
  async begin(redirectUri) {
    const [state, verifier] = [newKey(), newKey() + newKey()];
    const query = new URLSearchParams({
      response_type: "code",
      client_id: this.#clientId,
      redirect_uri: redirectUri,
      scope: this.#scope,
      state,
      code_challenge: base64url(await sha256(new TextEncoder().encode(verifier))),
      code_challenge_method: "S256",
    });
    const url = `${(await this.#metadata()).authorization_endpoint}?${query}`;
    return { url, redirectUri, state, verifier };
  }

  /**
   * For a web app's server: the second half.
   * @param {PendingSignIn} pending
   * @param {string} url Where the browser came back. Its path and query will do.
   */
  async finish({ redirectUri, state, verifier }, url) {
    const answer = Object.fromEntries(new URL(url, redirectUri).searchParams);
    if (answer.state !== state || answer.iss !== (await this.#metadata()).issuer)
      throw new Refused(400, { code: "invalid_request", detail: "This answers another sign-in." });
    if (!answer.code)
      throw new Refused(400, { code: answer.error, detail: "No access was given." });
    const proof = { code: answer.code, redirect_uri: redirectUri, code_verifier: verifier };
    return this.#token("authorization_code", proof);
  }

  /**
   * For terminals and chat bots: shows a code, and waits for the user to approve it.
   * @param {(code: DeviceCode) => unknown} [show] By default it prints the code.
   * @param {{ signal?: AbortSignal }} [options]
   */
  async onDevice(show = printCode, { signal } = {}) {
    const started = await this.#post("device_authorization_endpoint", { scope: this.#scope });
    let { device_code, interval = 5, ...code } = started;
    const expires = Date.now() + 1000 * code.expires_in;
    await show(code);
    for (;;) {
      await sleep(1000 * interval, signal);
      throwIfAborted(signal);
      try {
        return await this.#token(DEVICE_GRANT, { device_code });
      } catch (error) {
        const reason = error instanceof Refused && error.code;
        const away = mayPass(error) && Date.now() < expires;
        if (reason === "slow_down") interval += 5;
        else if (reason !== "authorization_pending" && !away) throw error;
      }
    }
  }

  /**
   * Signs the user out: the token stops working, and its streams end.
   * @param {string} token
   */
  async revoke(token) {
    await this.#post("revocation_endpoint", { token });
  }

  /** Refuses another server's, or this one could collect codes that were meant for that. */
  async #metadata() {
    this.#known ??= await this.#send("GET", "/.well-known/oauth-authorization-server");
    const server = this.#known ?? {};
    if (server.issuer !== new URL(this.#http.url).href.replace(/\/$/, ""))
      throw new Error(`To sign in, use the address ${server.issuer}, and not ${this.#http.url}`);
    return server;
  }

  /**
   * @param {string} grant_type
   * @param {Record<string, string>} fields
   * @returns {Promise<string>}
   */
  async #token(grant_type, fields) {
    return (await this.#post("token_endpoint", { grant_type, ...fields })).access_token;
  }

  /**
   * @param {string} endpoint Its name in the metadata.
   * @param {Record<string, string>} fields
   */
  async #post(endpoint, fields) {
    const { issuer, [endpoint]: url } = await this.#metadata();
    if (!url.startsWith(`${issuer}/`)) throw new Error(`${url} is not a part of ${issuer}`);
    const form = new URLSearchParams({ client_id: this.#clientId, ...fields });
    return this.#send("POST", url.slice(issuer.length), form);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {URLSearchParams} [body]
   * @returns {Promise<any>}
   */
  #send(method, path, body) {
    const { signal, abort } = linked(undefined, TIMEOUT);
    return this.#http.send({ method, path, body, signal }).finally(abort);
  }
}

/** @param {DeviceCode} code */
function printCode({ verification_uri, user_code }) {
  console.warn(`Open ${verification_uri} and enter ${user_code}`.replace(/\p{C}/gu, ""));
}

/** @param {Uint8Array} bytes */
function base64url(bytes) {
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Each way gives the user's token, or throws `Refused`, such as with `access_denied`. */
export class SignIn {
    /**
     * @param {string} url The server's address.
     * @param {string} clientId Any name for your app. It needs no registration.
     * @param {Api["Token"]["scopes"]} [scopes] By default only `profile`, which sees no hand.
     */
    constructor(url: string, clientId: string, scopes?: Api["Token"]["scopes"]);
    /** For a page: goes to the consent page, which comes back to this one. */
    redirect(): Promise<void>;
    /**
     * For a page, as it loads: returns the token if it has just come back from `redirect`, and else
     * null. It puts the page's address back as it was.
     */
    returned(): Promise<string | null>;
    /**
     * For a web app's server: the first half. The browser comes back to `redirectUri`.
     * @param {string} redirectUri
     * @returns {Promise<PendingSignIn>}
     */
    begin(redirectUri: string): Promise<PendingSignIn>;
    /**
     * For a web app's server: the second half.
     * @param {PendingSignIn} pending
     * @param {string} url Where the browser came back. Its path and query will do.
     */
    finish({ redirectUri, state, verifier }: PendingSignIn, url: string): Promise<string>;
    /**
     * For terminals and chat bots: shows a code, and waits for the user to approve it.
     * @param {(code: DeviceCode) => unknown} [show] By default it prints the code.
     * @param {{ signal?: AbortSignal }} [options]
     */
    onDevice(show?: (code: DeviceCode) => unknown, { signal }?: {
        signal?: AbortSignal;
    }): Promise<string>;
    /**
     * Signs the user out: the token stops working, and its streams end.
     * @param {string} token
     */
    revoke(token: string): Promise<void>;
    #private;
}
/**
 * Send the browser to `url`, and keep this in that browser's session until it is back.
 */
export type PendingSignIn = {
    url: string;
    redirectUri: string;
    state: string;
    verifier: string;
};
/**
 * The user opens `verification_uri` and types `user_code`, or opens the complete address.
 */
export type DeviceCode = {
    user_code: string;
    verification_uri: string;
    verification_uri_complete: string;
    expires_in: number;
};
import type { Api } from "./types.js";

// `npm run check` generates "fero-messages" from the English catalogue.
import type { Variables } from "fero-messages";
import type { Options, Route } from "../../client/types.js";

/** Takes only a key that exists, with exactly the variables that its message uses. */
export type Translate = <Key extends keyof Variables>(
  key: Key,
  ...variables: VariablesFor<Key>
) => string;

// The first case is an unknown key, so that tsc's error is about the key and not the variables.
type VariablesFor<Key extends keyof Variables> = keyof Variables extends Key
  ? [unknown?]
  : [Variables[Key]] extends [never]
    ? []
    : [Record<Variables[Key], string | number>];

export type { Api } from "../../client/types.js";

export type Download = <P extends Route<"get">>(
  route: P,
  options: Options<"get", P>,
  fileName: string,
) => Promise<void>;

/** What a screen is given. `signal` aborts when the player leaves it. */
export interface Visit {
  params: Record<string, string>;
  query: URLSearchParams;
  signal: AbortSignal;
  /** Replaces a screen that cannot go on with the page that says so, and offers to try again. */
  fail(error: unknown): void;
}

/** `bare` hides the navigation, for a television or a printer. */
export interface Page {
  title: string;
  content: Node;
  bare?: boolean;
}

export type Screen = (visit: Visit) => Promise<Page>;

// `npm run check` generates these two, from docs/openapi.json and from the English catalogue.
import type { components, paths } from "fero-api";
import type { Variables } from "fero-messages";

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

export type Api = components["schemas"];

type Method = "get" | "post" | "put" | "patch" | "delete";
type PathsFor<M extends Method> = {
  [P in keyof paths]: paths[P][M] extends undefined ? never : P;
}[keyof paths];

type Success<Operation> = Operation extends { responses: infer R }
  ? R[keyof R & (200 | 201)]
  : never;
type Content<Part, Type extends string> = Part extends { content: Record<Type, infer C> }
  ? C
  : never;

type Options<Operation> = (Operation extends { parameters: { path: infer P } }
  ? { path: P }
  : { path?: never }) &
  (Operation extends { parameters: { query?: infer Q } } ? { query?: Q } : unknown) & {
    body?: Operation extends { requestBody?: infer B }
      ? [Content<NonNullable<B>, "application/json">] extends [never]
        ? Blob
        : Content<NonNullable<B>, "application/json">
      : never;
    signal?: AbortSignal;
    /** The Idempotency-Key, for a request that may be repeated after a reload. */
    key?: string;
    /** Milliseconds for which the server may hold the request, on top of the usual timeout. */
    heldFor?: number;
  };

export type Send<M extends Method> = <P extends PathsFor<M>>(
  path: P,
  ...options: object extends Options<paths[P][M]> ? [Options<paths[P][M]>?] : [Options<paths[P][M]>]
) => Promise<Content<Success<paths[P][M]>, "application/json">>;

export type Download = <P extends PathsFor<"get">>(
  path: P,
  options: Options<paths[P]["get"]>,
  fileName: string,
) => Promise<void>;

/** The document gives these as the `contentSchema` of `data`, which the generator leaves out. */
interface Streams {
  "/v1/games/{game}/stream": Api["Message"];
  "/v1/players/me/stream": Api["News"];
  "/v1/tournaments/{tournament}/seating/stream": Api["Seating"];
}

export type Follow = <P extends keyof Streams>(
  path: P,
  options: Options<paths[P]["get"]> & { signal: AbortSignal },
  /** Return false once nothing more is to come. */
  onMessage: (message: Streams[P]) => unknown,
) => Promise<void>;

export interface AnyOptions {
  path?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | (string | number)[] | null | undefined>;
  body?: unknown;
  key?: string;
  heldFor?: number;
  signal?: AbortSignal;
}

/** What a screen is given. `signal` aborts when the player leaves it. */
export interface Visit {
  params: Record<string, string>;
  query: URLSearchParams;
  signal: AbortSignal;
}

/** `bare` hides the navigation, for a television or a printer. */
export interface Page {
  title: string;
  content: Node;
  bare?: boolean;
}

export type Screen = (visit: Visit) => Promise<Page>;

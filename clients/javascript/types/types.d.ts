import type { components, paths } from "../types/api.js";
/** The API's schemas by name, as in `Api["View"]`. */
export type Api = components["schemas"];
export type View = Api["View"];
export type Message = Api["Message"];
/** A command, whose `after` the library fills in. */
export type Move = WithoutAfter<Api["Command"]>;
type WithoutAfter<Command> = Command extends unknown ? Omit<Command, "after"> : never;
/** Is shown each new view, and returns a move, or nothing to have the least done for it. */
export type Bot = (view: BotView) => Move | Nothing | Promise<Move | Nothing>;
type Nothing = null | undefined | void;
export type BotView = View & {
    round: Api["RoundView"];
    you: Api["You"] & {
        plays: NonNullable<Api["You"]["plays"]>;
    };
};
/** Where secrets and hashes are kept. A `Map` is one. */
export interface Storage {
    get(key: string): string | null | undefined;
    set(key: string, value: string): unknown;
    delete(key: string): unknown;
    keys(): Iterable<string>;
}
/** What a player has kept of a game. Each hash is `SEQ:HASH`. */
export interface Kept {
    hashes: string[];
    /** The entropy that they revealed. */
    secret?: string;
    /** What each deal and each draw showed them, with its hash. */
    cards: {
        hash: string;
        seat: number;
        shown: string;
    }[];
    /** The hashes that they held when the server openly went back on its history. */
    withdrawn: string[];
    /** Whether any of it came while the game was still going on. */
    live: boolean;
    /** Who they are, if they played it on this storage. */
    player?: string;
}
/** What a record is checked against. With no `keys`, anyone could have signed it. */
export type Given = Partial<Kept> & {
    game?: string;
    keys?: string[];
};
/** What was proved of a sound record. */
export interface Verified {
    /** The version of the rules. */
    rules: number;
    /** Whether it is a practice game with decks of its creator's choosing. */
    arranged: boolean;
    /** The public keys that sealed it and its rulings. */
    signers: string[];
    /** What each seat gave to the deal. It is empty if there was none. */
    seats: {
        player: string;
        entropy: "in the deal" | "withheld" | "sent openly" | "none";
    }[];
    /** The seat that committed to your secret. */
    ownSeat: number | null;
    /** Whether your secret is in the deal, and a kept hash shows that the table was fixed first. */
    dealCovered: boolean;
    /** The events that are as you kept them. */
    kept: number[];
    /** Those that are not, and that the server admitted to losing. */
    lost: number[];
}
export interface Proof extends Verified {
    /** Whether the keys that sealed it were seen before it, are new, or are listed but not vouched. */
    key: "known" | "changed" | "unvouched";
    record: Api["Record"];
    evidence: Kept & Required<Pick<Given, "game" | "keys">>;
}
export type Method = "get" | "post" | "put" | "patch" | "delete";
export type Route<M extends Method> = {
    [P in keyof paths]: paths[P][M] extends undefined ? never : P;
}[keyof paths];
type Content<Part, Type extends string> = Part extends {
    content: Record<Type, infer C>;
} ? C : never;
type Success<Operation> = Operation extends {
    responses: infer R;
} ? R[keyof R] : never;
type Json<Part> = Content<Part, "application/json">;
export type Reply<M extends Method, P extends keyof paths> = Json<Success<paths[P][M]>>;
export type Query<M extends Method, P extends keyof paths> = paths[P][M] extends {
    parameters: {
        query?: infer Q;
    };
} ? NonNullable<Q> : never;
export type Body<M extends Method, P extends keyof paths> = paths[P][M] extends {
    requestBody?: infer B;
} ? [Json<NonNullable<B>>] extends [never] ? Blob : Json<NonNullable<B>> : never;
interface Sending {
    signal?: AbortSignal;
    /** The Idempotency-Key, for a request that you may repeat yourself, as after a reload. */
    key?: string;
    /** Milliseconds for which the server may hold the request, on top of the usual timeout. */
    heldFor?: number;
    /** Has a game's command answered with only its `seq`. `Game` does so for the moves it follows. */
    minimal?: boolean;
}
export type Options<M extends Method, P extends keyof paths> = Sending & (paths[P][M] extends {
    parameters: {
        path: infer Ids;
    };
} ? {
    path: Ids;
} : {
    path?: never;
}) & {
    query?: Query<M, P>;
    body?: Body<M, P>;
};
/** The options may be left out if none is required. */
type Arguments<M extends Method, P extends keyof paths> = object extends Options<M, P> ? [options?: Options<M, P>] : [options: Options<M, P>];
export type Send<M extends Method> = <P extends Route<M>>(route: P, ...options: Arguments<M, P>) => Promise<Reply<M, P>>;
type Item<P extends keyof paths> = [Reply<"get", P>] extends [{
    items: (infer I)[];
}] ? I : never;
type ListRoute = {
    [P in Route<"get">]: [Item<P>] extends [never] ? never : P;
}[Route<"get">];
export type Items = <P extends ListRoute>(route: P, ...options: Arguments<"get", P>) => AsyncGenerator<Item<P>, void>;
export type Streamed<P extends keyof paths> = Content<Success<paths[P]["get"]>, "text/event-stream">;
export type StreamRoute = {
    [P in Route<"get">]: [Streamed<P>] extends [never] ? never : P;
}[Route<"get">];
export type Follow = <P extends StreamRoute>(route: P, ...options: Arguments<"get", P>) => AsyncGenerator<Streamed<P>, void>;
export interface AnyOptions extends Sending {
    path?: Record<string, string | number>;
    query?: Record<string, string | number | boolean | (string | number)[] | null | undefined>;
    body?: unknown;
}
/** A request, whatever carries it. `path` includes the query. */
export interface Request {
    method: string;
    path: string;
    body?: unknown;
    key?: string;
    token?: string;
    language?: string;
    minimal?: boolean;
    signal?: AbortSignal;
}
/** Carries requests and streams, once each. Retrying and resuming are the client's work. */
export interface Transport {
    /** Returns the reply's JSON. */
    send(request: Request): Promise<unknown>;
    /** Passes on a stream's messages until it ends. Returns whether nothing more is to come. */
    stream(request: Request & {
        signal: AbortSignal;
    }): AsyncGenerator<unknown, boolean>;
}
export {};

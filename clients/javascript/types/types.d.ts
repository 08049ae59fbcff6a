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

import { effect, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Acted, GameInfo, Table } from "../generated/table";
import { ROOT, TV_CODE } from "../ui/address";
import { language, t } from "../ui/language";
import { toast } from "../ui/toast";
import { hostTokens, inHand, me, tokenOf, tokens, tokensAt } from "./settings";

/** The server said no, or with status 0 could not be reached. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly status = 0,
    readonly rule?: string,
  ) {
    super(message);
  }
}

const DOWNLOAD_MS = 60_000;

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** The token of my seat: on a shared device, of whoever is holding it. */
export const seatToken = (code: string) => inHand.get(code) ?? tokens.peek()[code];

/** At a table I am my seat, if I have one, and anywhere else my player. */
function tokenFor(route: string) {
  const code = /^\/tables\/(\w+)/.exec(route)?.[1];
  return code ? seatToken(code) : me.peek()?.token;
}

export async function api<T>(
  method: Method,
  route: string,
  body?: object,
  token = tokenFor(route),
  moreHeaders: Record<string, string> = {},
): Promise<T> {
  const headers = new Headers({ "Accept-Language": language.peek(), ...moreHeaders });
  const raw = body instanceof Blob;
  if (body && !raw) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const tv = TV_CODE && `${route.includes("?") ? "&" : "?"}tv=${encodeURIComponent(TV_CODE)}`;
  const response = await fetch(`${ROOT}/api${route}${tv}`, {
    method,
    headers,
    body: raw ? body : JSON.stringify(body),
  }).catch(() => null);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer !== undefined) return answer;
  const message = answer?.error ?? t("unreachable");
  throw new Refused(message, response?.status, answer?.rule);
}

/** A request about one table, made from my seat if I have one. */
export const atTable = <T = Table>(code: string, method: Method, route = "", body?: object) =>
  api<T>(method, `/tables/${code}${route}`, body);

/** Play an action. The socket will bring the table, so the answer has only its version. */
export const sendMove = (code: string, move: { version: number; action: unknown }) =>
  api<Acted>("POST", `/tables/${code}/actions`, move, seatToken(code), {
    Prefer: "return=minimal",
  });

/** Post the same thing from each seat at this device, for as long as `more` says. */
export async function asEverySeat(
  code: string,
  route: string,
  body: object,
  more: (table: Table) => boolean,
) {
  for (const token of tokensAt(code)) {
    const table = await api<Table>("POST", `/tables/${code}${route}`, body, token).catch(complain);
    if (!table || !more(table)) return;
  }
}

/** Add this device's randomness to the deal to come. The game goes on without it if this fails. */
export function contribute(code: string) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const entropy = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return atTable(code, "POST", "/entropy", { entropy }).catch(() => null);
}

export function complain(error: unknown) {
  if (!(error instanceof Refused)) throw error;
  toast(error.message);
}

/** Make a change as the host, if that seat is here. The socket will bring its outcome. */
export const change = (code: string, method: Method, route: string, body?: object) =>
  api<Table>(method, `/tables/${code}${route}`, body, hostTokens.get(code)).catch(complain);

/** Change or leave a seat, as that seat if this device holds it, and otherwise as the host. */
export function changeSeat(table: Table, seat: number, method: Method, body?: object) {
  const token = tokenOf(table, seat) ?? tokenOf(table, table.host);
  return api<Table>(method, `/tables/${table.code}/seats/${seat}`, body, token).catch(complain);
}

/** Save what a route answers as a file. A plain link could carry no token. */
export async function download(route: string, name: string, token?: string) {
  const answer = await api("GET", route, undefined, token).catch(complain);
  if (!answer) return;
  const href = URL.createObjectURL(
    new Blob([JSON.stringify(answer)], { type: "application/json" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** What a route answers: undefined while waiting, and null after a refusal, which is shown. */
export function useAnswer<T>(route: string, askAgainFor?: unknown): T | null | undefined {
  const [got, set] = useState<{ route: string; answer: T | null }>();
  useEffect(() => {
    api<T>("GET", route).then(
      (answer) => set({ route, answer }),
      (error) => {
        set({ route, answer: null });
        complain(error);
      },
    );
  }, [route, askAgainFor ?? null, language.value]);
  return got?.route === route ? got.answer : undefined;
}

const RETRY_MS = 2000;

/** Fetch what a page can't do without, for as long as it takes. Returns a way to give up. */
export function insist<T>(route: string, then: (answer: T) => void): () => void {
  let wanted = true;
  const ask = () =>
    api<T>("GET", route).then(
      (answer) => wanted && then(answer),
      () => wanted && setTimeout(ask, RETRY_MS),
    );
  void ask();
  return () => {
    wanted = false;
  };
}

export const games = signal<GameInfo[] | null>(null);
effect(() => {
  void language.value;
  return insist<GameInfo[]>("/games", (all) => {
    games.value = all;
  });
});

export const gameOf = (table: Table) => games.value?.find((game) => game.id === table.game);

import { t } from "@lingui/core/macro";
import type { Player } from "../api/game.ts";
import { isolate } from "../names.ts";

/** Whether a name is what the app calls those who have none of their own, in English or in the language shown. */
function isRole(name: string): boolean {
  const own = plain(name);
  return (
    /^(computer.*|you|freeseat|formerplayer|player\d)$/.test(own) ||
    own.startsWith(plain(t`Computer`)) ||
    [t`You`, t`Free seat`, t`Former player`, numberedPlayer(Number(own.at(-1)))].some((role) => plain(role) === own)
  );
}

export function numberedPlayer(number: number): string {
  return t`Player ${number}`;
}

/** A player's name, neither isolated nor tagged. The server names a deleted player in English. */
export function bareName(player: Player): string {
  return isDeleted(player) ? t`Former player` : player.name;
}

export function isDeleted(player: Player | null): boolean {
  return player?.id === "deleted";
}

/** Each player once. */
export function distinct(players: Player[]): Player[] {
  return [...new Map(players.map((player) => [player.id, player])).values()];
}

export function isGuest(player: Player | null): boolean {
  return player?.isGuest === true && !isDeleted(player);
}

/**
 * A player's name for a sentence. A guest may choose any name, so one that could be taken for someone in
 * `company`, or for the computer, comes with a tag: "Ann (guest K3F)".
 */
export function playerName(player: Player, company: Player[]): string {
  const name = isolate(bareName(player));
  if (!player.isGuest) return isRole(player.name) ? t`${name} (account)` : name;
  const tag = guestTag(player, company);
  return tag ? t`${name} (guest ${tag})` : name;
}

/** Three characters that are the same for this guest in every game, if their name is not enough. */
export function guestTag(player: Player, company: Player[]): string | undefined {
  if (!isGuest(player)) return undefined;
  const { id, name } = player;
  const own = plain(name);
  const hasTwin = company.some((other) => other.id !== id && plain(other.name) === own);
  const mixesScripts = /\p{Script=Latin}/u.test(name) && /[\p{Script=Cyrillic}\p{Script=Greek}]/u.test(name);
  const hasBrackets = /\p{Ps}/u.test(name);
  return hasTwin || mixesScripts || hasBrackets || isRole(name) ? id.slice(0, 3).toUpperCase() : undefined;
}

/** The name given to a seat at one screen, with the seat's number if it could be taken for one of `others` or a role. */
export function givenName(name: string, seat: number, others: string[]): string {
  const own = plain(name);
  const isOwnNumber = own === `player${seat}` || own === plain(numberedPlayer(seat));
  const unclear = !isOwnNumber && (isRole(name) || others.some((other) => plain(other) === own));
  return unclear ? t`${{ name: isolate(name) }} (player ${seat})` : isolate(name);
}

/** A name without what a hurried reader overlooks: case, accents, spaces and punctuation. */
function plain(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{P}\p{Z}\p{C}]/gu, "");
}

import type { Player } from "../api/game.ts";
import { isolate } from "../names.ts";

/** What the app calls those who have no name of their own. */
const roles = /^(computer.*|you|freeseat|formerplayer|player\d)$/;

export function isDeleted(player: Player | null): boolean {
  return player?.id === "deleted";
}

export function isGuest(player: Player | null): boolean {
  return player?.isGuest === true && !isDeleted(player);
}

/**
 * A player's name for a sentence. A guest may choose any name, so one that could be taken for someone in
 * `company`, or for the computer, comes with a tag: "Ann (guest K3F)".
 */
export function playerName(player: Player, company: Player[]): string {
  const name = isolate(player.name);
  if (!player.isGuest) return roles.test(plain(player.name)) ? `${name} (account)` : name;
  const tag = guestTag(player, company);
  return tag ? `${name} (guest ${tag})` : name;
}

/** Three characters that are the same for this guest in every game, if their name is not enough. */
export function guestTag(player: Player, company: Player[]): string | undefined {
  if (!isGuest(player)) return undefined;
  const { id, name } = player;
  const hasTwin = company.some((other) => other.id !== id && plain(other.name) === plain(name));
  const mixesScripts = /\p{Script=Latin}/u.test(name) && /[\p{Script=Cyrillic}\p{Script=Greek}]/u.test(name);
  const hasBrackets = /\p{Ps}/u.test(name);
  return hasTwin || mixesScripts || hasBrackets || roles.test(plain(name)) ? id.slice(0, 3).toUpperCase() : undefined;
}

/** The name given to a seat at one screen, with the seat's number if it could be taken for one of `others` or a role. */
export function givenName(name: string, seat: number, others: string[]): string {
  const own = plain(name);
  const unclear = own !== `player${seat}` && (roles.test(own) || others.some((other) => plain(other) === own));
  return unclear ? `${isolate(name)} (player ${seat})` : isolate(name);
}

/** A name without what a hurried reader overlooks: case, accents, spaces and punctuation. */
function plain(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{P}\p{Z}\p{C}]/gu, "");
}

import { hasCode, isTransient } from "../api/errors.ts";
import { recheck, session } from "../api/session.ts";
import { createRecords, type Records } from "../store.ts";

/** Something that this browser keeps for one player, and hides from whoever else signs in. */
export interface Belonging {
  /** Null at an open table, where it is anyone's. */
  playerId: string | null;
  /** By the device's clock. */
  madeAt: number;
}

const keptForMs = 30 * 86_400_000;

// Listed here, so that those of a page whose code was never fetched are forgotten too.
const kinds = {
  move: createRecords<Belonging>("move"),
  draft: createRecords<Belonging>("draft"),
  message: createRecords<Belonging>("message"),
  writing: createRecords<Belonging>("writing"),
  refusal: createRecords<Belonging>("refusal"),
};

function forget(unwanted: (belonging: Belonging) => boolean) {
  for (const records of Object.values(kinds)) records.removeAll(unwanted);
}

export function forgetOldBelongings() {
  forget(({ madeAt }) => Date.now() - madeAt > keptForMs);
}

export function forgetBelongingsOf(playerId: string) {
  forget((belonging) => belonging.playerId === playerId);
}

export function belongings<T extends Belonging>(kind: keyof typeof kinds): Records<T> {
  return kinds[kind] as Records<T>;
}

/** Marks something as the viewer's, and as later than `earlier` even if the clock has gone back. */
export function stamp(earlier: Belonging[] = []): Belonging {
  return {
    playerId: session.get().viewer?.id ?? null,
    madeAt: Math.max(Date.now(), ...earlier.map(({ madeAt }) => madeAt + 1)),
  };
}

export function isViewers({ playerId }: Belonging): boolean {
  return playerId === null || playerId === session.get().viewer?.id;
}

/** The viewer's own among these, oldest first. */
export function viewers<T extends Belonging>(all: T[]): T[] {
  return all.filter(isViewers).sort((a, b) => a.madeAt - b.madeAt);
}

/** Whether something that failed to be sent should wait and be sent again. */
export async function mayYetPass(sent: Belonging, error: unknown): Promise<boolean> {
  // Another tab may just have changed the cookie, and then the refusal was meant for someone else.
  if (hasCode(error, "FORBIDDEN", "NOT_YOUR_TURN")) await recheck();
  return isTransient(error) || hasCode(error, "RATE_LIMITED", "UNAUTHENTICATED") || !isViewers(sent);
}

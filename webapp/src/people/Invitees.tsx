import { t } from "@lingui/core/macro";
import { useId } from "react";
import type { Player } from "../api/game.ts";
import { distinct, playerName } from "../play/players.ts";
import { Field } from "../ui/Form.tsx";
import { findAccount, usernameField } from "./accounts.ts";
import { usePeople } from "./usePeople.ts";

/** Whom a friend's seat is for. With neither, it is for whoever opens the link. */
export interface Invitee {
  player?: Player;
  username?: string;
}

export function isByLink({ player, username }: Invitee): boolean {
  return !player && username === undefined;
}

/** The `invite` of a new game. */
export function idsOf(invitees: Invitee[]): Promise<string[]> {
  const named = invitees.filter((invitee) => !isByLink(invitee));
  return Promise.all(named.map(async ({ player, username = "" }) => (player ?? (await findAccount(username))).id));
}

const labels = () => [
  [t`First friend`, t`First friend’s username`],
  [t`Second friend`, t`Second friend’s username`],
  [t`Third friend`, t`Third friend’s username`],
];
const byUsername = "@";

/** Asks whom each friend's seat of a new game is for. */
export function Invitees({ invitees, onChange }: { invitees: Invitee[]; onChange(invitees: Invitee[]): void }) {
  const id = useId();
  const known = usePeople().people.map(({ player }) => player);
  const chosen = invitees.flatMap(({ player }) => player ?? []);
  const company = distinct([...known, ...chosen]);

  return invitees.map(({ player, username }, index) => {
    const [label, usernameLabel = t`Their username`] = (invitees.length > 1 && labels()[index]) || [t`Who to invite`];
    const offered = company.filter((other) => other.id === player?.id || !chosen.some(({ id }) => id === other.id));
    const set = (invitee: Invitee) => onChange(invitees.with(index, invitee));
    const choose = (value: string) =>
      set(value === byUsername ? { username: "" } : { player: company.find(({ id }) => id === value) });
    return (
      <div key={label} className="form">
        <div className="field">
          <label htmlFor={id + index}>{label}</label>
          <select
            id={id + index}
            value={player?.id ?? (username === undefined ? "" : byUsername)}
            onChange={(event) => choose(event.target.value)}
          >
            <option value="">{t`Someone by link`}</option>
            <option value={byUsername}>{t`Someone by username`}</option>
            {offered.length > 0 && (
              <optgroup label={t`People you play with`}>
                {offered.map((other) => (
                  <option key={other.id} value={other.id}>
                    {playerName(other, company)}
                  </option>
                ))}
              </optgroup>
            )}
          </select>
        </div>
        {username !== undefined && (
          <Field
            label={usernameLabel}
            value={username}
            onChange={(event) => set({ username: event.target.value })}
            {...usernameField}
          />
        )}
      </div>
    );
  });
}

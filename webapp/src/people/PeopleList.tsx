import "./people.css";
import { t } from "@lingui/core/macro";
import { type ReactNode, useState } from "react";
import type { Player } from "../api/game.ts";
import { useViewer } from "../api/session.ts";
import { playerName } from "../play/players.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Field, Form, textOf } from "../ui/Form.tsx";
import { Failure } from "../ui/Notice.tsx";
import { useHistoryState } from "../ui/useHistoryState.ts";
import { findAccount, usernameField } from "./accounts.ts";
import { UnblockButton } from "./blocking.tsx";
import { Person } from "./Person.tsx";
import { usePeople } from "./usePeople.ts";

const atFirst = 6;

/** Draws the buttons that invite a player. */
type Invite = (player: Player, name: string) => ReactNode;

/** The people whom the viewer plays with. A guest who has met nobody is shown nothing. */
export function PeopleList({ invite }: { invite: Invite }) {
  const viewer = useViewer();
  const { people, blocked, error, reload } = usePeople();
  const [all, setAll] = useHistoryState("allPeople", false);
  const [finding, setFinding] = useState(false);
  const company = [...people.map(({ player }) => player), ...blocked];
  if (viewer?.isGuest && company.length === 0 && !error) return null;

  return (
    <section className="shelf" aria-label={t`People you play with`}>
      <h2>{t`People you play with`}</h2>
      {error && <Failure error={error} onRetry={reload} />}
      {!error && (
        <p className="people-hint">
          {people.length > 0 ? t`Choose a game to invite them to it.` : t`Those you play will be listed here.`}
        </p>
      )}
      {people.length > 0 && (
        <ul className="people">
          {people.slice(0, all ? undefined : atFirst).map(({ player, record }) => {
            const name = playerName(player, company);
            return (
              <Person key={player.id} player={player} name={name} record={record}>
                {invite(player, name)}
              </Person>
            );
          })}
        </ul>
      )}
      <div className="buttons">
        {people.length > atFirst && (
          <button type="button" className="button quiet" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? t`Show fewer people` : t`Show all ${{ count: people.length }} people`}
          </button>
        )}
        <button type="button" className="button quiet" onClick={() => setFinding(true)}>
          {t`Invite by username`}
        </button>
      </div>
      {blocked.length > 0 && (
        <details className="blocked">
          <summary>{t`Blocked players (${{ count: blocked.length }})`}</summary>
          <ul>
            {blocked.map((player) => (
              <li key={player.id}>
                <span>{playerName(player, company)}</span>
                <UnblockButton id={player.id} name={playerName(player, company)} />
              </li>
            ))}
          </ul>
        </details>
      )}
      {finding && <Finder invite={invite} onClose={() => setFinding(false)} />}
    </section>
  );
}

function Finder({ invite, onClose }: { invite: Invite; onClose(): void }) {
  const [found, setFound] = useState<Player>();
  const name = found && playerName(found, []);
  return (
    <Dialog title={t`Invite by username`} onClose={onClose}>
      <Form action={t`Find`} inline onSubmit={(values) => findAccount(textOf(values, "username")).then(setFound)}>
        <Field label={t`Their username`} name="username" onChange={() => setFound(undefined)} {...usernameField} />
      </Form>
      <p role="status">
        {name ? t`Choose a game to invite ${name} to it.` : t`Anyone with an account can be invited, and so can a bot.`}
      </p>
      {found && name && invite(found, name)}
    </Dialog>
  );
}

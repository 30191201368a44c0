import { plural, t } from "@lingui/core/macro";
import type { ResultOf } from "gql.tada";
import { useState } from "react";
import { send } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";
import { isolate } from "../names.ts";
import { Choice, Field, Form, textOf } from "../ui/Form.tsx";
import { dateOf, duration } from "../wording.ts";
import { change } from "./changes.ts";
import { LinkDialog } from "./LinkDialog.tsx";
import { PagedList } from "./PagedList.tsx";
import { Removal } from "./Removal.tsx";

const HostInvitations = graphql(`query HostInvitations($first: Int!, $offset: Int!) {
  items: hostInvitations(first: $first, offset: $offset) { id note uses maxUses expiresAt }
}`);
const CreateInvitation = graphql(`mutation CreateInvitation($note: String!, $days: Int, $maxUses: Int) {
  createInvitation(note: $note, days: $days, maxUses: $maxUses) { code }
}`);
const WithdrawInvitation = graphql("mutation WithdrawInvitation($id: ID!) { withdrawInvitation(id: $id) }");

type Invitation = ResultOf<typeof HostInvitations>["items"][number];

const day = 86_400;

export function Invitations() {
  const [days, setDays] = useState("7");
  const [code, setCode] = useState("");

  async function create(values: FormData, form: HTMLFormElement) {
    const people = textOf(values, "people");
    const terms = {
      note: textOf(values, "note"),
      days: days === "forever" ? null : Number(days),
      maxUses: people ? Number(people) : null,
    };
    setCode((await change(() => send(CreateInvitation, terms))).createInvitation.code);
    for (const field of form.querySelectorAll<HTMLInputElement>("input:not([type=radio])")) field.value = "";
  }

  return (
    <>
      <Form action={t`Make an invitation`} onSubmit={create}>
        <div className="host-terms">
          <Field label={t`Who is it for? (optional)`} name="note" autoComplete="off" />
          <Field
            label={t`How many people?`}
            name="people"
            type="number"
            min={1}
            max={10_000}
            placeholder={t`Any number`}
          />
          <Choice
            label={t`How long does it work?`}
            options={{ 1: duration(day), 7: duration(7 * day), 30: duration(30 * day), forever: t`Always` }}
            value={days}
            onChange={setDays}
          />
        </div>
      </Form>
      <PagedList
        query={HostInvitations}
        empty={t`No invitations. A member’s link to a game lets people in too.`}
        keyOf={({ id }) => id}
      >
        {(invitation) => <Row invitation={invitation} />}
      </PagedList>
      {code && (
        <LinkDialog
          title={t`Your invitation`}
          path={`/join#${code}`}
          note={t`Copy the link now: it can’t be shown again.`}
          onClose={() => setCode("")}
        />
      )}
    </>
  );
}

function Row({ invitation: { id, note, uses, maxUses, expiresAt } }: { invitation: Invitation }) {
  return (
    <>
      <div>
        <bdi>{note || t`Invitation`}</bdi>
        <small>
          {maxUses ? t`${uses} of ${maxUses} used` : plural(uses, { one: "Used # time", other: "Used # times" })}
        </small>
        {expiresAt && (
          <small>{t`Until ${{ date: dateOf(new Date(expiresAt), { dateStyle: "medium", timeStyle: "short" }) }}`}</small>
        )}
      </div>
      <Removal
        action={t({ message: "Withdraw", context: "an invitation to the server" })}
        question={note ? t`Withdraw “${{ name: isolate(note) }}”?` : t`Withdraw this invitation?`}
        warning={t`Its link stops working. Those who have used it stay.`}
        request={() => send(WithdrawInvitation, { id })}
      />
    </>
  );
}

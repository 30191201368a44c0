import { t } from "@lingui/core/macro";
import type { ResultOf } from "gql.tada";
import { useState } from "react";
import { send } from "../api/client.ts";
import { useServerNow } from "../api/clock.ts";
import { graphql } from "../api/graphql.ts";
import { insist } from "../api/retry.ts";
import { useShareAddress, warningAbout } from "../api/useShareAddress.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { QrCode } from "../ui/QrCode.tsx";

const CreateDeviceLink = graphql("mutation CreateDeviceLink { createDeviceLink { code expiresAt } }");

type DeviceLink = ResultOf<typeof CreateDeviceLink>["createDeviceLink"];

const tickMs = 1000;

export function OtherDevice() {
  const [link, setLink] = useState<DeviceLink>();
  const title = t`Use on another device`;
  const create = async () => setLink((await insist(() => send(CreateDeviceLink, {}))).createDeviceLink);
  return (
    <section className="card">
      <h2>{t`Your other devices`}</h2>
      <p>{t`A link signs another phone, tablet or computer in as you, with all your games. This one stays signed in.`}</p>
      <Form action={title} onSubmit={create} />
      {link && (
        <Dialog title={title} onClose={() => setLink(undefined)}>
          <Shown link={link} onRenew={create} />
        </Dialog>
      )}
    </section>
  );
}

function Shown({ link, onRenew }: { link: DeviceLink; onRenew(): Promise<void> }) {
  const address = useShareAddress(`/link#${link.code}`);
  const expired = useServerNow(tickMs) >= Date.parse(link.expiresAt);
  return (
    <>
      <p role="status">
        {expired
          ? t`This link has expired.`
          : t`Scan the code or open the link on the other device. It works once, for ten minutes. Whoever uses it becomes you, so keep it to yourself.`}
      </p>
      {expired ? (
        <Form action={t`Make a new link`} onSubmit={onRenew} />
      ) : (
        <>
          <QrCode address={address} label={t`QR code of your sign-in link`} />
          <CopyField label={t`Your sign-in link`} value={address} hint={warningAbout(address)} action={t`Copy link`} />
          <small>{t`For Parlor on an iPhone’s home screen, copy the link and paste it there, under “Sign in”.`}</small>
        </>
      )}
    </>
  );
}

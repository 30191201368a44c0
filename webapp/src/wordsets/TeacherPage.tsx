import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import { Link } from "wouter";
import { entrancePath, setPath } from "../addresses.ts";
import { useViewer } from "../api/session.ts";
import { useShareAddress, warningAbout } from "../api/useShareAddress.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { usePageTitle } from "../ui/pageTitle.ts";
import { QrCode } from "../ui/QrCode.tsx";
import { ShareButton } from "../ui/ShareButton.tsx";
import { RemovedPupils } from "./Pupils.tsx";
import { ResultGrid } from "./ResultGrid.tsx";
import { SetActions } from "./SetActions.tsx";
import type { SetProps, WordSet } from "./set.ts";
import { pupilCount, wordCount } from "./wording.ts";

export default function TeacherPage({ set, receive }: SetProps) {
  usePageTitle(set.title);
  const misses = plural({ count: set.maxTries }, { other: "# misses allowed" });
  return (
    <div className="page">
      <div className="page-heading">
        <h1 dir="auto">{set.title}</h1>
        <p>{[wordCount(set.size), misses, pupilCount(set.results.length)].join(" · ")}</p>
      </div>
      <div className="set-columns set-desk">
        <div className="page">
          {set.isOpen ? (
            <ClassLink set={set} />
          ) : (
            <p className="empty">{t`This set is closed. Pupils can see their own results, but cannot play.`}</p>
          )}
        </div>
        <div className="page">
          <section className="card" aria-label={t`Results`}>
            <h2>{t`Results`}</h2>
            {set.results.length > 0 ? (
              <ResultGrid set={set} receive={receive} />
            ) : (
              <p>{t`Each pupil appears here as they start.`}</p>
            )}
            {set.removed.length > 0 && <RemovedPupils set={set} receive={receive} />}
          </section>
          <SetActions set={set} receive={receive} />
          {useViewer()?.isGuest && (
            <small>
              <Trans>
                Only this browser can open these results.{" "}
                <Link href={entrancePath("/sign-up", setPath(set.id))}>Create an account</Link> to reach them from
                anywhere.
              </Trans>
            </small>
          )}
        </div>
      </div>
    </div>
  );
}

function ClassLink({ set }: { set: WordSet }) {
  const url = useShareAddress(setPath(set.id));
  const [enlarged, setEnlarged] = useState(false);
  const code = <QrCode address={url} label={t`QR code of the link for the class`} />;
  return (
    <section className="card" aria-label={t`Link for the class`}>
      {code}
      <CopyField label={t`Link for the class`} value={url} hint={warningAbout(url)} action={t`Copy link`}>
        <button type="button" className="button" onClick={() => setEnlarged(true)}>
          <Icon name="zoomIn" />
          {t`Fill the screen`}
        </button>
        <ShareButton title={set.title} url={url} />
      </CopyField>
      {enlarged && (
        <Dialog title={set.title} onClose={() => setEnlarged(false)}>
          <div className="set-poster">
            {code}
            <p>{url}</p>
            <p role="status">{pupilCount(set.results.length)}</p>
          </div>
        </Dialog>
      )}
    </section>
  );
}

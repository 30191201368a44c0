import { t } from "@lingui/core/macro";
import { type ComponentType, lazy, type ReactNode, Suspense } from "react";

/** A part of a page whose code is fetched when it is first shown. If that fails, `Instead` takes its place. */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  Instead: () => ReactNode = Missing,
) {
  const Part = lazy<ComponentType<Props>>(() => load().catch(() => ({ default: Instead })));
  return (props: Props) => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}

function Missing() {
  return (
    <div className="empty" role="alert">
      <p>{t`This part of the page didn’t load.`}</p>
      <button type="button" className="button" onClick={() => location.reload()}>
        {t`Reload`}
      </button>
    </div>
  );
}

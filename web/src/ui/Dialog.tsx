import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { t } from "../text/words";
import { Button, IconButton } from "./Button";

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A sheet over the screen. It is open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("textarea, input[type=text]")?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={heading} onCancel={onClose}>
      <div className="pile">
        <div className="spread unbroken">
          <h2 id={heading}>{title}</h2>
          <IconButton icon="close" label={t("Close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Props {
  /** The button that goes ahead, named for what it does. */
  action: string;
  isDanger?: boolean;
  onConfirm: () => void;
}

export function Confirm({ action, isDanger = false, onConfirm, children, ...dialog }: ConfirmProps): ReactElement {
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div className="buttons">
        <Button onClick={dialog.onClose}>{t("Cancel")}</Button>
        <Button look={isDanger ? "danger" : "main"} onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

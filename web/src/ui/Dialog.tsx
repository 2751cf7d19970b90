import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import Close from "~icons/lucide/x";
import { closeOnBack } from "./backButton";
import { Relay } from "./Relay";

interface Props {
  title: string;
  /** Called on Escape, Back, the close button or a tap outside. Without it, the dialog stays. */
  onClose?(): void;
  /** A drawer comes in from the side. The others are sheets at the bottom of a phone. */
  shape?: "card" | "wide" | "drawer";
  /** Buttons that stay in sight while the body scrolls. */
  footer?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is rendered. It hands the focus back when it goes. */
export function Dialog({ title, onClose, shape = "card", footer, children, ...rest }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  // Selecting text can end on the backdrop, which is no wish to close.
  const pressedOutside = useRef(false);
  const titleId = useId();

  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current?.()), []);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    if (!dialog?.querySelector("[autofocus]")) dialog?.focus();
    return () => dialog?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's way, through onCancel
    <dialog
      ref={ref}
      class={`ui-dialog ${shape} ${rest.class ?? ""}`}
      aria-labelledby={titleId}
      tabIndex={-1}
      onCancel={(event) => {
        // A file input fires "cancel" too, when its chooser is dismissed.
        if (event.target !== ref.current) return;
        event.preventDefault();
        onClose?.();
      }}
      // A browser closes a dialog on a second Escape, whatever the page says.
      onClose={() => ref.current?.isConnected && ref.current.showModal()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === ref.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === ref.current && onClose?.()}
    >
      <div class="ui-dialog-head">
        <h2 id={titleId}>{title}</h2>
        {onClose && (
          <button type="button" class="button quiet icon" aria-label="Close" onClick={onClose}>
            <Close />
          </button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div class="ui-dialog-body" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="ui-dialog-foot">{footer}</div>}
      <Relay />
    </dialog>
  );
}

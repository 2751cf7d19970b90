import type { ComponentChildren } from "preact";

interface Props {
  id?: string;
  class?: string;
  onSubmit(): void;
  children: ComponentChildren;
}

/** A form that stays on the page. */
export function Form({ id, onSubmit, children, ...rest }: Props) {
  return (
    <form
      id={id}
      class={rest.class ?? "sh-stack"}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

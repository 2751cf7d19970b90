import { useState } from "preact/hooks";
import { useTask } from "../hooks";
import { request } from "../net/api";
import { Form } from "../parts/Form";
import { Problem } from "../parts/Notice";
import { CODE_LENGTH, go, paths, type Route, redirect } from "../route";
import { readCode, readLink } from "./readCode";

export function JoinByCode() {
  const [text, setText] = useState("");
  const [pasted, setPasted] = useState<Route | null>(null);
  const task = useTask();
  const code = readCode(text);

  function tidy(field: HTMLInputElement) {
    const link = readLink(field.value);
    if (link?.page === "personal") return redirect(paths.personal(link.payload));
    if (link) setPasted(link);
    field.value = readCode(field.value);
    setText(field.value);
  }

  const join = () =>
    task.run(async () => {
      if (code.length < CODE_LENGTH) throw new Error("A table’s code has five letters.");
      await request("GET", `tables/${code}`);
      if (pasted?.page === "seat" && pasted.code === code) go(paths.seat(code, pasted.token));
      else go(paths.table(code));
    });

  return (
    <Form class="sh-join" onSubmit={join}>
      <div class="sh-inline">
        <input
          type="text"
          aria-label="Table code"
          placeholder="Got a table code?"
          value={text}
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          onInput={({ currentTarget: field, isComposing }) =>
            // A keyboard that is composing a word would type all of it again after any change.
            isComposing ? setText(field.value) : tidy(field)
          }
          onCompositionEnd={({ currentTarget: field }) => tidy(field)}
        />
        <button type="submit" class={code.length === CODE_LENGTH ? "button primary" : "button"}>
          Join
        </button>
      </div>
      <Problem text={task.problem} />
    </Form>
  );
}

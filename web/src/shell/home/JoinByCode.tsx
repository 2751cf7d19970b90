import { useState } from "preact/hooks";
import { useTask } from "../hooks";
import { request } from "../net/api";
import { Form } from "../parts/Form";
import { Problem } from "../parts/Notice";
import { CODE_LENGTH, go, paths } from "../route";

/** The letters of a code, as typed or out of a pasted invitation. */
const tidy = (text: string) =>
  (text.split("#/t/").at(-1) ?? "")
    .replace(/[^a-z]/gi, "")
    .slice(0, CODE_LENGTH)
    .toUpperCase();

export function JoinByCode() {
  const [code, setCode] = useState("");
  const task = useTask();

  const join = () =>
    task.run(async () => {
      if (code.length < CODE_LENGTH) throw new Error("A table’s code has five letters.");
      await request("GET", `tables/${code}`);
      go(paths.table(code));
    });

  return (
    <Form class="sh-join" onSubmit={join}>
      <div class="sh-inline">
        <input
          type="text"
          aria-label="Table code"
          placeholder="Got a table code?"
          value={code}
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          onInput={({ currentTarget: field }) => {
            field.value = tidy(field.value);
            setCode(field.value);
          }}
        />
        <button type="submit" class={code.length === CODE_LENGTH ? "button primary" : "button"}>
          Join
        </button>
      </div>
      <Problem text={task.problem} />
    </Form>
  );
}

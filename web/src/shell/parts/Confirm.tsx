import { Dialog } from "../../ui";
import { useTask } from "../hooks";
import { Problem } from "./Notice";

/** A step that cannot be taken back. */
export interface Question {
  title: string;
  text: string;
  verb: string;
  run(): Promise<unknown>;
}

export function Confirm({ question, onClose }: { question: Question; onClose(): void }) {
  const task = useTask();
  const agree = () => task.run(() => question.run().then(onClose));
  return (
    <Dialog
      title={question.title}
      onClose={onClose}
      footer={
        <>
          <button type="button" class="button" onClick={onClose}>
            Cancel
          </button>
          <button type="button" class="button danger" disabled={task.busy} onClick={agree}>
            {question.verb}
          </button>
        </>
      }
    >
      <div class="sh-stack">
        <p>{question.text}</p>
        <Problem text={task.problem} />
      </div>
    </Dialog>
  );
}
